import type { Problem, Spawnable } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import type { FlatPrefabs } from '../world/prefab';
import { spawnsOf, type Spawn } from './resolve';

/** The most spawned things, in one level, that themselves spawn. */
const MOST_SPAWNERS = 10_000;
const MOST_NAMED = 5;

/** What each prefab that can come to exist spawns. Those that spawn nothing are left out, as keys and in the lists. */
type Graph = ReadonlyMap<string, readonly Spawn[]>;

/** For each prefab that leads to no circle: how many spawners one of it comes to, itself included. */
function countSpawners(graph: Graph): Map<string, number> {
  const parents = new Map([...graph.keys()].map((name): [string, string[]] => [name, []]));
  for (const [name, spawns] of graph) for (const { prefab } of spawns) parents.get(prefab)?.push(name);
  const totals = new Map<string, number>();
  // From the ends of the chains back. An array's loop also visits what is added along the way.
  const pending = [...graph.keys()];
  for (const name of pending) {
    const spawns = graph.get(name) ?? [];
    if (totals.has(name) || !spawns.every(({ prefab }) => totals.has(prefab))) continue;
    totals.set(name, 1 + totalOf(spawns, totals));
    for (const parent of parents.get(name) ?? []) pending.push(parent);
  }
  return totals;
}

function totalOf(spawns: readonly Spawn[], totals: ReadonlyMap<string, number>): number {
  return spawns.reduce((sum, { prefab, count }) => sum + count * (totals.get(prefab) ?? 1), 0);
}

/** The prefabs from `name` on, by the spawn that `next` picks, up to the first that is repeated. */
function chainFrom(name: string, next: (name: string) => Spawn | undefined): string {
  const chain = [name];
  for (let spawn = next(name); spawn && new Set(chain).size === chain.length; spawn = next(spawn.prefab)) {
    if (chain.length === MOST_NAMED) return `${chain.join(' spawns ')}, and so on`;
    chain.push(spawn.prefab);
  }
  return chain.join(' spawns ');
}

/** Refuses prefabs that spawn prefabs and so multiply. A circle in which each spawns just one only grows steadily. */
export function findBreeders(things: readonly Spawnable[], prefabs: FlatPrefabs, rules: Rules): Problem[] {
  const all = spawnsOf(rules);
  const spawnersOf = (values: object = {}): Spawn[] =>
    all(values).filter(({ prefab, count }) => count > 0 && all(prefabs.get(prefab) ?? {}).length > 0);
  const roots = things.flatMap(({ place, values }) => spawnersOf(values).map((spawn) => ({ place, spawn })));
  const graph = new Map<string, Spawn[]>();
  const follow = ({ prefab }: Spawn): unknown =>
    graph.has(prefab) || graph.set(prefab, spawnersOf(prefabs.get(prefab)));
  for (const { spawn } of roots) follow(spawn);
  for (const spawns of graph.values()) spawns.forEach(follow);

  const totals = countSpawners(graph);
  const endless = (name: string): Spawn[] => (graph.get(name) ?? []).filter(({ prefab }) => !totals.has(prefab));
  const circling = [...graph.keys()].filter((name) => !totals.has(name));
  const breeder = circling.findLast((name) => totalOf(endless(name), totals) > 1);
  if (breeder !== undefined) {
    const chain = chainFrom(breeder, (name) => endless(name).at(0));
    return [{ place: `prefabs.${breeder}`, fault: `multiplies without end: ${chain}` }];
  }

  const inCircles = circling.flatMap((name) =>
    (graph.get(name) ?? []).map((spawn) => ({ place: `prefabs.${name}`, spawn })),
  );
  let total = 0;
  const past = [...roots, ...inCircles].find(({ spawn }) => (total += totalOf([spawn], totals)) > MOST_SPAWNERS);
  if (!past) return [];
  const { component, prefab } = past.spawn;
  const chain = chainFrom(prefab, (name) => graph.get(name)?.at(0) ?? all(prefabs.get(name) ?? {}).at(0));
  const fault = `names "${prefab}", which multiplies past the limit of ${MOST_SPAWNERS} spawned things that spawn others: ${chain}`;
  return [{ place: `${past.place}.${component}.prefab`, fault }];
}
