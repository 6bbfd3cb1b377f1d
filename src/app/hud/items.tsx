// Ready-made HUD items, which need no JSX or CSS.
import { TICK_SECONDS } from '../../sim/game';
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

export interface GaugeOptions extends ReadoutOptions<number | boolean>, Partial<Pick<GaugeProps, 'icon' | 'color'>> {
  /** The action whose key is shown below it. */
  control?: string;
}

export type TextOptions = Omit<ReadoutOptions<string>, 'label'>;

export interface BannerOptions extends TextOptions {
  /** Of game time. The default is 2. */
  seconds?: number;
}

function readPlayer<Value>(read: ReadoutOptions<Value>['read'], context: HudContext): Value | undefined {
  const { player } = context;
  return player === undefined ? undefined : read({ ...context, player });
}

/** A dial at the bottom left. A boolean turns it on and off; a number from 0 to 1 fills it, and it is on when full. */
export function gauge({ machine, read, control, label, icon = 'button', color }: GaugeOptions): HudItem {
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

/** A line at the top centre. An empty one is hidden. */
export function textLine({ machine, read }: TextOptions): HudItem {
  return hudItem({
    machine,
    slot: 'centre',
    read: (context) => readPlayer(read, context) || undefined,
    Draw: ({ values: text }) => <p class="text-line">{text}</p>,
  });
}

/** Large text across the picture, for a moment after each change to it and after a restart. */
export function banner({ machine, read, seconds = 2 }: BannerOptions): HudItem {
  return hudItem({
    machine,
    state: () => ({ text: '', since: 0 }),
    tick({ world }, state) {
      if (world.events.some(({ type }) => type === 'restart')) state.text = '';
    },
    read(context, state) {
      const [text = '', { tick }] = [readPlayer(read, context), context.world];
      if (text !== state.text) Object.assign(state, { text, since: tick });
      return (tick - state.since) * TICK_SECONDS < seconds ? text : '';
    },
    // The slot stays, so that a screen reader announces each text that appears in it.
    Draw: ({ values: text }) => (
      <div class="banner-slot" role="status">
        {text && (
          <p class="banner" key={text}>
            {text}
          </p>
        )}
      </div>
    ),
  });
}
