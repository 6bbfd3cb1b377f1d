import { ACTION_BITS, actionBit } from '../components/core/actions';
import { quantise, type Intent } from '../components/core/intent';
import { packAll, unpackAll, unpackSeries } from './replay/series';
import { seriesSchemas } from './replay/track';

export const INTENT_SERIES = ['right', 'forward', 'yaw', 'pitch', 'held'] as const;
export type IntentSeries = (typeof INTENT_SERIES)[number];

/** A series for each part of an intent. */
export type PackedInputs = Record<IntentSeries, string>;

export const INPUT_FIELDS = seriesSchemas(INTENT_SERIES);

/** Whole numbers for each unit of an intent, which is the grid that `quantise` rounds to. */
const STEPS = 1000;

/** For intents that have been quantised. */
export function packInputs(inputs: readonly Intent[]): PackedInputs {
  return packAll(INTENT_SERIES, (name) =>
    inputs.map((input) => (name === 'held' ? input.held : Math.round(input[name] * STEPS) || 0)),
  );
}

/** The parts that do not hold just this many numbers. */
export function miscountedInputs(packed: PackedInputs, ticks: number): IntentSeries[] {
  return INTENT_SERIES.filter((name) => !unpackSeries(packed[name], ticks));
}

/** Gives the very intents that were packed, by index, for series that have been checked. */
export function inputReader(packed: PackedInputs, ticks: number): (index: number) => Intent {
  const { right, forward, yaw, pitch, held } = unpackAll(INTENT_SERIES, packed, ticks);
  return (i) =>
    quantise({
      right: right[i] / STEPS,
      forward: forward[i] / STEPS,
      yaw: yaw[i] / STEPS,
      pitch: pitch[i] / STEPS,
      held: held[i] & (ACTION_BITS.max - 1) & ~actionBit('rewind'),
    });
}

export function unpackInputs(packed: PackedInputs, ticks: number): Intent[] {
  const read = inputReader(packed, ticks);
  return Array.from({ length: ticks }, (_, i) => read(i));
}
