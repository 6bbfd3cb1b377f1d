// The lake, and the snowfield round it. None of it can be reached.
import { Random } from '../../../math/random';
import { cos, sin } from '../../../math/trig';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, extent, made, middle, shaped, type Piece } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { groundDecor } from '../../kit/garden';
import { IRON, rod } from '../../kit/props';
import type { Bounds } from '../trial';

/** The heights of the lake's surface and bed. It is shallow, so an echo that falls in stands there. */
export const WATER = -3.5;
export const BED = -3.8;

export const SNOW = made('matte', '#eef3ff', 0.14);
export const STONE = made('brick', '#9a98a4', 0);
export const LAMPLIGHT = made('glow', '#ffb86b', 0.03);
const COPPER = made('paint', '#3f8f7f', 0);
const NEEDLES = ['#2c6b66', '#24585e', '#377a68'];
const PEAKS = ['#8494c0', '#a3b0d6', '#6878a8'];
/** Metres of open water round a trial, which is more than anything can jump. */
const OPEN_WATER = 15;
const HORIZON = 450;

function fir([x, y, z]: Triple, height: number, tone: number): Piece[] {
  const tier = (base: number, width: number, tall: number, color: string): Piece =>
    at(
      'decor',
      [x, y + (base + tall / 2) * height, z],
      [width * height, tall * height, width * height],
      shaped('cone', made('matte', color, 0)),
    );
  const green = NEEDLES[tone % NEEDLES.length];
  return [tier(0, 0.56, 0.6, green), tier(0.33, 0.42, 0.5, green), tier(0.63, 0.26, 0.37, '#e4edff')];
}

function drift([x, y, z]: Triple, width: number, height: number): Piece {
  return at('decor', [x, y, z], [width, height * 2, width], shaped('ball', SNOW));
}

/** The top corner of a cube. */
function peak([x, y, z]: Triple, height: number, yaw: number, tone: number): Piece {
  const side = height * 1.8;
  return at('decor', [x, y + height - (side * Math.sqrt(3)) / 2, z], [side, side, side], {
    ...made('matte', PEAKS[tone % PEAKS.length], 0),
    yaw,
    pitch: 35.26,
    roll: 45,
  });
}

function observatory(foot: Triple, yaw: number): Piece[] {
  const drum = (from: number, to: number, width: number, look = STONE): Piece =>
    at('decor', [0, (from + to) / 2, 0], [width, to - from, width], shaped('cylinder', look));
  return stand(foot, yaw, [
    drum(-3, 6, 11, made('matte', '#d9cfc8', 0)),
    drum(5.6, 6.4, 12.4, SNOW),
    at('decor', [0, 6.4, 0], [10.6, 10.6, 10.6], shaped('ball', COPPER)),
    rod([0, 7.5, 0], [5.6, 12.2, 3.4], 2, made('paint', '#c9a05a', 0)),
    rod([5.2, 11.86, 3.16], [6.1, 12.62, 3.7], 2.5, IRON),
    ...every(40, -80, 80).flatMap((turn) =>
      stand([0, 0, 0], turn, [at('decor', [0, 3.4, 5.4], [1.1, 2, 0.4], LAMPLIGHT)]),
    ),
    box('decor', [-12, -4], [-3, 3], [-3, 3], STONE),
    box('decor', [-12.5, -4], [3, 3.7], [-3.5, 3.5], SNOW),
    ...[-10, -7.4].map((x) => at('decor', [x, 1.4, 3], [1.2, 1.4, 0.2], LAMPLIGHT)),
    { prefab: 'lamp', position: [-3, 2, 9], lamp: { color: '#ffb86b', intensity: 1.4, range: 14 } },
  ]);
}

function cabin(foot: Triple, yaw: number): Piece[] {
  const logs = made('wood', '#9a5f44', 0);
  return stand(foot, yaw, [
    box('decor', [-2.5, 2.5], [-2, 3], [-3, 3], logs),
    at('decor', [0, 3, 0], [3.5, 3.5, 5.9], { ...logs, roll: 45 }),
    ...[-1, 1].flatMap((side) => [
      at('decor', [side * 1.5, 4.2, 0], [4.6, 0.5, 7], { ...SNOW, roll: -side * 45 }),
      at('decor', [side * 1.2, 1.8, 3], [1, 1.2, 0.2], LAMPLIGHT),
    ]),
    { prefab: 'lamp', position: [0, 2, 5], lamp: { color: '#ffb86b', intensity: 1.4, range: 9 } },
  ]);
}

