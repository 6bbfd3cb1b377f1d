// The yard round a pool of molten metal, or a quenching pond. None of it is solid.
import { direction } from '../../../math/heading';
import { Random } from '../../../math/random';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, extent, made, middle, shaped, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { IRON, rod } from '../../kit/props';
import { widened, type Bounds } from '../trial';
import { DARK_RUST, MOLTEN, RUST, SOOT, WHITE_HOT, YARD_BRICK } from './colours';

/** The heights of the pool's surface and of the yard. */
export const MELT = -6;
const YARD = -3.5;
/** Metres from a trial to the quays, and from those to the edge of the ground. */
const POOL_MARGIN = 11;
const GROUND = 260;
const SLATE = made('paint', '#4a4560', 0);
const WINDOW = made('glow', '#70401c', 0);
const SCRAP = [RUST, DARK_RUST, SLATE, IRON];

function pool(x: Span, z: Span, random: Random): Piece[] {
  const patch = (across: number, height: number, look: Piece['renderable']): Piece =>
    at('decor', [random.between(...x), MELT, random.between(...z)], [across, height, across * random.between(0.5, 1)], {
      renderable: look,
      yaw: random.between(0, 180),
    });
  return [
    box('decor', x, [MELT - 1, MELT], z, MOLTEN),
    ...every(1, 1, 14).map((i) =>
      patch(random.between(4, 9), 0.04 + i * 0.01, shaped('cylinder', WHITE_HOT).renderable),
    ),
    ...every(1, 1, 34).map(() =>
      patch(random.between(1.5, 6), random.between(0.4, 0.7), {
        shape: 'boulder',
        material: 'matte',
        color: '#45262a',
      }),
    ),
    box('emitter', x, [MELT, MELT + 3], z, { emitter: { effect: 'embers', rate: 40 } }),
    { prefab: 'sound', position: [middle(x), MELT, middle(z)], sound: { loop: 'furnace', gain: 0.6 } },
  ];
}

function pond(x: Span, z: Span): Piece[] {
  return [
    box('decor', x, [MELT - 2, MELT - 1], z, made('matte', '#1c4440', 0)),
    box('water', x, around(MELT, 0.02), z, { renderable: { color: '#1f6a5c' }, mirror: { weight: 0.3, ripple: 0.2 } }),
  ];
}

function chimney(height: number): Piece[] {
  return [
    box('decor', [-2.2, 2.2], [0, 4], [-2.2, 2.2], YARD_BRICK),
    rod([0, 4, 0], [0, height, 0], 3, made('brick', '#74485a', 0)),
    rod([0, height - 4, 0], [0, height - 3, 0], 3.15, made('paint', '#a898a8', 0)),
    rod([0, height - 0.8, 0], [0, height + 0.2, 0], 3.6, made('paint', '#2b333e', 0)),
    at('emitter', [0, height + 0.5, 0], [2, 1, 2], { emitter: { effect: 'steam', rate: 4 } }),
  ];
}

/** Three gabled bays, with lit windows toward +Z. */
function shed(): Piece[] {
  return [
    box('decor', [-10.5, 10.5], [0, 8], [-10, 0], YARD_BRICK),
    box('decor', [-10.8, 10.8], [7.8, 8.3], [-10.3, 0.3], SLATE),
    ...[-7, 0, 7].flatMap((x) => [
      at('decor', [x, 8.2, -5], [4.9, 4.9, 9.8], { ...SLATE, roll: 45 }),
      ...[-1.3, 1.3].map((side) => box('decor', around(x + side, 1.4), [3, 6], [0, 0.1], WINDOW)),
    ]),
  ];
}

/** A blast furnace that pours into the pool, 5 m toward +Z. */
function furnace(): Piece[] {
  return [
    box('decor', [-4, 4], [0, 5], [-5, 3], SOOT),
    rod([0, 5, -1], [0, 13, -1], 7, DARK_RUST),
    ...[7, 11].map((y) => rod([0, y, -1], [0, y + 0.5, -1], 7.4, made('paint', '#2b333e', 0))),
    at('decor', [0, 15, -1], [7, 4, 7], shaped('cone', RUST)),
    rod([0, 15, -1], [0, 21, -1], 1.6, IRON),
    box('decor', [-1.4, 1.4], [1.4, 3.6], [3, 3.1], WHITE_HOT),
    box('decor', [-1.1, 1.1], [0.8, 1.5], [3, 5.6], IRON),
    box('decor', [-0.7, 0.7], [1.4, 1.56], [3, 5.9], WHITE_HOT),
    box('decor', [-0.7, 0.7], [MELT - YARD, 1.4], [5.6, 5.9], WHITE_HOT),
    at('emitter', [0, MELT - YARD + 0.3, 6], [1.5, 0.4, 1], { emitter: { effect: 'sparks', rate: 14 } }),
  ];
}

