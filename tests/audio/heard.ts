import type { Cue } from '../../src/audio/cues';
import type { Loop } from '../../src/audio/loop-player';
import { ZERO } from '../../src/math/vector';
import type { Happening } from '../../src/world/events';
import type { Placement } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { CATALOG } from '../../tools/sound/stock';
import { start } from '../support/start';

/** For an event whose cues do not depend on the world. */
export function cuesFor(event: Happening): Cue[] {
  return CATALOG.cuesFor(event, {} as World);
}

export function tickCues(world: World): Cue[] {
  return CATALOG.tickCues(world, 1 / 60);
}

export function loopsNamed(world: World, name: string): Loop[] {
  return CATALOG.loops(world, ZERO).filter(({ sound }) => sound === name);
}

/** The names of the one-off sounds in a level's first ticks. */
export function heard(placements: Placement[], ticks: number, step = {}): string[] {
  const [trial, sounds] = [start(placements), [] as string[]];
  trial.play({ ticks, ...step }, () => sounds.push(...tickCues(trial.world).map(({ sound }) => sound)));
  return sounds;
}
