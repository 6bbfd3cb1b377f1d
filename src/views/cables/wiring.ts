import { getVector, type Column } from '../../ecs/field';
import { conditionFieldsOf, flagsAwaitedBy, flagsSetBy } from '../../ecs/flag-fields';
import { distance } from '../../math/vector';
import type { World } from '../../world/world';

/** One cable: from an entity that sets a flag to one that waits on it. */
export interface Link {
  flag: string;
  source: number;
  consumer: number;
}

export const MOST_CABLES = 512;
/** A flag with more pairs of source and consumer than this joins each of them only to the nearest of the other kind. */
const MOST_PAIRS = 16;

type ByFlag = Map<string, Set<number>>;

export function isVisible(world: World, id: number): boolean {
  return world.has(id, 'renderable') || world.has(id, 'visible') || world.has(id, 'model');
}

function note(byFlag: ByFlag, flag: string, id: number): void {
  byFlag.set(flag, (byFlag.get(flag) ?? new Set()).add(id));
}

function sourcesOf(world: World): ByFlag {
  const sources: ByFlag = new Map();
  for (const id of world.having('cable'))
    for (const [name, value] of Object.entries(world.entities.read(id)))
      for (const flag of flagsSetBy(world.entities.declarationOf(name), value)) note(sources, flag, id);
  return sources;
}

function consumersOf(world: World): ByFlag {
  const consumers: ByFlag = new Map();
  for (const { declared, store, ids } of world.entities.declaring((each) => conditionFieldsOf(each).length > 0))
    for (const id of ids) {
      if (!world.has(id, 'cable') && (!isVisible(world, id) || world.has(id, 'player'))) continue;
      for (const flag of flagsAwaitedBy(declared, declared.read(store, id))) note(consumers, flag, id);
    }
  return consumers;
}

function nearest({ columns: { position } }: World, id: number, others: readonly number[]): number | undefined {
  const point = getVector(position, id);
  let [best, least]: [number | undefined, number] = [undefined, Infinity];
  for (const other of others) {
    const gap = distance(point, getVector(position, other));
    if (other !== id && gap < least) [best, least] = [other, gap];
  }
  return best;
}

function* pairs(world: World, sources: number[], consumers: number[]): Generator<[source: number, consumer: number]> {
  if (sources.length * consumers.length <= MOST_PAIRS) {
    for (const source of sources) for (const consumer of consumers) if (source !== consumer) yield [source, consumer];
    return;
  }
  const joined = new Set<number>();
  for (const source of sources) {
    const consumer = nearest(world, source, consumers);
    if (consumer === undefined) continue;
    joined.add(consumer);
    yield [source, consumer];
  }
  for (const consumer of consumers) {
    const source = joined.has(consumer) ? undefined : nearest(world, consumer, sources);
    if (source !== undefined) yield [source, consumer];
  }
}

/** The cables that a level has, by the oldest source's flag first. */
export function linksOf(world: World): Link[] {
  const consumers = consumersOf(world);
  const links: Link[] = [];
  for (const [flag, sources] of sourcesOf(world))
    for (const [source, consumer] of pairs(world, [...sources], [...(consumers.get(flag) ?? [])]))
      if (links.push({ flag, source, consumer }) === MOST_CABLES) return links;
  return links;
}

/** For each driven flag, the components that drive it. Their order is the same after a restart, unlike their ids. */
export function driversOf(world: World): Map<string, { id: number; store: { on: Column } }[]> {
  const drivers: ReturnType<typeof driversOf> = new Map();
  for (const { store, ids } of world.entities.withTrait('drivesFlag'))
    for (const id of ids) {
      const list = drivers.get(store.sets[id]) ?? [];
      list.push({ id, store });
      drivers.set(store.sets[id], list);
    }
  return drivers;
}
