import { PALETTE } from '../../components/core/materials';
import { yawOf } from '../../math/heading';
import { distance, fromTriple, mix, subtract, toTriple, type Triple } from '../../math/vector';
import { around, at, box, every, made, shaped, type Extras, type Piece } from './boxes';
import { roof, split, TEAL, TILES, WHITEWASH, type GroundRectangle } from './country';
import { stand } from './frame';
import { IRON, rod } from './props';
import { board } from './signage';

export const STRAW = made('card', '#e8cc78', 0.09);
export const OAK = made('wood', '#a8744a', 0.03);
const BULBS = ['#ffb85c', '#ff9a70', '#ffcf8a', '#5fd8c0'];

/** A square bar between two points: a third of a rod's triangles. */
export function beam(from: Triple, to: Triple, thickness: number, look: Extras): Piece {
  return { ...rod(from, to, thickness, look), ...look };
}

/** A white fence between two points on the ground. */
export function fence([x0, z0]: readonly [number, number], [x1, z1]: readonly [number, number]): Piece[] {
  const [from, to] = [fromTriple([x0, 0, z0]), fromTriple([x1, 0, z1])];
  const length = distance(from, to);
  const posts = Math.round(length / 2.6);
  return stand([x0, 0, z0], yawOf(subtract(to, from)), [
    box('barrier', [-0.1, 0.1], [0, 1.1], [-0.1, length + 0.1]),
    ...[0.42, 0.85].map((y) => box('decor', [-0.04, 0.04], around(y, 0.16), [0, length], WHITEWASH)),
    ...every(1, 0, posts).map((i) => at('decor', [0, 0.56, (length * i) / posts], [0.2, 1.12, 0.2], WHITEWASH)),
  ]);
}

/** A clipped hedge just outside a plot, in lengths of about `run` metres, with a gateway `gap` wide at each end. */
export function hedge({ x, z }: GroundRectangle, run: number, gap: number): Piece[] {
  const length = (xs: GroundRectangle['x'], zs: GroundRectangle['z'], i: number): Piece =>
    box('block', xs, [-0.3, i % 2 ? 1.5 : 1.8], zs, made('matte', i % 2 ? '#68a656' : '#559856', 0.09));
  const ends = [...split([x[0] - 1.4, -gap / 2], run), ...split([gap / 2, x[1] + 1.4], run)];
  return [
    ...[x[0] - 0.7, x[1] + 0.7].flatMap((edge) => split(z, run).map((zs, i) => length(around(edge, 1.4), zs, i))),
    ...[z[0] - 0.7, z[1] + 0.7].flatMap((edge) => ends.map((xs, i) => length(xs, around(edge, 1.4), i))),
  ];
}

/** Bulbs on a wire that sags between two points. */
export function stringLights(from: Triple, to: Triple): Piece[] {
  const [start, end] = [fromTriple(from), fromTriple(to)];
  const span = distance(start, end);
  const point = (t: number, drop = 0): Triple => {
    const { x, y, z } = mix(start, end, t);
    return toTriple({ x, y: y - span * 0.28 * t * (1 - t) - drop, z });
  };
  const bulbs = Math.round(span / 1.5);
  return [
    ...[0, 0.25, 0.5, 0.75].map((t) => beam(point(t), point(t + 0.25), 0.04, made('matte', PALETTE.charcoal, 0))),
    ...every(1, 1, bulbs - 1).map((i) =>
      at('decor', point(i / bulbs, 0.1), [0.2, 0.24, 0.2], { ...made('glow', BULBS[i % BULBS.length], 0), yaw: 45 }),
    ),
  ];
}

export function lanternPost(x: number, z: number, height = 4.6): Piece[] {
  return [
    at('block', [x, height / 2, z], [0.22, height, 0.22], OAK),
    at('decor', [x, height + 0.22, z], [0.36, 0.44, 0.36], made('glow', '#ffc98a', 0)),
    at('decor', [x, height + 0.5, z], [0.54, 0.12, 0.54], IRON),
  ];
}

/** A ranch gateway that is read from -Z. */
export function gateway(position: Triple, width: number, text: string): Piece[] {
  return stand(position, 0, [
    ...[-1, 1].flatMap((side) => [
      at('block', [(side * width) / 2, 2.5, 0], [0.45, 5, 0.45], OAK),
      at('block', [(side * width) / 2, 0.4, 0], [0.8, 0.8, 0.8], made('brick')),
      beam([(side * width) / 2, 3.6, 0], [side * (width / 2 - 1.1), 4.7, 0], 0.22, OAK),
    ]),
    at('block', [0, 4.8, 0], [width + 1.6, 0.4, 0.55], TEAL),
    ...board(text, [0, 4.85, -0.28], 180, [4.4, 0.95], 'wayOn'),
  ]);
}

export function roundBale(x: number, z: number, yaw: number): Piece[] {
  const lying = { yaw, pitch: 90 };
  return [
    at('barrier', [x, 0.8, z], [1.5, 1.6, 1.5], { yaw }),
    at('decor', [x, 0.83, z], [1.7, 1.5, 1.7], { ...shaped('cylinder', made('card', '#e8cc78', 0)), ...lying }),
    at('decor', [x, 0.83, z], [1.74, 0.3, 1.74], { ...shaped('cylinder', made('matte', '#4f9a8a', 0)), ...lying }),
  ];
}

