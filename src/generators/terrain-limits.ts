import { firstPast, type Problem, type Spawnable } from '../rules/checks';
import type { Prefab } from '../world/prefab';
import { MOST_CELLS } from './terrain';

/** Hills, pads and points of paths in one terrain, each of which is weighed at every corner. */
const MOST_FEATURES = 1000;
const MOST_TRIANGLES = 4_000_000;

function trianglesOf({ terrain, size }: Prefab): number {
  const [x, , z] = size ?? [1, 1, 1];
  const cells = (side: number): number => Math.min(MOST_CELLS, Math.ceil(side / (terrain?.cell ?? 1)));
  return 2 * cells(x) * cells(z);
}

function findCrowded({ place, values }: Spawnable): Problem[] {
  const { hills = [], pads = [], paths = [] } = values.terrain ?? {};
  const features = paths.reduce(
    (sum, path) => sum + ('points' in path ? path.points.length : 0),
    hills.length + pads.length,
  );
  const fault = `has ${features} hills, pads and points of paths; the limit is ${MOST_FEATURES}`;
  return features > MOST_FEATURES ? [{ place: `${place}.terrain`, fault }] : [];
}

export function findHugeTerrains(terrains: readonly Spawnable[]): Problem[] {
  const fault = `takes the level's terrain past the limit of ${MOST_TRIANGLES} triangles`;
  return [...terrains.flatMap(findCrowded), ...firstPast(MOST_TRIANGLES, terrains, trianglesOf, fault)];
}
