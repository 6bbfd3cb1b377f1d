import { firstPast, type Problem, type Spawnable } from '../../rules/checks';
import type { Prefab } from '../../world/prefab';

/** In metres. A town is built no wider than the first; past the second, its size can only be a slip. */
export const WIDEST_TOWN = 4800;
const WIDEST_CITY = 20_000;
const MOST_CITIES = 16;
/** In square kilometres, for all the towns of a level: just over the largest single one. */
const MOST_TOWN = 25;

/** `why` leads up to the figure. */
export function findWideCities(cities: readonly Spawnable[], widest: number, why: string): Problem[] {
  return cities.flatMap(({ place, values }) => {
    const [x, , z] = values.size ?? [1, 1, 1];
    return Math.max(x, z) > widest
      ? { place: `${place}.size`, fault: `is ${x} by ${z} m, but ${why} ${widest} m each way` }
      : [];
  });
}

export function findHugeCities(cities: readonly Spawnable[]): Problem[] {
  const areaOf = ({ size }: Prefab): number =>
    (Math.min(size?.[0] ?? 1, WIDEST_TOWN) * Math.min(size?.[2] ?? 1, WIDEST_TOWN)) / 1e6;
  return [
    ...findWideCities(cities, WIDEST_CITY, 'the limit for a city is'),
    ...firstPast(MOST_CITIES, cities, () => 1, `is one city too many; the limit is ${MOST_CITIES}`),
    ...firstPast(MOST_TOWN, cities, areaOf, `takes the level's towns past the limit of ${MOST_TOWN} km²`),
  ];
}
