import type { Intent } from '../components/core/intent';
import type { Attempts } from './echoes';
import type { EntityCopy } from './entity-copy';
import type { CheckpointState } from './progress';

export type Outcome = 'playing' | 'won' | 'lost';

/** What a world has besides its entities, as a save holds it too. */
export interface Globals {
  tick: number;
  outcome: Outcome;
  /** Why it was lost. */
  cause?: string;
  pace: number;
  random: number;
  nextSerial: number;
  flags: readonly string[];
  progress: CheckpointState;
  intent: Intent;
}

/** All of a world between two ticks but Havok's caches. It never changes, and is quick to take and to put back. */
export interface WorldState {
  readonly globals: Globals;
  readonly entities: EntityCopy;
  readonly attempts: Attempts;
  /** By serial number: the intents that players have been given, and what is to be removed after the next tick. */
  readonly intents: ReadonlyMap<number, Intent>;
  readonly destroyed: readonly number[];
}

/** A world, as far as its globals go. */
interface Host extends Pick<Globals, 'tick' | 'outcome' | 'cause' | 'pace' | 'progress'> {
  input: Intent;
  readonly flags: Set<string>;
  readonly random: { state: number };
  readonly entities: { nextSerial: number };
}

export function globalsOf(world: Host): Globals {
  const { tick, outcome, cause, pace, progress, input } = world;
  return {
    tick,
    outcome,
    ...(cause !== undefined && { cause }),
    pace,
    random: world.random.state,
    nextSerial: world.entities.nextSerial,
    flags: [...world.flags].sort(),
    progress,
    intent: input,
  };
}

export function setGlobals(world: Host, globals: Globals): void {
  const { tick, outcome, cause, pace, progress, intent } = globals;
  Object.assign(world, { tick, outcome, cause, pace, progress, input: intent, events: [], hits: [] });
  world.entities.nextSerial = globals.nextSerial;
  world.random.state = globals.random;
  world.flags.clear();
  for (const flag of globals.flags) world.flags.add(flag);
}

/** For two states that one world gave, one after the other. */
export function isSameState(a: WorldState, b: WorldState): boolean {
  const rest = ({ globals, intents, destroyed }: WorldState): string =>
    JSON.stringify([globals, [...intents], destroyed]);
  return a.entities === b.entities && rest(a) === rest(b);
}
