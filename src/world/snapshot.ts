import type { Intent } from '../components/core/intent';
import { isRecord } from '../ecs/record';
import type { CheckpointState } from './progress';
import type { Outcome, World } from './world';

export interface SavedEntity {
  serial: number;
  prefab: string;
  name?: string;
  /** By component. Fields at their defaults are left out. */
  components: Record<string, unknown>;
}

/** All of a world, as plain data. */
export interface Snapshot {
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
  entities: readonly SavedEntity[];
}

function withoutDefaults(value: unknown, blank: unknown): unknown {
  if (!isRecord(value) || !isRecord(blank)) return value;
  return Object.fromEntries(
    Object.entries(value).filter(([key, field]) => JSON.stringify(field) !== JSON.stringify(blank[key])),
  );
}

/** Changes nothing in the world. */
export function takeSnapshot(world: World): Snapshot {
  const { entities, tick, outcome, cause, pace, progress, input } = world;
  const saved = entities.all().map((id): SavedEntity => {
    const { prefab, name } = world.labelOf(id);
    const components = Object.entries(entities.read(id)).map(
      ([key, value]) => [key, withoutDefaults(value, entities.blank(key))] as const,
    );
    return {
      serial: world.serialOf(id),
      prefab,
      ...(name !== undefined && { name }),
      components: Object.fromEntries(components),
    };
  });
  const { nextSerial } = entities;
  return {
    tick,
    outcome,
    ...(cause !== undefined && { cause }),
    pace,
    random: world.random.state,
    nextSerial,
    flags: [...world.flags].sort(),
    progress,
    intent: input,
    entities: saved,
  };
}

/**
 * Havok's world is rebuilt, so bodies behave the same after every load, but not as they would have without the save.
 */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  world.clear();
  for (const { serial, prefab, name, components } of snapshot.entities) {
    world.entities.nextSerial = serial;
    world.assemble({ prefab, name }, Object.entries(components));
  }
  world.entities.nextSerial = snapshot.nextSerial;
  for (const flag of snapshot.flags) world.flags.add(flag);
  world.random.state = snapshot.random;
  const { tick, outcome, cause, pace, progress, intent } = snapshot;
  Object.assign(world, { tick, outcome, cause, pace, progress, input: intent, events: [] });
}