/** A gantry crane. A load on it would look like a part of the puzzle. */
function crane(): Piece[] {
  return [
    ...[-8, 8].flatMap((x) => [-2.5, 2.5].map((z) => rod([x, 0, z], [x, 14, 0], 0.7, made('paint', '#8a4c38', 0)))),
    box('decor', [-10.5, 10.5], [13.4, 14.9], [-0.7, 0.7], RUST),
    box('decor', [4.4, 7], [11.2, 13.4], [-1, 1], SLATE),
    box('decor', [4.7, 6.7], [12.1, 13], [-1.05, 1.05], WINDOW),
  ];
}

function scrapHeap(random: Random): Piece[] {
  return [
    at('decor', [0, 1.2, -2], [12, 5.5, 9], shaped('boulder', made('matte', '#6b4438'))),
    ...every(1, 0, 5).map((i) => {
      const [x, across] = [i * 1.8 - 4.5, random.between(1.6, 3)];
      const isGear = i % 3 === 1;
      return at('decor', [x, 3.6 - Math.abs(x) * 0.6, random.between(-1, 1.5)], [across, across, isGear ? 0.5 : 1.4], {
        ...shaped(isGear ? 'gear' : 'box', SCRAP[random.below(SCRAP.length)]),
        yaw: random.between(-40, 40),
        roll: random.between(0, 90),
      });
    }),
  ];
}

/** One side of the yard, whose quay runs `length` along X and faces +Z. */
function side(length: number, hasFurnace: boolean, random: Random): Piece[] {
  const [left, right] = random.below(2) ? [-0.28, 0.28] : [0.28, -0.28];
  return [
    box('decor', around(0, length + 2), [MELT - YARD, 0], [-1, 0], SOOT),
    box('decor', around(0, length + 2), [0, 0.4], [-1.2, 0.2], SLATE),
    ...stand([left * length, 0, -5], 0, hasFurnace ? furnace() : crane()),
    ...stand([right * length, 0, -6], 0, scrapHeap(random)),
    ...stand([right * length * 0.6, 0, -20], 0, shed()),
    ...stand([left * length * 0.3, 0, -random.between(22, 34)], 0, chimney(random.between(20, 27))),
    ...stand([right * length * 2, 0, -random.between(10, 20)], 0, chimney(random.between(16, 24))),
  ];
}

/** Slag heaps and other works, far off. */
function horizon([x, y, z]: Triple, random: Random): Piece[] {
  return every(24, 0, 359).flatMap((yaw) => {
    const [way, far, high] = [direction(yaw), random.between(130, 170), random.between(14, 30)];
    const distant = made('matte', '#55405e', 0);
    return stand([x + way.x * far, y, z + way.z * far], yaw, [
      at('decor', [0, high / 2, 20], [high * 4, high, high * 3], shaped('cone', made('matte', '#6a4c68'))),
      box('decor', [8, 34], [0, high * 0.4], [-34, -24], distant),
      box('decor', [12, 14.4], [0, high * 1.1], [-30, -27.6], distant),
    ]);
  });
}

export function surroundings(bounds: Bounds, seed: number, isMolten: boolean): Piece[] {
  const random = new Random(seed);
  const [x, z] = [widened(bounds.x, POOL_MARGIN), widened(bounds.z, POOL_MARGIN)];
  const [wide, deep] = [widened(x, GROUND), widened(z, GROUND)];
  const ground = (xs: Span, zs: Span): Piece => box('decor', xs, [YARD - 1, YARD], zs, made('matte', '#5f4a4c', 0));
  const [outX, outZ] = [widened(x, 0.5), widened(z, 0.5)];
  return [
    ...(isMolten ? pool(x, z, random) : pond(x, z)),
    ...[0, 1].flatMap((end) => [ground(wide, [outZ[end], deep[end]]), ground([outX[end], wide[end]], outZ)]),
    ...stand([middle(x), YARD, z[1]], 180, side(extent(x), isMolten, random)),
    ...stand([middle(x), YARD, z[0]], 0, side(extent(x), isMolten, random)),
    ...stand([x[0], YARD + 0.01, middle(z)], 90, side(extent(z), false, random)),
    ...stand([x[1], YARD + 0.01, middle(z)], -90, side(extent(z), false, random)),
    ...horizon([middle(x), YARD, middle(z)], random),
  ];
}
