// Ready-made HUD items, which need no JSX or CSS.
import { Gauge, type GaugeProps } from '../../ui/hud/gauge';
import { quantise } from '../../ui/hud/meter';
import { Readout } from '../../ui/hud/readout';
import { formatCount, formatPercent } from '../../ui/text';
import { hudItem, type HudContext, type HudItem } from './view';

const GAUGE_STEPS = 50;

export interface ReadoutOptions<Value = number | string> {
  label: string;
  /** Shows it only while the local player is this machine. */
  machine?: string;
  /** Undefined hides it. It is not called in a level with no player. */
  read(this: void, context: HudContext<number>): Value | undefined;
}

export interface GaugeOptions extends ReadoutOptions<number | boolean>, Pick<GaugeProps, 'icon' | 'color'> {
  /** The action whose key is shown below it. */
  control?: string;
}

function readPlayer<Value>(read: ReadoutOptions<Value>['read'], context: HudContext): Value | undefined {
  const { player } = context;
  return player === undefined ? undefined : read({ ...context, player });
}

/** A dial at the bottom left. A boolean turns it on and off; a number from 0 to 1 fills it, and it is on when full. */
export function gauge({ machine, read, control, label, icon, color }: GaugeOptions): HudItem {
  return hudItem({
    machine,
    slot: 'gauges',
    read(context) {
      const value = readPlayer(read, context);
      return typeof value === 'number' ? quantise(value, GAUGE_STEPS) : value;
    },
    Draw: ({ values: value, keys }) => (
      <Gauge
        icon={icon}
        color={color}
        on={Number(value) === 1}
        label={typeof value === 'number' ? label : `${label} ${value ? 'on' : 'off'}`}
        caps={control === undefined ? undefined : keys[control]?.[0]}
        meter={typeof value === 'number' ? { level: value, text: formatPercent(value) } : undefined}
      />
    ),
  });
}

/** A text, or a number rounded to a whole one, above its label at the top right. */
export function readout({ machine, read, label }: ReadoutOptions): HudItem {
  return hudItem({
    machine,
    slot: 'corner',
    read(context) {
      const value = readPlayer(read, context);
      return typeof value === 'number' ? formatCount(Math.round(value)) : value;
    },
    Draw: ({ values: value }) => (
      <div class="plate">
        <Readout label={label} value={value} />
      </div>
    ),
  });
}