function heron(foot: Triple, yaw: number): Piece[] {
  const [feathers, horn] = [made('matte', '#f4f6ff', 0), made('matte', '#d08a3c', 0)];
  return stand(foot, yaw, [
    ...[-0.1, 0.1].map((z) => rod([0, 0, z * 2], [0, 0.8, z], 0.05, horn)),
    at('decor', [0, 0.95, 0], [0.42, 0.42, 0.85], { ...shaped('ball', feathers), pitch: 25 }),
    rod([0, 1.05, 0.3], [0, 1.6, 0.36], 0.11, feathers),
    at('decor', [0, 1.62, 0.4], [0.2, 0.2, 0.28], shaped('ball', feathers)),
    rod([0, 1.62, 0.5], [0, 1.52, 0.85], 0.05, horn),
  ]);
}

/** Pale water round a point of the surface, with pebbles, reeds and a wading bird to show its depth. */
export function shallows([x, y, z]: Triple): Piece[] {
  const random = new Random(3);
  const spot = (side: number, from: number): Triple => [
    x + side * random.between(from, 9),
    y,
    z + random.between(-3, 4),
  ];
  return [
    ...['#1a3560', '#21476b', '#2c5c72', '#3f7172'].map((color, i) =>
      at(
        'decor',
        [x, y + 0.02 + i * 0.01, z],
        [30 - i * 4, 0.02, 22 - i * 3.5],
        shaped('cylinder', made('matte', color, 0)),
      ),
    ),
    ...every(1, 0, 35).map((i) =>
      groundDecor(
        'boulder',
        spot(i % 2 ? 1 : -1, 0),
        [random.between(0.2, 0.5), 0.16],
        i % 3 ? '#6f8078' : '#a8a48c',
        0,
      ),
    ),
    ...every(1, 0, 9).map((i) => groundDecor('reeds', spot(i % 2 ? 1 : -1, 6), [0.9, 1], '#b8a868')),
    ...heron([x - 2.4, y, z - 0.5], 70),
  ];
}

/** `place` gives the point at a bearing, some metres back from the water's edge and above its surface. */
type Shore = (bearing: number, back: number, height?: number) => Triple;

function woods(place: Shore, random: Random): Piece[] {
  return every(20, 0, 340).flatMap((bearing, i) => {
    const [width, height] = [random.between(22, 28), random.between(2.2, 4)];
    const firs = every(1, 0, 1).flatMap((n) =>
      fir(
        place(bearing + (n - 0.5) * random.between(6, 12), random.between(8, 13), height * 0.7),
        random.between(5, 9),
        i + n,
      ),
    );
    return [drift(place(bearing, 11), width, height), ...firs];
  });
}

function floes(place: Shore, random: Random): Piece[] {
  return every(24, 0, 336).map((bearing) =>
    at('decor', place(bearing, random.between(-4, -1)), [random.between(3, 6), 0.3, random.between(2, 4)], {
      ...made('matte', '#c4dcf4', 0),
      yaw: random.between(0, 90),
    }),
  );
}

export function snowfield({ x, z }: Bounds, seed: number): Piece[] {
  const random = new Random(seed);
  const radius = Math.max(extent(x), extent(z)) * 0.6 + OPEN_WATER;
  const place: Shore = (bearing, back, height = 0) => [
    middle(x) + (radius + back) * sin(bearing),
    WATER + height,
    middle(z) + (radius + back) * cos(bearing),
  ];
  const [lakeX, lakeZ] = [x, z].map((span) => around(middle(span), 2 * (radius + 12)));
  const side = seed % 2 ? 1 : -1;
  return [
    box('barrier', lakeX, [BED - 1, BED], lakeZ),
    box('water', lakeX, around(WATER, 0.02), lakeZ, {
      renderable: { color: '#1d3f70' },
      mirror: { weight: 0.5, ripple: 0.15 },
    }),
    box('decor', around(0, 2 * HORIZON), [BED - 1, BED], around(0, 2 * HORIZON), made('matte', '#b4c0e4', 0)),
    ...floes(place, random),
    ...woods(place, random),
    drift(place(side * 27, 34), 52, 8),
    ...observatory(place(side * 27, 32, 8), 180 + side * 27),
    ...[-side * 50, 170].flatMap((bearing) => [
      drift(place(bearing, 5), 15, 2),
      ...cabin(place(bearing, 5, 1.8), bearing + 180),
    ]),
    ...every(15, 0, 345).map((bearing, i) =>
      peak(
        place(bearing + random.between(-6, 6), 190 + (i % 2) * 50),
        random.between(26, 58),
        random.between(0, 120),
        i,
      ),
    ),
  ];
}
