import type { ComponentProps, VNode } from 'preact';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import './gauge.css';

export interface GaugeProps {
  /** Added to the element's own class. */
  class?: string;
  /** A CSS colour, for its fill and for when it is on. */
  color?: string;
  on: boolean;
  label: string;
  icon: ComponentProps<typeof Icon>['name'];
  caps: readonly string[] | undefined;
  /** For a gauge that fills: the level from 0 to 1, and the same in words. */
  meter?: { level: number; text: string };
}

/** A dial above the key that controls it. When on, it changes shape as well as colour. */
export function Gauge({ class: extra = '', color, on, label, icon, caps, meter }: GaugeProps): VNode {
  const reading = meter
    ? ({ role: 'meter', 'aria-valuenow': Math.round(meter.level * 100), 'aria-valuetext': meter.text } as const)
    : ({ role: 'img' } as const);
  return (
    <div
      class={`gauge ${extra}`}
      style={{ '--lit': color, '--fill': color }}
      data-on={on}
      aria-label={label}
      {...reading}
    >
      <span class="gauge-face">
        {meter && <span class="gauge-fill" style={{ transform: `scaleY(${meter.level})` }} />}
        <Icon name={icon} />
      </span>
      <Keys caps={caps} />
    </div>
  );
}