/** Square bales, stepped, with `base` in the bottom row. */
export function haystack(position: Triple, yaw: number, base: number): Piece[] {
  const row = (level: number): Piece[] =>
    every(1, 0, base - level - 1).map((i) =>
      at('block', [(i - (base - level - 1) / 2) * 1.45, 0.4 + level * 0.8, 0], [1.4, 0.8, 1.1], STRAW),
    );
  return stand(position, yaw, every(1, 0, base - 1).flatMap(row));
}

/** A hay cart on tall wheels, with room to fly underneath. */
export function cart(position: Triple, yaw: number): Piece[] {
  return stand(position, yaw, [
    box('block', [-1.4, 1.4], [1.4, 2.05], [-2.3, 2.3], TEAL),
    box('block', [-1.15, 1.15], [2.05, 2.8], [-2, 1.2], STRAW),
    box('decor', [-0.7, 0.7], [2.8, 3.4], [-1.6, 0], STRAW),
    ...[-1.55, 1.55].flatMap((x) => [
      box('barrier', around(x, 0.24), [0, 2], [-1.7, 0.3]),
      rod([x - 0.1, 1.1, -0.7], [x + 0.1, 1.1, -0.7], 2.2, made('paint', PALETTE.charcoal, 0)),
      rod([x - 0.13, 1.1, -0.7], [x + 0.13, 1.1, -0.7], 1.7, made('wood', '#c8a878', 0)),
      at('block', [x * 0.8, 0.7, 2.1], [0.2, 1.4, 0.2], OAK),
    ]),
  ]);
}

/** A silo, 5 m across. */
export function silo(x: number, z: number, height: number): Piece[] {
  return [
    at('block', [x, height / 2, z], [5, height, 5], {
      ...made('paint', PALETTE.cream, 0),
      collider: { shape: 'cylinder' },
    }),
    at('decor', [x, height * 0.72, z], [5.1, 1, 5.1], shaped('cylinder', made('paint', '#4fb0a0', 0))),
    at('decor', [x, height + 1.1, z], [5.8, 2.2, 5.8], shaped('cone', TILES)),
  ];
}

/** A barn 14 m wide and 12 m long, open at both ends and through the middle of each side. `hatches` opens its gables too. */
export function barn(position: Triple, hatches = false): Piece[] {
  const closed = (z: number): Piece[] => [
    box('block', [-4.6, 4.6], [4.3, 5.7], around(z, 0.32), TEAL),
    box('block', [-2.3, 2.3], [5.7, 7.2], around(z, 0.32), TEAL),
  ];
  const opened = (z: number): Piece[] => [
    ...[-1, 1].map((side) => box('block', [side * 1.5, side * 4.6], [4.3, 5.7], around(z, 0.32), TEAL)),
    ...[-1, 1].map((side) => box('block', [side * 1.5, side * 2.8], [5.7, 6.5], around(z, 0.32), TEAL)),
    box('block', [-1.8, 1.8], [6.5, 7.4], around(z, 0.32), TEAL),
  ];
  const porthole = (z: number): Piece[] => [
    rod([0, 6.1, z - 0.22], [0, 6.1, z + 0.22], 1.9, made('paint', PALETTE.cream, 0)),
    rod([0, 6.1, z - 0.26], [0, 6.1, z + 0.26], 1.4, made('glow', '#ffb86b', 0)),
  ];
  const gable = (z: number): Piece[] => [
    ...[-1, 1].flatMap((side) => [
      box('block', [side * 3.6, side * 7], [0, 4], around(z, 0.3), TEAL),
      ...[3.6, 7].map((x) => box('decor', around(side * x, 0.4), [0, 4], around(z, 0.46), WHITEWASH)),
      beam([side * 3.7, 0.2, z], [side * 6.9, 3.9, z], 0.38, WHITEWASH),
      beam([side * 6.9, 0.2, z], [side * 3.7, 3.9, z], 0.36, WHITEWASH),
      // Boards that follow the roof close the gable.
      at('block', [side * 3.1, 5.95, z], [7.4, 1.3, 0.26 + side * 0.01], { ...TEAL, roll: -side * 32 }),
    ]),
    ...(hatches ? opened(z) : closed(z)),
    box('block', [-7.2, 7.2], [3.95, 4.4], around(z, 0.5), WHITEWASH),
    ...(hatches ? [] : porthole(z)),
  ];
  return stand(position, 0, [
    ...[-6, 6].flatMap(gable),
    ...[-7, 7].flatMap((x) => [
      ...[-4.2, 4.2].map((z) => box('block', around(x, 0.3), [0, 4], around(z, 3.4), TEAL)),
      ...[-2.5, 2.5].map((z) => box('decor', around(x, 0.44), [0, 4], around(z, 0.36), WHITEWASH)),
      box('block', around(x, 0.46), [3.9, 4.35], [-5.8, 5.8], WHITEWASH),
    ]),
    box('decor', [-6.9, 6.9], [0, 0.015], [-5.9, 5.9], made('wood', '#b89468', 0)),
    ...roof('block', 16, 13.6, 3.85, TILES),
    box('decor', [-0.3, 0.3], [8.8, 9.15], [-6.9, 6.9], WHITEWASH),
    ...haystack([-4.9, 0, 5.1], 0, 2),
    ...haystack([4.9, 0, -5.1], 0, 2),
    ...stringLights([-6.8, 4.2, -5.5], [6.8, 4.2, 5.5]),
    ...stringLights([6.8, 4.2, -5.5], [-6.8, 4.2, 5.5]),
    { prefab: 'lamp', position: [0, 3.4, 0], lamp: { color: '#ffc27a', intensity: 2.2, range: 12 } },
  ]);
}
