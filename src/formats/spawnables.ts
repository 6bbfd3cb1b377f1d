import type { Level } from '../document/level';
import { STOCK_PREFABS } from '../prefabs';
import { flattenPrefabs, override, type Prefab } from '../world/prefab';

/** Something that a level can bring into the world, with all that it inherits and all that its maker adds. */
export interface Spawnable {
  place: string;
  values: Prefab;
}

/** The components whose `prefab` names what they make. */
export const MAKERS = ['dispenser', 'spawner', 'dock'] as const;

/** The prefabs that these values make, each with what it is given. */
function madeBy({ dispenser, spawner, dock }: Prefab): [name: string | undefined, given: Prefab][] {
  return [
    [
      dispenser?.prefab,
      { ...(dispenser?.masses?.length && { body: {} }), ...(dispenser?.scatter && { velocity: [0, 0, 0] }) },
    ],
    [spawner?.prefab, { stray: {} }],
    [dock?.prefab, {}],
  ];
}

/** Each placement, followed by the prefabs that are first dispensed, spawned or docked into because of it. */
export function* spawnablesOf({ prefabs = {}, entities }: Level): Generator<Spawnable, void, void> {
  const flat = flattenPrefabs(prefabs, STOCK_PREFABS);
  const seen = new Set<string>();
  for (const [i, placement] of entities.entries()) {
    // Not by recursion, since each of a level's prefabs may make the next.
    const waiting: Spawnable[] = [
      { place: `entities[${i}]`, values: override(flat.get(placement.prefab) ?? {}, placement) },
    ];
    for (let next; (next = waiting.pop());) {
      yield next;
      for (const [name, given] of madeBy(next.values).reverse()) {
        if (name === undefined) continue;
        const key = JSON.stringify([name, given]);
        if (!seen.has(key)) waiting.push({ place: `prefabs.${name}`, values: override(flat.get(name) ?? {}, given) });
        seen.add(key);
      }
    }
  }
}
