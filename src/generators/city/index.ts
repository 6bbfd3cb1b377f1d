import type { ComponentValues } from '../../ecs/registry';
import { Random } from '../../math/random';
import { clamp } from '../../math/scalar';
import type { Task } from '../../math/task';
import { airways } from './airways';
import { City } from './city';
import { COUNTRY, field } from './country';
import { docks } from './districts/docks';
import { downtown } from './districts/downtown';
import { oldTown } from './districts/old-town';
import { park, square } from './districts/park';
import { river } from './districts/river';
import { strip } from './districts/strip';
import { works } from './districts/works';
import { LANDMARKS } from './landmarks';
import { ShapeBuilder } from './shape-builder';
import { spread } from './parts';
import { BLOCK, districtAt, onMap, SPAN, type District } from './plan';
import { Site } from './site';

const LAMPLIGHT = '#ffb86b';
const MOONLIGHT = '#101828';

/** Each district's function for building a block, and the colour of its street lighting on the walls. */
const BUILDERS: Record<District, { build: (site: Site) => void; light: string }> = {
  works: { build: works, light: '#ffa050' },
  oldTown: { build: oldTown, light: '#ffc27d' },
  docks: { build: docks, light: '#b5dcf0' },
  downtown: { build: downtown, light: '#8fcfff' },
  strip: { build: strip, light: '#ff7ad0' },
  park: { build: park, light: '#c8c08a' },
  square: { build: square, light: LAMPLIGHT },
  river: { build: river, light: '#c99a70' },
};

/** A town reaches at most this many metres from its middle. Any further, and it would not fit in memory. */
const FURTHEST = 2400;
/** A little over the mean, with its share of the country. */
const FACES_A_BLOCK = 1400;
/** The fraction of the reported progress that the town takes. The fields take the rest. */
const TOWN_SHARE = 0.93;

/** Half the town's width or depth, in whole blocks. */
export function reachOf(side: number): number {
  return clamp(Math.round(side / 2 / BLOCK) * BLOCK, BLOCK, FURTHEST);
}

function middles(reach: number, step: number): number[] {
  return spread((2 * reach) / step, step);
}

function landmarksIn(city: City, x: number, z: number): void {
  const isHere = (place: number, middle: number): boolean =>
    Math.floor(place / BLOCK) === Math.floor(onMap(middle) / BLOCK);
  for (const { at, yaw, build } of LANDMARKS) {
    if (!isHere(at[0], x) || !isHere(at[2], z)) continue;
    city.plot(LAMPLIGHT, () => build(new ShapeBuilder(city, [at[0] + x - onMap(x), at[1], at[2] + z - onMap(z)], yaw)));
  }
}

export function* buildCity({ size, city: settings }: ComponentValues): Task<City> {
  const random = new Random(settings?.seed ?? 1);
  const town = [size?.[0] ?? SPAN, size?.[2] ?? SPAN].map(reachOf);
  const city = new City(FACES_A_BLOCK * ((2 * town[0]) / BLOCK) * ((2 * town[1]) / BLOCK));
  const ways = airways();
  for (const z of middles(town[1], BLOCK)) {
    for (const x of middles(town[0], BLOCK)) {
      const { build, light } = BUILDERS[districtAt(x, z)];
      city.plot(light, () => build(new Site(new ShapeBuilder(city, [x, 0, z]), random, onMap(x), onMap(z), ways)));
      landmarksIn(city, x, z);
      yield (TOWN_SHARE * (z - BLOCK / 2 + town[1] + (BLOCK * (x + town[0])) / (2 * town[0]))) / (2 * town[1]);
    }
  }
  const builder = new ShapeBuilder(city);
  const rows = middles(town[1] + COUNTRY, 2 * BLOCK);
  for (const [row, z] of rows.entries()) {
    for (const x of middles(town[0] + COUNTRY, 2 * BLOCK)) {
      const four = spread(2, BLOCK).flatMap((across) => spread(2, BLOCK).map((along) => [x + across, z + along]));
      const outside = four.filter(([u, v]) => Math.abs(u) > town[0] || Math.abs(v) > town[1]);
      city.plot(MOONLIGHT, () => outside.forEach(([u, v]) => field(builder, random, u, v, town)));
    }
    yield TOWN_SHARE + ((1 - TOWN_SHARE) * (row + 1)) / rows.length;
  }
  return city;
}
