import { PALETTE, type MaterialName } from '../../components/core/materials';
import { Random } from '../../math/random';
import { cos, sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { around, at, box, every, extent, made, shaped, type Extras, type Piece, type Span } from './boxes';
import { stand } from './frame';

/** A rectangle of ground. */
export interface GroundRectangle {
  x: Span;
  z: Span;
}

/** Pairs of stripe colours. They avoid the yellow that marks the route and the red that marks danger. */
export const CROPS = {
  lawn: ['#86b653', '#6fa349'],
  clover: ['#5d9e62', '#7fb56a'],
  stubble: ['#cdbd70', '#a89c54'],
  plough: ['#8c6c4a', '#70553e'],
  greens: ['#7fb04f', '#857048'],
  lavender: ['#7480c4', '#6f9a5c'],
  earth: ['#b0a584', '#a39878'],
} as const;

export const TEAL = made('wood', '#4fb0a0', 0.04);
export const WHITEWASH = made('paint', PALETTE.cream, 0.03);
export const TILES = made('paint', '#b0764e', 0.04);
const LEAVES = ['#6fae4f', '#8cb847', '#4f9a5a', '#c99a3f'];
const HILLS = ['#6f8468', '#7c8068', '#7a7488', '#647c74'];

export function turf({ x, z }: GroundRectangle, color: string, material: MaterialName = 'matte'): Piece {
  return box('decor', x, [-0.3, 0], z, made(material, color, 0));
}

/** Gives ground a texture, so that speed is visible from half a metre up. */
export function textured(material: MaterialName, ground: readonly Piece[]): Piece[] {
  return ground.map((piece) => ({ ...piece, renderable: { ...piece.renderable, material } }));
}

/** The land from a plot to the horizon. Like the hills it is slightly emissive, to imitate haze. */
export function farLand(plot: GroundRectangle, width: number): Piece[] {
  return surround(plot, width).map((part) => turf(part, '#747f54', 'marking'));
}

/** Equal parts of a span, each about `length` metres long. */
export function split(span: Span, length: number): Span[] {
  const count = Math.max(1, Math.round(extent(span) / length));
  const edge = (i: number): number => span[0] + ((span[1] - span[0]) * i) / count;
  return every(1, 0, count - 1).map((i) => [edge(i), edge(i + 1)]);
}

/** Stripes `width` metres wide that run `along` an axis, in pieces of `run` metres: shorter ones bake finer shadows. */
export function stripes(
  plot: GroundRectangle,
  along: 'x' | 'z',
  width: number,
  colors: readonly string[],
  run = 30,
): Piece[] {
  return split(plot[along === 'x' ? 'z' : 'x'], width).flatMap((across, i) =>
    split(plot[along], run).map((length) =>
      turf(along === 'x' ? { x: length, z: across } : { x: across, z: length }, colors[i % colors.length]),
    ),
  );
}

/** The eight plots that frame one, `width` metres wide. */
export function surround({ x, z }: GroundRectangle, width: number): GroundRectangle[] {
  const thirds = ([from, to]: Span): Span[] => [
    [from - width, from],
    [from, to],
    [to, to + width],
  ];
  return thirds(x).flatMap((xs, i) => thirds(z).flatMap((zs, j) => (i === 1 && j === 1 ? [] : [{ x: xs, z: zs }])));
}

export function grown({ x, z }: GroundRectangle, by: number): GroundRectangle {
  return { x: [x[0] - by, x[1] + by], z: [z[0] - by, z[1] + by] };
}

/** The solid ground, and invisible walls and a ceiling that keep a flying player over a plot. */
export function bounds(plot: GroundRectangle, height: number): Piece[] {
  const all = grown(plot, 4);
  return [
    box('barrier', all.x, [-2, 0], all.z),
    box('barrier', all.x, [height, height + 4], all.z),
    ...surround(plot, 4).map(({ x, z }) => box('barrier', x, [0, height], z)),
  ];
}

export function tree(x: number, z: number, height: number, tone: number): Piece[] {
  const [look, width] = [shaped('tree', made('matte', LEAVES[tone % LEAVES.length])), height * 0.72];
  return [
    at('decor', [x, height / 2 - 0.1, z], [width, height, width], { ...look, yaw: tone * 67 }),
    at('barrier', [x, height * 0.2, z], [width * 0.14, height * 0.4, width * 0.14]),
    at('barrier', [x, height * 0.6, z], [width * 0.8, height * 0.55, width * 0.8], { collider: { shape: 'cylinder' } }),
  ];
}

/** A ring of hills whose feet are `away` metres from a centre. They are low under the sun, so that it shows. */
export function hills([x, , z]: Triple, away: number, seed: number): Piece[] {
  const random = new Random(seed);
  return every(30, 5, 335).map((bearing, i) => {
    const width = away * random.between(1.1, 1.5);
    const height = away * random.between(0.26, 0.5) * (bearing < 80 ? 0.6 : 1);
    const far = away + width / 2 + (i % 2) * away * 0.25;
    const look = shaped('ball', made('marking', HILLS[i % HILLS.length]));
    return at('decor', [x + far * sin(bearing), -height * 0.1, z + far * cos(bearing)], [width, height, width], look);
  });
}

/** Two slopes whose ridge runs along Z, with their eaves at `height`. */
export function roof(prefab: 'block' | 'decor', width: number, length: number, height: number, look: Extras): Piece[] {
  const slope = width / 2 / cos(32);
  return [-1, 1].map((side) =>
    at(prefab, [(side * width) / 4, height + (slope * sin(32)) / 2, 0], [slope + 0.15, 0.3, length], {
      ...look,
      roll: -side * 32,
    }),
  );
}

/** A cottage with its lights on. A box on its edge makes the gable. */
export function cottage(position: Triple, yaw: number, color: string, height = 4.5): Piece[] {
  const [wall, slate] = [made('matte', color, 0), made('matte', '#a65a44', 0)];
  return stand(position, yaw, [
    box('decor', [-3.5, 3.5], [0, height], [-4, 4], wall),
    at('decor', [0, height, 0], [4.9, 4.9, 7.9], { ...wall, roll: 45 }),
    ...[-1, 1].map((side) => at('decor', [side * 2, height + 1.6, 0], [5.9, 0.35, 9], { ...slate, roll: -side * 45 })),
    ...[-1.6, 1.6].map((x) =>
      box('decor', around(x, 1.3), around(height - 1.7, 1.5), [4, 4.1], made('glow', '#ffc98a', 0)),
    ),
  ]);
}

export function balloon([x, y, z]: Triple, name: string, color: string): Piece[] {
  const aboard = { parent: { name } };
  return [
    at('decor', [x, y, z], [9, 10, 9], {
      ...shaped('ball', made('matte', color)),
      name,
      lift: { travel: [5, 4, 0], period: 40 },
    }),
    at('decor', [x, y - 5, z], [6, 3.2, 6], { ...shaped('cone', made('matte', PALETTE.cream)), roll: 180, ...aboard }),
    at('decor', [x, y - 7.2, z], [1.5, 1.2, 1.5], { ...made('matte', '#8c603e', 0), ...aboard }),
  ];
}
