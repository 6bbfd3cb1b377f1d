import type { Level } from '../document/level';
import type { Component } from '../ecs/component';
import { isRecord } from '../ecs/record';
import type { ResolvedLevel, Spawnable } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { componentsOf, flattenPrefabs, override, type Prefab } from '../world/prefab';
import type { Snapshot } from '../world/snapshot';

/** A prefab that one of an entity's components spawns, how many of it at most, and what that component adds to it. */
export interface Spawn {
  component: string;
  prefab: string;
  count: number;
  added: object;
}

/** Gives the function that lists what some values spawn. */
export function spawnsOf({ components }: Rules): (values: object) => Spawn[] {
  const spawners = Object.entries(components).filter(
    (entry): entry is [string, Component] => entry[1]?.spawns !== undefined,
  );
  return (values) =>
    spawners.flatMap(([component, declared]) => {
      const value = (values as Record<string, unknown>)[component];
      if (!isRecord(value) || typeof value.prefab !== 'string') return [];
      const count = declared.spawnCount?.(override(declared.initial as object, value)) ?? 1;
      return { component, prefab: value.prefab, count, added: declared.spawns?.(value) ?? {} };
    });
}

/** A level with each placement laid over its prefab, and with all that those can go on to spawn. */
export function resolveLevel(level: Level, rules: Rules, isWhole?: (prefab: string) => boolean): ResolvedLevel {
  const prefabs = flattenPrefabs(level.prefabs ?? {}, rules.prefabs);
  const placed = level.entities.map((placement, index) => ({
    place: `entities[${index}]`,
    values: override(prefabs.get(placement.prefab) ?? {}, placement),
  }));
  const spawns = spawnsOf(rules);
  const spawned = new Map<string, Spawnable>();
  const note = (prefab: string, added: object): void => {
    const key = JSON.stringify([prefab, added]);
    if (!spawned.has(key))
      spawned.set(key, { place: `prefabs.${prefab}`, values: override(prefabs.get(prefab) ?? {}, added) });
  };
  const follow = (values: Prefab): void => {
    for (const { prefab, added } of spawns(values)) note(prefab, added);
  };
  for (const { values } of placed) follow(values);
  for (const [name, section] of Object.entries(rules.environment)) {
    const value = (level as unknown as Record<string, unknown>)[name];
    if (section.spawns && isRecord(value) && typeof value.prefab === 'string')
      note(value.prefab, section.spawns(value));
  }
  // A map's loop also visits what is added along the way.
  for (const { values } of spawned.values()) follow(values);
  const isKnown = isWhole ?? ((prefab: string): boolean => prefabs.has(prefab));
  return {
    level,
    prefabs,
    placed,
    spawned: [...spawned.values()],
    isWhole: isKnown,
    isPlayer: (name) =>
      name !== undefined && isKnown(name)
        ? componentsOf(prefabs.get(name) ?? {}, rules.components).has('player')
        : undefined,
  };
}

/** A save's entities, which are checked as placements are. */
export function savedThings(save: Snapshot | undefined): Spawnable[] {
  return (save?.entities ?? []).map(({ components }, i) => ({
    place: `save.entities[${i}].components`,
    values: components,
  }));
}

/**
 * The components of each thing that a level places, or that those can go on to spawn, as systems name them. A program's
 * own systems are taken to spawn its own prefabs and the level's.
 */
export function archetypesOf(level: Level, rules: Rules): Set<string>[] {
  const { placed, spawned, prefabs } = resolveLevel(level, rules);
  const hasOwnSystems = rules.schedule.some(({ foreign }) => foreign);
  const own = hasOwnSystems ? [...rules.ownPrefabs, ...Object.keys(level.prefabs ?? {})] : [];
  const things = [
    ...[...placed, ...spawned].map(({ values }) => values),
    ...own.map((name) => prefabs.get(name) ?? {}),
  ];
  const sets = things.map((values) => componentsOf(values, rules.components));
  const { aliases } = rules;
  return aliases.size === 0 ? sets : sets.map((names) => new Set([...names].map((name) => aliases.get(name) ?? name)));
}
