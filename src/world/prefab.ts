import type { Component } from '../ecs/component';
import { isRecord } from '../ecs/record';
import type { ComponentValues } from '../ecs/registry';
import type { Triple } from '../math/vector';

/** What a thing is: values for its components, on top of those of the prefab it extends. */
export interface Prefab<Name extends string = string> extends ComponentValues {
  /** The prefab that this one starts from: a stock one, or another of the level's own. */
  readonly extends?: Name;
  /** Degrees: 0 faces +Z, and 90 faces +X. For a player, `yaw` and `pitch` are the starting view. */
  readonly yaw?: number;
  /** Degrees, upward. */
  readonly pitch?: number;
  /** Degrees about the way it faces. */
  readonly roll?: number;
}

/** Where a thing stands. It may override any component of its prefab, field by field. */
export interface Placement<Name extends string = string> extends Omit<Prefab, 'extends' | 'position'> {
  /** A stock prefab, or one of the level's own. */
  readonly prefab: Name;
  readonly position: Triple;
  /** What routes, events and other placements call it. */
  readonly name?: string;
  /** The editor selects the placements that share this as one group. */
  readonly partOf?: string;
}

export type Prefabs = Readonly<Partial<Record<string, Prefab>>>;
export type ComponentSet = Readonly<Partial<Record<string, Component>>>;
export type ComponentNeeds = Readonly<Partial<Record<string, Pick<Component, 'needs'>>>>;

export type FlatPrefabs = ReadonlyMap<string, Prefab>;

/** Every entity has these, whatever its prefab says. */
export const ALWAYS = ['position', 'rotation', 'size'] as const;

/** Merges one set of values over another, field by field. */
export function override<Over extends object>(base: object, over: Over): Over {
  // Not a spread, whose copy V8 is several times slower to add keys to.
  const merged = Object.assign<Record<string, unknown>, object>({}, base);
  for (const [key, value] of Object.entries(over) as [string, unknown][]) {
    const below = merged[key];
    if (value !== undefined) merged[key] = isRecord(below) && isRecord(value) ? { ...below, ...value } : value;
  }
  return merged as Over;
}

/**
 * Resolves `extends`, giving `own` and `stock` as one table of whole prefabs. One of `own` may take a stock prefab's
 * name, and may extend that same name to adjust it.
 */
export function flattenPrefabs(own: Prefabs, stock: ReadonlyMap<string, Prefab> = new Map()): Map<string, Prefab> {
  const flat = new Map<string, Prefab>();
  const resolve = (name: string, chain: readonly string[]): Prefab => {
    const prefab = Object.hasOwn(own, name) && chain.at(-1) !== name ? own[name] : undefined;
    if (!prefab) {
      const inherited = stock.get(name);
      if (inherited) return inherited;
      if (chain.at(-1) !== name) throw new PrefabError(chain.at(-1) ?? name, `there is no prefab "${name}"`);
    }
    if (!prefab || chain.includes(name)) {
      throw new PrefabError(name, `goes in a circle: ${[...chain.slice(chain.indexOf(name)), name].join(' extends ')}`);
    }
    const { extends: parent, ...values } = prefab;
    const whole =
      flat.get(name) ?? (parent === undefined ? values : override(resolve(parent, [...chain, name]), values));
    flat.set(name, whole);
    return whole;
  };
  for (const name of Object.keys(own)) resolve(name, []);
  return new Map([...stock, ...flat]);
}

export class PrefabError extends Error {
  constructor(
    readonly prefab: string,
    readonly fault: string,
  ) {
    super(`The "extends" of prefab "${prefab}" is wrong: ${fault}.`);
  }
}

/** The components that these values call for, with whatever those need in turn. */
export function componentsOf(values: object, components: ComponentNeeds): Set<string> {
  const names = new Set<string>(ALWAYS);
  for (const [name, value] of Object.entries(values)) if (value !== null && components[name]) names.add(name);
  // A set's loop also visits what is added along the way.
  for (const name of names) for (const need of components[name]?.needs ?? []) names.add(need);
  return names;
}
