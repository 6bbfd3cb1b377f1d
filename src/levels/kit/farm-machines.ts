import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { at, box, every, made, shaped, type Extras, type Piece } from './boxes';
import { beam, STRAW } from './farm';
import { stand } from './frame';

// Scenery made of parented parts. Parts that look alike share a model, and so its draw calls.

const CREAM = made('paint', PALETTE.cream, 0);
export const PAINTED_WOOD = made('wood', PALETTE.cream, 0);
const ORANGE = made('paint', '#e8863c', 0);
const DARK = made('paint', PALETTE.charcoal, 0);
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

function on(name: string, look: Extras): Extras {
  return { ...look, parent: { name } };
}

/** Four braced legs, `foot` and `top` metres from the middle. */
function lattice(height: number, foot: number, top: number, look: Extras): Piece[] {
  const corner = (i: number, share: number): Triple => {
    const [x, z] = CORNERS[i % 4].map((side) => side * (foot + (top - foot) * share));
    return [x, height * share, z];
  };
  return [
    ...CORNERS.flatMap((_, i) => [
      beam(corner(i, 0), corner(i, 1), 0.24, look),
      ...every(1, 0, 3).map((bay) =>
        beam(corner(i + (bay % 2), bay / 4), corner(i + 1 - (bay % 2), (bay + 1) / 4), 0.13, look),
      ),
    ]),
    box('barrier', [-foot, foot], [0, height / 2], [-foot, foot]),
    box(
      'barrier',
      [-(foot + top) / 2, (foot + top) / 2],
      [height / 2, height + 1],
      [-(foot + top) / 2, (foot + top) / 2],
    ),
  ];
}

/** The head turns slowly, and is the parent of the spinning wheel and the tail. */
export function windPump(position: Triple, name: string): Piece[] {
  const sails = (roll: number, z: number): Piece =>
    at('decor', [0, 11.7, z], [6, 6, 0.3], { ...on(name, shaped('fan', CREAM)), roll, spin: [0, 0, 90] });
  return stand(position, 0, [
    ...lattice(11, 1.5, 0.4, CREAM),
    at('decor', [0, 11, 0], [1.7, 0.2, 1.7], DARK),
    at('decor', [0, 11.7, 0], [0.8, 0.9, 2.4], { ...made('paint', PALETTE.machine, 0.12), name, spin: [0, 5, 0] }),
    sails(0, -1.4),
    at('decor', [0, 11.7, 2.6], [2.2, 3, 0.12], { ...on(name, shaped('chevron', ORANGE)), yaw: 90, roll: 90 }),
    at('decor', [0, 5.6, 0], [0.14, 10, 0.14], { ...on(name, DARK), lift: { travel: [0, 0.7, 0], period: 2 } }),
    at('decor', [0, 0.7, 0], [0.9, 1.4, 0.9], shaped('cylinder', made('paint', PALETTE.machine, 0))),
  ]);
}

/** The cab rotates the jib, the trolley runs along the jib, and the hoist under the trolley raises a spinning bale. */
export function crane(position: Triple, name: string): Piece[] {
  const [trolley, hoist] = [`${name} trolley`, `${name} hoist`];
  const strut = (z: number, i: number): Piece =>
    at('decor', [0, 14.75, z], [0.2, 0.2, 2], { ...on(name, ORANGE), pitch: i % 2 ? 42 : -42 });
  return stand(position, 0, [
    at('block', [0, 0.4, 0], [3.2, 0.8, 3.2], made('concrete')),
    ...lattice(12, 0.9, 0.9, ORANGE),
    at('decor', [0, 13, 0], [2.4, 2, 2.6], { ...made('paint', PALETTE.cream, 0.2), name, spin: [0, -9, 0] }),
    at('decor', [0, 13.2, 0.5], [2.46, 0.8, 1.7], on(name, made('glow', '#ffc98a', 0))),
    ...[14.1, 15.4].map((y) => at('decor', [0, y, 4], [0.5, 0.26, 18], on(name, ORANGE))),
    ...every(1.5, -2.75, 12.25).map(strut),
    at('decor', [0, 14.3, -4.4], [1.6, 2.6, 1.8], on(name, DARK)),
    at('decor', [0, 13.75, 5], [1, 0.5, 1.3], {
      ...on(name, DARK),
      name: trolley,
      lift: { travel: [0, 0, 7], period: 14 },
    }),
    at('decor', [0, 10.7, 5], [0.1, 6, 0.1], {
      ...on(trolley, DARK),
      name: hoist,
      lift: { travel: [0, 1.6, 0], period: 7 },
    }),
    at('decor', [0, 7.1, 5], [2.2, 1.3, 1.5], { ...on(hoist, STRAW), spin: [0, 25, 0] }),
  ]);
}

/** A round pond, with ducks that circle a lily pad. */
export function pond(position: Triple, across: number, name: string): Piece[] {
  const duck = (yaw: number): Piece[] =>
    stand([0, 0, 0], yaw, [
      at('decor', [across * 0.27, 0.36, 0], [0.5, 0.36, 0.75], on(name, PAINTED_WOOD)),
      at('decor', [across * 0.27, 0.68, -0.28], [0.3, 0.32, 0.3], on(name, PAINTED_WOOD)),
    ]);
  return stand(position, 0, [
    at('block', [0, 0.1, 0], [across + 1.2, 0.2, across + 1.2], {
      ...made('matte', '#d8c4a0', 0),
      collider: { shape: 'cylinder' },
    }),
    at('decor', [0, 0.12, 0], [across, 0.22, across], shaped('cylinder', made('marking', '#3f8fb8', 0))),
    at('decor', [0, 0.24, 0], [1.2, 0.04, 1], shaped('cylinder', made('matte', '#6fae4f', 0))),
    at('decor', [0, 0.24, 0], [1, 1, 1], { renderable: null, name, spin: [0, 12, 0] }),
    ...[0, 28, 56].flatMap(duck),
  ]);
}
