import type { ComponentProps, VNode } from 'preact';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import './gauges.css';

interface GaugeProps {
  /** Its class in the style sheets. */
  kind: string;
  on: boolean;
  label: string;
  icon: ComponentProps<typeof Icon>['name'];
  caps: readonly string[] | undefined;
  /** One that fills: from 0 to 1, and the same in words. */
  meter?: { level: number; text: string };
}

/** A dial over the key that works it. It changes its picture and its outline as well as its colour. */
export function Gauge({ kind, on, label, icon, caps, meter }: GaugeProps): VNode {
  const reading = meter
    ? ({ role: 'meter', 'aria-valuenow': Math.round(meter.level * 100), 'aria-valuetext': meter.text } as const)
    : ({ role: 'img' } as const);
  return (
    <div class={`gauge ${kind}`} data-on={on} aria-label={label} {...reading}>
      <span class="gauge-face">
        {meter && <span class="gauge-fill" style={{ transform: `scaleY(${meter.level})` }} />}
        <Icon name={icon} />
      </span>
      <Keys caps={caps} />
    </div>
  );
}
