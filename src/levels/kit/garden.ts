import { PALETTE } from '../../components/core/materials';
import { cos, sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { around, at, box, every, made, shaped, type Extras, type Piece } from './boxes';
import { beam, OAK } from './farm';
import { stand } from './frame';
import { IRON, rod } from './props';
import { stencil } from './signage';

export const LEAVES = ['#58984a', '#74a848', '#448a58', '#8aac48'];
export const BLOSSOM = '#f2a9c4';
export const COPPER = '#d08a3c';
export const RUST = made('paint', '#a85a36', 0);
const TERRACOTTA = made('matte', '#c8744c', 0);
const POST = made('paint', '#3f7a6c', 0);
const STONE = '#989488';

/** Makes pieces turn transparent when they block the view, instead of moving the camera. */
export function seeThrough(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece) => ({ ...piece, slight: {} }));
}

/** A plant or stone that is not solid, with the fraction `sunk` of its height below the point. */
export function groundDecor(
  shape: 'oak' | 'poplar' | 'bush' | 'reeds' | 'boulder',
  [x, y, z]: Triple,
  [width, height]: readonly [number, number],
  color: string,
  sunk = 0.03,
): Piece {
  const look = shaped(shape, made('matte', color));
  return at('decor', [x, y + height * (0.5 - sunk), z], [width, height, width], {
    ...look,
    yaw: (x * 47 + z * 83) % 360,
  });
}

export function tallTree(shape: 'oak' | 'poplar', [x, y, z]: Triple, height: number, color: string): Piece[] {
  const [width, girth] = shape === 'oak' ? [height * 0.95, height * 0.1] : [height * 0.34, height * 0.06];
  return seeThrough([
    groundDecor(shape, [x, y, z], [width, height], color),
    at('barrier', [x, y + height * 0.2, z], [girth, height * 0.5, girth], { collider: { shape: 'cylinder' } }),
  ]);
}

export function shrub(position: Triple, width: number, color: string): Piece {
  return { ...groundDecor('bush', position, [width, width * 0.8], color, 0.22), slight: {} };
}

export function rock([x, y, z]: Triple, width: number): Piece[] {
  const core = at('barrier', [x, y, z], [width * 0.75, width * 0.75, width * 0.75], {
    collider: { shape: 'cylinder' },
  });
  return seeThrough([
    groundDecor('boulder', [x, y, z], [width, width * 0.7], STONE, 0.3),
    ...(width > 1 ? [core] : []),
  ]);
}

export function flowerpot([x, y, z]: Triple, width: number, color: string): Piece[] {
  return [
    at('decor', [x, y + width * 0.35, z], [width * 0.7, width * 0.7, width * 0.7], shaped('cylinder', TERRACOTTA)),
    groundDecor('bush', [x, y + width * 0.55, z], [width * 1.25, width * 1.1], color),
  ];
}

/** A post with a board for each place, pointing left (-1) or right (1) as read from +Z. It is lettered on both sides. */
export function fingerpost(position: Triple, yaw: number, places: Readonly<Record<string, -1 | 1>>): Piece[] {
  const finger = ([place, way]: [string, number], i: number): Piece[] => {
    const [x, y] = [way * 0.95, 2.1 - i * 0.46];
    return [
      at('decor', [x, y, 0], [1.75, 0.38, 0.08], POST),
      at('decor', [way * 1.825, y, 0], [0.27, 0.27, 0.075], { ...made('marking', PALETTE.wayOn, 0), roll: 45 }),
      ...[-1, 1].map((side) => stencil(place, [x, y, side * 0.05], 90 - side * 90, [1.5, 0.28], PALETTE.cream)),
    ];
  };
  const post = at('block', [0, 1.1, 0], [0.16, 2.6, 0.16], OAK);
  return seeThrough(stand(position, yaw, [post, ...Object.entries(places).flatMap(finger)]));
}

export function lantern([x, y, z]: Triple): Piece[] {
  return seeThrough([
    at('block', [x, y + 1.2, z], [0.12, 2.8, 0.12], POST),
    at('decor', [x, y + 2.75, z], [0.26, 0.34, 0.26], made('glow', '#ffa840', 0)),
    at('decor', [x, y + 3.02, z], [0.52, 0.22, 0.52], shaped('cone', POST)),
    { prefab: 'lamp', position: [x, y + 2.4, z], lamp: { color: '#ffc27a', intensity: 0.9, range: 5 } },
  ]);
}

