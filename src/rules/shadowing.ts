// A program's own component may have the name of a stock one, which may have been added after the program was written.
// Both then exist. In levels and saves, and to the program's systems, the name means its own. To stock code it still
// means the stock one, which stock prefabs and saves call "stock <name>".
import type { Component } from '../ecs/component';
import type { ComponentName, ComponentValues, QueryName } from '../ecs/registry';
import type { Aliases } from '../world/entities';
import type { World } from '../world/world';
import type { ShapeGenerator } from './generator';
import type { Mechanic } from './mechanic';
import type { PlacedSystem } from './schedule';

const stockName = (name: string): string => `stock ${name}`;
const ownName = (name: string): string => `own ${name}`;

function renameKeys<Value>(
  record: Readonly<Record<string, Value>>,
  rename: (name: string) => string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [rename(name), value]));
}

function mapValues<Value>(
  record: Readonly<Record<string, Value>>,
  change: (value: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

/** For `Entities`: from the names in levels and saves to those that `World` takes. */
export function aliasesFor(shadowed: readonly string[]): Aliases {
  return new Map(shadowed.flatMap((name) => [[name, ownName(name)] as const, [stockName(name), name] as const]));
}

function yieldGenerator(generator: ShapeGenerator): ShapeGenerator {
  const component = stockName(generator.component) as ComponentName;
  const asStock = <Values extends ComponentValues>(values: Values): Values => ({
    ...values,
    [generator.component]: values[component],
  });
  return {
    ...generator,
    component,
    checkSize: (things) => generator.checkSize(things.map((thing) => ({ ...thing, values: asStock(thing.values) }))),
    build: (values) => generator.build(asStock(values)),
  };
}

/** A stock mechanic with the shadowed names given up. If one was its own, so are its checks of levels' values. */
export function yieldNames(mechanic: Mechanic, shadowed: readonly string[]): Mechanic {
  const { components = {}, prefabs = {}, generators = [] } = mechanic;
  const rename = (name: string): string => (shadowed.includes(name) ? stockName(name) : name);
  const renamed = (component: Component): Component => ({
    ...component,
    needs: component.needs?.map(rename),
    conflicts: component.conflicts?.map(rename),
  });
  const givesUpChecks = shadowed.some((name) => name in components);
  return {
    ...mechanic,
    ...(givesUpChecks && { checkValues: undefined, checkLevel: undefined, warn: undefined }),
    generators: generators.map((each) => (shadowed.includes(each.component) ? yieldGenerator(each) : each)),
    components: renameKeys(mapValues(components, renamed), rename),
    prefabs: mapValues(prefabs, (prefab) => renameKeys({ ...prefab }, rename)),
  };
}

const OWN_WORLDS = new WeakMap<World, World>();

/** The world as a program's own code sees it. */
export function ownWorld(world: World, aliases: Aliases): World {
  if (aliases.size === 0) return world;
  const known = OWN_WORLDS.get(world);
  if (known) return known;
  const alias = <Name extends string>(name: Name): Name => (aliases.get(name) ?? name) as Name;
  const stores: Record<string, unknown> = world.columns;
  const overrides: Partial<World> = {
    columns: { ...world.columns, ...Object.fromEntries([...aliases].map(([name, own]) => [name, stores[own]])) },
    has: (id, name) => world.has(id, alias(name)),
    having: (name) => world.having(alias(name)),
    attach: (id, name, value) => world.attach(id, alias(name), value),
    detach: (id, name) => world.detach(id, alias(name)),
  };
  const own = new Proxy(world, {
    get(target, key): unknown {
      const member: unknown = Reflect.get(overrides, key) ?? Reflect.get(target, key);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
  OWN_WORLDS.set(world, own);
  return own;
}

/** A program's own mechanic, with its systems and machines pointed at its own components. */
export function claimNames(mechanic: Mechanic, aliases: Aliases): Mechanic {
  const alias = <Name extends QueryName>(name: Name): Name => (aliases.get(name) ?? name) as Name;
  const claim = ({ run, setup, ...system }: PlacedSystem): PlacedSystem => ({
    ...system,
    with: system.with.map(alias),
    without: system.without?.map(alias),
    setup: setup && ((ids, _columns, world) => setup(ids, ownWorld(world, aliases).columns, ownWorld(world, aliases))),
    run: (ids, _columns, dt, world) => run(ids, ownWorld(world, aliases).columns, dt, ownWorld(world, aliases)),
  });
  return {
    ...mechanic,
    systems: mechanic.systems?.map(claim),
    machines: mapValues(mechanic.machines ?? {}, (machine) => ({ ...machine, with: alias(machine.with) })),
  };
}
