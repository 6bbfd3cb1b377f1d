// A control for any value, made from its schema.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PALETTE } from '../../components/core/materials';
import { round } from '../../document/numbers';
import { LARGEST_NUMBER } from '../../ecs/field';
import type { Meaning } from '../../ecs/outline';
import { isRecord, ownValue } from '../../ecs/record';
import type { JsonSchema } from '../../formats/json-schema';
import { Entry } from '../../ui/widgets/entry';
import { formOf, withKeys } from '../model/fields';
import { wordsOfField, type FieldWords } from '../words/fields';
import { spelledOut } from '../words/plain';
import { Press } from './shared';

export interface ControlProps {
  words: FieldWords;
  schema: JsonSchema;
  value: unknown;
  /** With `isDone` false, as while a slider is dragged, the value is only shown. */
  onChange(this: void, value: unknown, isDone?: boolean): void;
  /** Controls for the values that stand for something, which need the level to offer their choices. */
  meant?: Partial<Record<Meaning, (props: ControlProps) => VNode>>;
}

const SWATCHES = [
  PALETTE.cream,
  PALETTE.wood,
  '#c96a3a',
  PALETTE.danger,
  PALETTE.wayOn,
  PALETTE.machine,
  PALETTE.climbable,
  PALETTE.charcoal,
];
const AXIS_NAMES: Partial<Record<number, readonly string[]>> = { 2: ['x', 'z'], 3: ['x', 'y', 'z'] };

/** A decimal comma is read too. What is no number stays text, for the level's check to refuse. */
function numberIn(typed: string): number | string {
  const number = Number(typed.replace(',', '.'));
  return typed.trim() === '' || Number.isNaN(number) ? typed : number;
}

/** A value to start from, for a field that has been left out or an item that is added. */
function blankOf(given: JsonSchema): unknown {
  const {
    type,
    enum: options,
    pattern,
    minimum = 0,
    exclusiveMinimum,
    items,
    minItems = 0,
    properties = {},
    required = [],
  } = formOf(given, undefined);
  if (options) return options[0];
  if (type === 'string') return pattern ? PALETTE.cream : '';
  if (type === 'array') return Array.from({ length: minItems }, () => blankOf(items ?? {}));
  if (type === 'object') return Object.fromEntries(required.map((name) => [name, blankOf(properties[name])]));
  if (type === 'boolean') return false;
  return exclusiveMinimum === undefined ? Math.max(0, minimum) : exclusiveMinimum + 1;
}

export function Row({
  words: { label, unit },
  isWide,
  children,
}: {
  words: FieldWords;
  isWide?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={isWide ? 'row is-wide' : 'row'}>
      <span>
        {label} {unit && <small>({unit})</small>}
      </span>
      <div>{children}</div>
    </div>
  );
}

function NumberControl({ words, schema, value, onChange }: ControlProps): VNode {
  const { minimum = -LARGEST_NUMBER, exclusiveMinimum, maximum = LARGEST_NUMBER, type } = schema;
  const now = value as number;
  // The panel may be drawn again in the middle of a drag, which would put the slider back and lose the change.
  const [dragged, setDragged] = useState<number>();
  // A field with no narrow range gets the power of ten above its value.
  const roomy = 10 ** Math.ceil(Math.log10(Math.max(10, Math.abs(now) * 1.01)));
  const [low, high] =
    words.range ?? (maximum <= 360 ? [Math.max(minimum, -360), maximum] : [now < 0 ? -roomy : 0, roomy]);
  const step = type === 'integer' ? 1 : 10 ** Math.floor(Math.log10((high - low) / 50));
  const least = Math.max(low, minimum, exclusiveMinimum === undefined ? -Infinity : exclusiveMinimum + step);
  return (
    <>
      <input
        type="range"
        aria-label={`${words.label} slider`}
        min={least}
        max={Math.min(high, maximum)}
        step={step}
        value={dragged ?? now}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setDragged(valueAsNumber === now ? undefined : valueAsNumber);
          onChange(valueAsNumber, false);
        }}
        onChange={({ currentTarget: { valueAsNumber } }) => {
          setDragged(undefined);
          onChange(valueAsNumber);
        }}
      />
      <Entry
        label={words.label}
        value={String(round(dragged ?? now))}
        onCommit={(typed) => onChange(numberIn(typed))}
      />
    </>
  );
}

export function Numbers({
  label,
  names,
  values,
  onChange,
}: {
  label: string;
  names: readonly string[];
  values: readonly number[];
  onChange(this: void, values: unknown[]): void;
}): VNode {
  return (
    <>
      {names.map((name, i) => (
        <label key={name} class="axis" data-axis={name}>
          <small>{name}</small>
          <Entry
            label={`${label} ${name}`}
            value={String(round(values[i]))}
            onCommit={(typed) => onChange((values as readonly unknown[]).with(i, numberIn(typed)))}
          />
        </label>
      ))}
    </>
  );
}