/** Pennants on a line that sags between two points. */
export function bunting(from: Triple, to: Triple, yaw: number, count: number): Piece[] {
  const colors = ['#f08a6b', PALETTE.cream, '#4fb0a0', '#f2a9c4'];
  const point = (t: number, drop = 0): Triple => {
    const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * t);
    return [x, y - count * 0.16 * t * (1 - t) - drop, z];
  };
  return [
    ...every(0.25, 0, 0.75).map((t) => beam(point(t), point(t + 0.25), 0.03, made('matte', PALETTE.cream, 0))),
    ...every(1, 1, count - 1).map((i) =>
      at('decor', point(i / count, 0.2), [0.36, 0.42, 0.03], {
        ...shaped('cone', made('matte', colors[i % colors.length])),
        yaw,
        roll: 180,
      }),
    ),
  ];
}

function wheel(x: number, z: number, across: number, hub: Extras): Piece[] {
  return [
    rod([x - 0.16, across / 2, z], [x + 0.16, across / 2, z], across, made('paint', '#3c3a3c', 0)),
    rod([x - 0.19, across / 2, z], [x + 0.19, across / 2, z], across * 0.6, hub),
  ];
}

/** A traction engine that has not moved in years, with a bush in its cab. It is 4 m long, along Z. */
export function derelictEngine(position: Triple, yaw: number): Piece[] {
  const faded = made('paint', '#5f9a8c', 0);
  return stand(position, yaw, [
    box('barrier', [-1, 1], [0, 1.9], [-1.9, 1.9]),
    rod([0, 1.25, -0.4], [0, 1.25, 1.9], 1.15, RUST),
    ...[0.2, 1.1, 1.9].map((z) => rod([0, 1.25, z - 0.06], [0, 1.25, z + 0.06], 1.24, faded)),
    rod([0, 1.7, 1.5], [0.1, 3, 1.55], 0.32, made('paint', '#4a3c38', 0)),
    box('decor', [-0.7, 0.7], [0.5, 1.6], [-1.9, -0.4], faded),
    ...[-0.62, 0.62].flatMap((x) =>
      [-1.8, -0.5].map((z) => box('decor', around(x, 0.08), [1.6, 2.8], around(z, 0.08), RUST)),
    ),
    at('decor', [0, 2.82, -1.1], [1.7, 0.1, 2], { ...RUST, roll: 4 }),
    ...[-1, 1].flatMap((side) => [...wheel(side * 0.9, -1.1, 1.8, RUST), ...wheel(side * 0.75, 1.3, 1, faded)]),
    groundDecor('bush', [0, 1.4, -1.2], [1.7, 1.2], LEAVES[1]),
  ]);
}

export function barrow(position: Triple, yaw: number): Piece[] {
  return stand(position, yaw, [
    box('block', [-0.4, 0.4], [0.35, 0.7], [-0.55, 0.55], made('paint', '#4fb0a0', 0.05)),
    rod([-0.06, 0.22, 0.7], [0.06, 0.22, 0.7], 0.44, IRON),
    ...[-0.3, 0.3].flatMap((x) => [
      beam([x * 0.3, 0.22, 0.7], [x, 0.6, -1.2], 0.06, OAK),
      beam([x, 0, -0.5], [x, 0.4, -0.4], 0.06, OAK),
    ]),
    groundDecor('bush', [0, 0.55, 0], [0.95, 0.55], BLOSSOM),
  ]);
}

export function roses([x, y, z]: Triple): Piece[] {
  const bloom = (bearing: number, i: number): Piece =>
    groundDecor(
      'bush',
      [x + 0.62 * sin(bearing), y + 0.5 + (i % 2) * 0.25, z + 0.62 * cos(bearing)],
      [0.3, 0.26],
      BLOSSOM,
    );
  return [shrub([x, y, z], 1.6, LEAVES[2]), ...seeThrough(every(72, 0, 288).map(bloom))];
}

/** A raised bed, 5 m long along X, with a row of something round in it. */
export function vegetableBed(position: Triple, color: string): Piece[] {
  return stand(position, 0, [
    box('block', [-2.5, 2.5], [-0.1, 0.25], [-0.45, 0.45], OAK),
    box('decor', [-2.4, 2.4], [0.2, 0.27], [-0.36, 0.36], made('matte', '#5c4632', 0)),
    ...every(0.8, -2, 2).map((x) => groundDecor('bush', [x, 0.22, 0], [0.6, 0.48], color)),
  ]);
}

export function beehive(position: Triple): Piece[] {
  return seeThrough(
    stand(position, -60, [
      at('block', [0, 0.4, 0], [0.7, 1.2, 0.7], made('wood', '#fff4dc', 0)),
      at('decor', [0, 1.05, 0], [0.9, 0.12, 0.9], POST),
      at('decor', [0, 0.25, 0.36], [0.36, 0.06, 0.04], IRON),
    ]),
  );
}
