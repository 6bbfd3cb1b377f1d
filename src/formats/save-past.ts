import * as v from 'valibot';
import { countSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';
import type { ResolvedLevel } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { MOST_ENTITIES } from '../world/entities';
import type { SavedEntities, Snapshot } from '../world/snapshot';
import type { Globals } from '../world/state';
import { INPUT_FIELDS, miscountedInputs, type PackedInputs } from './inputs';
import { findSnapshotFaults, snapshotFields } from './snapshot';

/** The most ticks between two keyframes of a run. */
export const LONGEST_INTERVAL = 512;
/** Ticks between the older keyframes that a save holds. A rewind simulates such a gap when it first comes to it. */
export const SAVED_INTERVAL = 4096;
/** A save holds this many of the latest keyframes with no gap, so that a short rewind after a load does not stall. */
export const RECENT_KEYFRAMES = 4;
/** Enough for ten minutes. */
export const MOST_SAVED_KEYFRAMES = 10 + RECENT_KEYFRAMES;

/** A keyframe, as what differs from the save's present. */
export interface SavedKeyframe extends Globals, SavedEntities {
  /** Serial numbers: of the entities that did not exist yet, and of the bodies that start asleep. */
  absent: readonly number[];
  asleep: readonly number[];
}

/** What led to a save: enough to reach it again with Havok as it was, and to rewind from it. */
export interface Past {
  /** Oldest first. None is from before the last restart. */
  keyframes: readonly SavedKeyframe[];
  /** For each tick from the first keyframe to the save. */
  inputs: PackedInputs;
}

/** The present with a keyframe's differences put in. Its crowds are only the keyframe's own. */
function whole(keyframe: SavedKeyframe, present: Snapshot): Snapshot {
  const replaced = new Set([...keyframe.absent, ...keyframe.entities.map(({ serial }) => serial)]);
  const entities = [...present.entities.filter(({ serial }) => !replaced.has(serial)), ...keyframe.entities];
  return { ...keyframe, entities: entities.sort((a, b) => a.serial - b.serial) };
}

/**
 * Whether a past is safe to simulate. One that is not was made under other rules, or its save was edited. That is no
 * reason to refuse the save, which opens at its present.
 */
export function isUsablePast(
  past: unknown,
  present: Snapshot & { sinceRestart?: number },
  level: ResolvedLevel,
  rules: Rules,
): past is Past {
  const serials = v.pipe(v.array(countSchema), v.maxLength(MOST_ENTITIES));
  const keyframe = recordSchema({ ...snapshotFields(rules.components), absent: serials, asleep: serials });
  const schema = recordSchema({
    keyframes: v.pipe(v.array(keyframe), v.nonEmpty(), v.maxLength(MOST_SAVED_KEYFRAMES)),
    inputs: recordSchema(INPUT_FIELDS),
  });
  if (!v.is(schema, past)) return false;
  const { keyframes, inputs } = past as Past;
  const { tick, sinceRestart = tick } = present;
  const isInStep = keyframes.every((each, i) => {
    const isLast = i === keyframes.length - 1;
    const gap = (isLast ? tick : keyframes[i + 1].tick) - each.tick;
    return isLast ? gap >= 0 && gap <= LONGEST_INTERVAL : gap > 0 && gap <= SAVED_INTERVAL;
  });
  const checked = new Set(present.entities.map(({ components }) => components));
  return (
    isInStep &&
    keyframes[0].tick >= tick - sinceRestart &&
    miscountedInputs(inputs, tick - keyframes[0].tick).length === 0 &&
    keyframes.every((each) => findSnapshotFaults(level, whole(each, present), rules, checked).length === 0)
  );
}
