import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly Value[];
  format: (value: Value) => string;
  note?: string;
}

/** One of a few values. A value from elsewhere, such as the site's defaults, joins the row. */
export function Choice<Value>({ label, value, options, format, note, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-label={label} aria-describedby={id}>
      <span class="field-label">
        {label}
        <small id={id}>{note}</small>
      </span>
      <span class="choice">
        {(options.includes(value) ? options : [...options, value]).map((option) => (
          <label key={String(option)}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {format(option)}
          </label>
        ))}
      </span>
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  range: { min: number; max: number };
  format: (value: number) => string;
}

export function Slider({ label, value, range: { min, max }, format, onChange }: SliderProps): VNode {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <span class="slider" style={{ '--filled': (value - min) / (max - min) }}>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={format(value)}
          min={min}
          max={max}
          step={0.05}
          value={value}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{format(value)}</span>
      </span>
    </label>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <span class="switch">
        <input
          type="checkbox"
          role="switch"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        <span aria-hidden="true">{value ? 'On' : 'Off'}</span>
      </span>
    </label>
  );
}
