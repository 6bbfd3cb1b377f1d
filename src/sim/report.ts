import { getQuaternion, getTriple } from '../ecs/field';
import type { ReportedFields } from '../ecs/registry';
import { headingOf } from '../math/heading';
import type { Triple } from '../math/vector';
import type { GameEvent } from '../world/events';
import { hashWorld } from '../world/hash';
import type { Outcome, World } from '../world/world';

export interface EntityReport extends ReportedFields {
  prefab: string;
  name?: string;
  position: Triple;
  size: Triple;
  /** A player's view; for anything else, where its +Z points. In (-180, 180]. */
  yaw: number;
  velocity: Triple;
}

export interface Report {
  tick: number;
  hash: string;
  outcome: Outcome;
  flags: string[];
  entities: EntityReport[];
  events: GameEvent[];
}

/** To a millionth, which hides the noise of Havok's 32-bit floats. The hash has the exact bits. */
function round(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

function roundTriple([x, y, z]: Triple): Triple {
  return [round(x), round(y), round(z)];
}

export function describeEntity(world: World, id: number): EntityReport {
  const { position, rotation, size, velocity, player } = world.columns;
  const { prefab, name } = world.labelOf(id);
  const yaw = world.has(id, 'player') ? player.yaw[id] : headingOf(getQuaternion(rotation, id));
  return {
    prefab,
    ...(name !== undefined && { name }),
    position: roundTriple(getTriple(position, id)),
    size: getTriple(size, id),
    yaw: round(yaw),
    velocity: world.has(id, 'velocity') ? roundTriple(getTriple(velocity, id)) : [0, 0, 0],
    ...world.entities.reported(id),
  };
}

/** Adds the latest step's events to a list, and drops those of ticks that have been undone. */
export function collectEvents(events: GameEvent[], world: World): void {
  while ((events.at(-1)?.tick ?? 0) > world.tick) events.pop();
  for (let i = 0; i < world.events.length; i++) events.push(world.events[i]);
}

/** A page left running keeps no more events than this for a report that may never be asked for. */
const MOST_EVENTS = 100_000;

/** Collects events tick by tick, and hands them over with the state of the world. */
export class Reporter {
  private events: GameEvent[] = [];

  /** Call after every step. */
  collect(world: World): void {
    collectEvents(this.events, world);
    if (this.events.length > 2 * MOST_EVENTS) this.events = this.events.slice(-MOST_EVENTS);
  }

  report(world: World): Report {
    const { events } = this;
    this.events = [];
    return {
      tick: world.tick,
      hash: hashWorld(world),
      outcome: world.outcome,
      flags: [...world.flags].sort(),
      entities: world.entities.all().map((id) => describeEntity(world, id)),
      events,
    };
  }
}
