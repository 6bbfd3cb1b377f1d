import { isRecord } from '../ecs/record';
import { LEVEL_FORMAT } from '../document/level';
import { MOST_ENTITIES } from '../world/entities';
import type { Prefab } from '../world/prefab';
import type { Problem } from './problems';
import type { Spawnable } from './spawnables';

const MOST_PREFABS = 10_000;
/** In metres. A town is built no wider than the first; past the second, its size can only be a slip. */
export const WIDEST_TOWN = 4800;
const WIDEST_CITY = 20_000;
const MOST_CITIES = 16;
/** In square kilometres, for all the towns of a level: just over the largest single one. */
const MOST_TOWN = 25;
/** Hills, pads and points of paths in one terrain, each of which is weighed at every corner. */
const MOST_FEATURES = 1000;
const MOST_CELLS = 256;
const MOST_TERRAIN_TRIANGLES = 4_000_000;

/** Where the thing at an index of a list is in its file. */
type PlaceOf = (index: number) => string;
const PLACED: PlaceOf = (index) => `entities[${index}]`;

/** Refusals that make the rest of the file not worth reading. */
export function findShowstoppers(input: unknown): Problem[] {
  if (!isRecord(input)) return [];
  if (typeof input.format === 'number' && input.format > LEVEL_FORMAT) {
    const fault = `is ${input.format}, which is newer than this version of Offcut reads (${LEVEL_FORMAT}); update Offcut`;
    return [{ place: 'format', fault }];
  }
  if (Array.isArray(input.entities) && input.entities.length > MOST_ENTITIES) {
    return [{ place: 'entities', fault: `has ${input.entities.length} placements; the limit is ${MOST_ENTITIES}` }];
  }
  const prefabs = isRecord(input.prefabs) ? Object.keys(input.prefabs).length : 0;
  return prefabs > MOST_PREFABS
    ? [{ place: 'prefabs', fault: `has ${prefabs} prefabs; the limit is ${MOST_PREFABS}` }]
    : [];
}

/** The problem with the placement that takes a running total past its limit. */
function firstPast(limit: number, amounts: readonly number[], placeOf: PlaceOf, fault: string): Problem[] {
  let total = 0;
  const index = amounts.findIndex((amount) => (total += amount || 0) > limit);
  return index < 0 ? [] : [{ place: placeOf(index), fault }];
}

function footprintOf({ size }: Prefab): readonly [x: number, z: number] {
  return [size?.[0] ?? 1, size?.[2] ?? 1];
}

/** `why` leads up to the figure. */
export function findWideCities(resolved: readonly Prefab[], widest: number, why: string, placeOf = PLACED): Problem[] {
  return resolved.flatMap((values, index) => {
    const [x, z] = footprintOf(values);
    if (!values.city || !(Math.max(x, z) > widest)) return [];
    return { place: `${placeOf(index)}.size`, fault: `is ${x} by ${z} m, but ${why} ${widest} m each way` };
  });
}

function findHugeCities(resolved: readonly Prefab[], placeOf: PlaceOf): Problem[] {
  const counts = resolved.map(({ city }) => (city ? 1 : 0));
  const areas = resolved.map((values) => {
    const [x, z] = footprintOf(values);
    return values.city ? (Math.min(x, WIDEST_TOWN) * Math.min(z, WIDEST_TOWN)) / 1e6 : 0;
  });
  return [
    ...findWideCities(resolved, WIDEST_CITY, 'the limit for a city is', placeOf),
    ...firstPast(MOST_CITIES, counts, placeOf, `is one city too many; the limit is ${MOST_CITIES}`),
    ...firstPast(MOST_TOWN, areas, placeOf, `takes the level's towns past the limit of ${MOST_TOWN} km²`),
  ];
}

function findHugeTerrains(resolved: readonly Prefab[], placeOf: PlaceOf): Problem[] {
  const triangles = resolved.map((values) => {
    const [{ terrain }, [x, z]] = [values, footprintOf(values)];
    const cells = (side: number): number => Math.min(MOST_CELLS, Math.ceil(side / (terrain?.cell ?? 1)));
    return terrain ? 2 * cells(x) * cells(z) : 0;
  });
  return [
    ...resolved.flatMap(({ terrain }, index) => {
      const { hills = [], pads = [], paths = [] } = terrain ?? {};
      const features = paths.reduce(
        (sum, path) => sum + ('points' in path ? path.points.length : 0),
        hills.length + pads.length,
      );
      const fault = `has ${features} hills, pads and points of paths; the limit is ${MOST_FEATURES}`;
      return features > MOST_FEATURES ? { place: `${placeOf(index)}.terrain`, fault } : [];
    }),
    ...firstPast(
      MOST_TERRAIN_TRIANGLES,
      triangles,
      placeOf,
      `takes the level's terrain past the limit of ${MOST_TERRAIN_TRIANGLES} triangles`,
    ),
  ];
}

/** A few lines of a file can ask for any amount of generated ground, so that is weighed before any is made. */
export function findHugeShapes(resolved: readonly Prefab[], placeOf = PLACED): Problem[] {
  if (!resolved.some(({ city, terrain }) => city ?? terrain)) return [];
  return [...findHugeCities(resolved, placeOf), ...findHugeTerrains(resolved, placeOf)];
}

/** The same limits for what a level makes as it goes, or a save holds. Things that are alike share one shape. */
export function findHugeShapesAmong(things: readonly Spawnable[]): Problem[] {
  const shaped = things.filter(({ values }) => values.city ?? values.terrain);
  const keyOf = ({ size, city, terrain }: Prefab): string => JSON.stringify([size, city, terrain]);
  const distinct = [...new Map(shaped.map((thing) => [keyOf(thing.values), thing])).values()];
  return findHugeShapes(
    distinct.map(({ values }) => values),
    (index) => distinct[index].place,
  );
}
