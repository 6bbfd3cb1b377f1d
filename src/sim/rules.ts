import { COMPONENTS, type ComponentName } from '../ecs/registry';
import type { Component } from '../ecs/component';
import { isRecord } from '../ecs/record';
import { refuse, suggest, type Problem } from '../formats/problems';
import { SCHEDULE } from '../systems/schedule';
import type { ComponentSet } from '../world/prefab';
import type { System } from '../world/system';
import type { World } from '../world/world';

/** A system and its place in the tick: next to the one it names, or else last. */
export interface OwnSystem extends System<World> {
  readonly before?: string;
  readonly after?: string;
}

/** Components and systems to add to the stock ones. */
export interface Mechanic {
  readonly components?: Readonly<Record<string, Component>>;
  readonly systems?: readonly OwnSystem[];
}

/** All that entities can have, and all that happens each tick. */
export interface Rules {
  readonly components: ComponentSet;
  readonly schedule: readonly System<World>[];
}

export const STOCK_RULES: Rules = { components: COMPONENTS, schedule: SCHEDULE };

/** What a prefab or a placement has beside its components. */
const RESERVED = ['prefab', 'name', 'extends', 'yaw', 'pitch', 'roll'];

/** Systems that a released version had, by the name of the one that does their work now. */
const MERGED: ReadonlyMap<string | undefined, string> = new Map([['model holes', 'holes']]);
/** Stock systems that are newer than the library. A program may have its own by such a name, and then keeps the name. */
const NEWER = ['jolts', 'banking', 'unbanking'];

/** Checks a mechanic's systems against the components they name, at compile time. */
export function defineMechanic(mechanic: Mechanic): Mechanic {
  return mechanic;
}

function findUnknown(place: string, kind: string, names: readonly string[], known: readonly string[]): Problem[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => ({ place, fault: `names an unknown ${kind}, "${name}"; ${suggest(name, known)}` }));
}

function findComponentFaults(name: string, component: unknown, earlier: ComponentSet, known: string[]): Problem[] {
  const place = `components.${name}`;
  if (name in COMPONENTS || RESERVED.includes(name))
    return [{ place, fault: 'has a name that Offcut uses itself; choose another' }];
  if (!isRecord(component) || typeof component.grow !== 'function')
    return [{ place, fault: 'must be made by defineComponent' }];
  if (name in earlier && earlier[name] !== (component as unknown))
    return [{ place, fault: 'has the name of a different component in an earlier mechanic; choose another' }];
  return findUnknown(`${place}.needs`, 'component', (component as Partial<Component>).needs ?? [], known);
}

function findSystemFaults(place: string, system: OwnSystem, systems: string[], components: string[]): Problem[] {
  const { name, run, with: all, without = [], before, after } = { ...system } as Partial<OwnSystem>;
  if (typeof name !== 'string' || typeof run !== 'function' || !Array.isArray(all) || !Array.isArray(without))
    return [{ place, fault: 'must have a name, a list of components under "with", and a function under "run"' }];
  if (systems.includes(name)) return [{ place: `${place}.name`, fault: `is "${name}", which another system has` }];
  if (before !== undefined && after !== undefined) return [{ place, fault: 'has both "before" and "after"; keep one' }];
  return [
    ...findUnknown(`${place}.with`, 'component', all as ComponentName[], components),
    ...findUnknown(`${place}.without`, 'component', without as ComponentName[], components),
    ...findUnknown(`${place}.before`, 'system', before === undefined ? [] : [before], systems),
    ...findUnknown(`${place}.after`, 'system', after === undefined ? [] : [after], systems),
  ];
}

/** Systems that name the same neighbour run in the order they were given. */
function placeOf({ before, after }: OwnSystem, schedule: readonly OwnSystem[]): number {
  if (before !== undefined) return schedule.findIndex(({ name }) => name === before);
  if (after === undefined) return schedule.length;
  return schedule.findLastIndex((each) => each.name === after || each.after === after) + 1;
}

function withTodaysNames(system: OwnSystem): OwnSystem {
  const { before, after } = { ...system };
  if (!MERGED.has(before) && !MERGED.has(after)) return system;
  return { ...system, before: MERGED.get(before) ?? before, after: MERGED.get(after) ?? after };
}

function isMechanic(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const { components = {}, systems = [], ...strays } = value;
  return isRecord(components) && Array.isArray(systems) && Object.keys(strays).length === 0;
}

/** The stock rules with these mechanics added. Throws an InputError that says what is wrong with one. */
export function rulesWith(mechanics: readonly Mechanic[] = []): Rules {
  const given: unknown = mechanics;
  if (!Array.isArray(given) || !given.every(isMechanic))
    refuse('options', [{ place: 'mechanics', fault: 'must be a list of what defineMechanic returns' }]);
  if (mechanics.length === 0) return STOCK_RULES;
  const components: Record<string, Component> = { ...COMPONENTS };
  const taken = mechanics.flatMap(({ systems = [] }) => systems.map((system) => ({ ...system }).name));
  const schedule: OwnSystem[] = SCHEDULE.map((system) =>
    NEWER.includes(system.name) && taken.includes(system.name) ? { ...system, name: `stock ${system.name}` } : system,
  );
  const known = [components, ...mechanics.map((each) => each.components ?? {})].flatMap(Object.keys);
  for (const [index, { components: own = {}, systems = [] }] of mechanics.entries()) {
    const source = `mechanics[${index}]`;
    refuse(
      source,
      Object.entries(own).flatMap(([name, component]) => findComponentFaults(name, component, components, known)),
    );
    Object.assign(components, own);
    for (const [at, system] of systems.map(withTodaysNames).entries()) {
      const names = schedule.map(({ name }) => name);
      refuse(source, findSystemFaults(`systems[${at}]`, system, names, known));
      schedule.splice(placeOf(system, schedule), 0, system);
    }
  }
  return { components, schedule };
}