export function Choices({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
  onChange(this: void, value: string): void;
}): VNode {
  const all = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {all.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

function ColorControl({ words: { label }, value, onChange, unset }: ControlProps & { unset?: () => void }): VNode {
  return (
    <div class="swatches">
      <input
        type="color"
        aria-label={label}
        value={typeof value === 'string' ? value : '#808080'}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      {SWATCHES.map((color) => (
        <button
          key={color}
          type="button"
          style={{ background: color }}
          aria-label={`${label} ${color}`}
          aria-pressed={color === value}
          onClick={() => onChange(color)}
        />
      ))}
      {unset && typeof value === 'string' && (
        <Press label={`Usual ${label.toLowerCase()}`} icon="close" isBare onPress={unset} />
      )}
    </div>
  );
}

/** An item that is either a text or an object with a `text` is edited as the object, and kept as the text while that is all it has. */
function ListControl({ words, schema: { items = {}, minItems = 0 }, value, onChange, meant }: ControlProps): VNode {
  const list = value as readonly unknown[];
  const fuller = items.anyOf?.find(({ required }) => required?.join() === 'text');
  const toForm = (item: unknown): unknown => (fuller && typeof item === 'string' ? { text: item } : item);
  const fromForm = (item: unknown): unknown =>
    fuller && isRecord(item) && Object.keys(item).length === 1 ? item.text : item;
  return (
    <>
      {list.map((item, i) => (
        <div key={i} class="list-item">
          <Control
            words={{ ...words, label: `${words.label} ${i + 1}` }}
            schema={fuller ?? items}
            value={toForm(item)}
            meant={meant}
            onChange={(each, isDone) => onChange(list.with(i, fromForm(each)), isDone)}
          />
          <Press
            label={`Remove ${words.label} ${i + 1}`}
            icon="close"
            isBare
            disabled={list.length <= minItems}
            onPress={() => onChange(list.toSpliced(i, 1))}
          />
        </div>
      ))}
      <Press
        label={`Add to ${words.label.toLowerCase()}`}
        icon="plus"
        onPress={() => onChange([...list, blankOf(items)])}
      />
    </>
  );
}

function RecordControl({ schema: { properties = {}, required = [] }, value, onChange, meant }: ControlProps): VNode {
  const change =
    (name: string) =>
    (each: unknown, isDone?: boolean): void => {
      const isLeftOut =
        !required.includes(name) && (each === null || each === '' || (Array.isArray(each) && each.length === 0));
      onChange(withKeys(value as object, { [name]: isLeftOut ? undefined : each }), isDone);
    };
  return (
    <div class="record">
      {Object.entries(properties).map(([name, schema]) => (
        <Control
          key={name}
          words={wordsOfField('', name)}
          schema={required.includes(name) ? schema : { ...schema, anyOf: [schema, { type: 'null' }] }}
          value={ownValue(value, name) ?? null}
          meant={meant}
          onChange={change(name)}
        />
      ))}
    </div>
  );
}

function readJson(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}

function inputFor(props: ControlProps): VNode {
  const { words, schema, value, onChange } = props;
  const { type, enum: options, items, minItems, maxItems } = schema;
  const { label } = words;
  const names = minItems === maxItems && items?.type === 'number' ? AXIS_NAMES[minItems ?? 0] : undefined;
  if (type === 'boolean')
    return (
      <input type="checkbox" aria-label={label} checked={value === true} onChange={() => onChange(value !== true)} />
    );
  if (type === 'number' || type === 'integer') return <NumberControl {...props} />;
  if (options)
    return (
      <Choices
        label={label}
        value={String(value)}
        options={options.map((each) => [each, spelledOut(each)])}
        onChange={onChange}
      />
    );
  if (names) return <Numbers label={label} names={names} values={value as number[]} onChange={onChange} />;
  if (type === 'array') return <ListControl {...props} />;
  if (type === 'object') return <RecordControl {...props} />;
  if (type === 'string')
    return (
      <textarea
        key={value}
        aria-label={label}
        rows={1}
        defaultValue={value as string}
        onChange={(event) => onChange(event.currentTarget.value)}
        onKeyDown={leaveOnEnter}
      />
    );
  return <Entry label={label} value={JSON.stringify(value ?? null)} onCommit={(typed) => onChange(readJson(typed))} />;
}

/** Shift+Enter starts a new line. */
function leaveOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.shiftKey || event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function Control(props: ControlProps): VNode {
  const { words, schema, value, onChange, meant } = props;
  const form = formOf(schema, value);
  const mayBeLeftOut = schema.anyOf?.some(({ type }) => type === 'null') ?? false;
  const meaning = schema.meaning ?? form.meaning;
  const special = meaning && meant?.[meaning];
  const isWide =
    special !== undefined ||
    form.pattern !== undefined ||
    (!form.enum && !['number', 'integer', 'boolean'].includes(form.type ?? ''));
  return (
    <Row words={words} isWide={isWide && (value !== null || special !== undefined || form.pattern !== undefined)}>
      {special ? (
        special(props)
      ) : form.pattern ? (
        <ColorControl {...props} unset={mayBeLeftOut ? () => onChange(null) : undefined} />
      ) : (
        <>
          {mayBeLeftOut && (
            <input
              type="checkbox"
              aria-label={`Set ${words.label}`}
              checked={value !== null}
              onChange={() => onChange(value === null ? blankOf(form) : null)}
            />
          )}
          {(!mayBeLeftOut || value !== null) && inputFor({ ...props, schema: form })}
        </>
      )}
    </Row>
  );
}
