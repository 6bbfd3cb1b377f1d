import type { System } from '../world/system';
import type { World } from '../world/world';

/** The phases of a tick, in order. They are the public places for a system; the names of stock systems are not. */
export const PHASES = ['control', 'doors', 'movement', 'rigid bodies', 'collision', 'volumes', 'goals'] as const;
export type Phase = (typeof PHASES)[number];

/** A system and its place in the tick. With no place it runs last. */
export interface PlacedSystem extends System<World> {
  /** A phase, or a system that is listed earlier. Those that name the same one run in the order they are listed. */
  readonly before?: string;
  readonly after?: string;
  /** It does the phase's own work, so that it follows all that is `before` the phase and precedes all that is `after`. */
  readonly during?: Phase;
  /** It also runs as the level starts or restarts, with a `dt` of 0. `setup` is for doing something else then. */
  readonly atStart?: boolean;
}

/** A system, or one end of a phase. */
interface Entry {
  system?: System<World>;
}

interface Anchor {
  first: Entry;
  last: Entry;
  /** The latest system that was placed after it. */
  follower?: Entry;
}

function withSetup(system: PlacedSystem): System<World> {
  const { atStart, setup, run } = system;
  return atStart && !setup ? { ...system, setup: (ids, columns, world) => run(ids, columns, 0, world) } : system;
}

/** Puts systems in the order that a tick runs them. Each group sees the phases and its own names, and no other's. */
export function orderSystems(groups: readonly (readonly PlacedSystem[])[]): System<World>[] {
  const phases = PHASES.map((name) => ({ name, first: {}, last: {} }));
  const order: Entry[] = phases.flatMap(({ first, last }) => [first, last]);
  for (const group of groups) {
    const anchors = new Map<string, Anchor>(phases.map((phase) => [phase.name, phase]));
    for (const system of group) {
      const entry = { system: withSetup(system) };
      const name = system.before ?? system.after ?? system.during;
      const anchor = name === undefined ? undefined : anchors.get(name);
      if (name !== undefined && !anchor) throw new Error(`System "${system.name}" is placed by an unknown "${name}".`);
      if (!anchor) {
        order.push(entry);
      } else if (system.after === undefined) {
        order.splice(order.indexOf(system.before === undefined ? anchor.last : anchor.first), 0, entry);
      } else {
        order.splice(order.indexOf(anchor.follower ?? anchor.last) + 1, 0, entry);
        anchor.follower = entry;
      }
      // One that is named for the phase it does must not hide that phase from those listed after it.
      if (system.name !== system.during) anchors.set(system.name, { first: entry, last: entry });
    }
  }
  return order.flatMap(({ system }) => system ?? []);
}
