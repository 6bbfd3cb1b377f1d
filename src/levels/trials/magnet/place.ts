// A foundry yard at dusk: brick piers that stand in a pool of molten metal, or in a quenching pond.
import { PALETTE } from '../../../components/core/materials';
import type { EnvironmentValues } from '../../../document/environment';
import type { Condition } from '../../../ecs/condition';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, extent, made, middle, type Extras, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { IRON, rod, STEEL } from '../../kit/props';
import { board } from '../../kit/signage';
import { doorway, exit, put } from '../parts';
import { trialsIn, widened } from '../trial';
import { BRICK, COPING, FRAME, LAMPLIGHT, PAVING, SOOT, WAY_ON } from './colours';
import { MELT, surroundings } from './scenery';

export const RAIL_TOP = MELT + 0.18;

const scene: EnvironmentValues = {
  sky: { zenith: '#2c2a6a', horizon: '#e8806a', ground: '#6a4a58', clouds: 0.45, stars: 0.3 },
  sun: { yaw: 140, pitch: 24, color: '#ffdcc0', intensity: 1.05 },
  ambient: { above: '#b4b4ec', below: '#f4b890', intensity: 1 },
  camera: { fov: 62 },
  scenery: { coarse: true },
  soundtrack: { music: 'foundry', ambience: 'factory' },
};

/** Earlier and later light, for a trial to use in place of dusk. */
export const AFTERNOON: EnvironmentValues = {
  sky: { zenith: '#4a72c8', horizon: '#ffcf9a', ground: '#a88070', clouds: 0.55 },
  sun: { yaw: -130, pitch: 38, color: '#fff0d8', intensity: 1.1 },
};
export const NIGHTFALL: EnvironmentValues = {
  sky: { zenith: '#10163c', horizon: '#58508e', ground: '#38324e', clouds: 0.2, stars: 1 },
  sun: { yaw: -110, pitch: 40, color: '#dce4ff', intensity: 0.95 },
  ambient: { above: '#a8b4f0', below: '#a898b0', intensity: 0.95 },
};

export const trial = trialsIn({
  scene,
  fall: { height: MELT + 0.2, cause: 'Pine does not cast well.' },
  surroundings: (bounds, seed) => surroundings(bounds, seed, true),
});

export const pondTrial = trialsIn({
  scene,
  fall: { height: MELT + 0.2, cause: 'Quenched.' },
  surroundings: (bounds, seed) => surroundings(bounds, seed, false),
});

/** A paved brick pier. Its first piece is the solid one, and takes the `extras`. */
export function deck(x: Span, z: Span, top = 0, extras: Extras = {}): Piece[] {
  const band = (y: Span, by: number, look: Extras): Piece => box('decor', widened(x, by), y, widened(z, by), look);
  return [
    box('block', x, [MELT, top], z, { ...BRICK, faces: { top: { material: 'concrete', color: PAVING } }, ...extras }),
    band([top - 0.45, top - 0.02], 0.1, COPING),
    band([MELT, Math.min(MELT + 1.2, top - 0.5)], 0.2, SOOT),
  ];
}

/** The player, on a landing from which the whole trial can be seen. */
export function landing(x: number, z: number, yaw: number, pitch: number, floor = 0): Piece[] {
  // A camera that looks level is low, and would lose the player behind a higher landing.
  const top = floor + (pitch < -12 ? 1.3 : 0.6);
  return [
    put('magnet-cube', [x, top, z], { name: 'player', yaw, pitch }),
    box('block', around(x, 2.4), [MELT, top - 0.35], around(z, 2.4), BRICK),
    box('block', around(x, 2.6), [top - 0.35, top], around(z, 2.6), {
      ...FRAME,
      faces: { top: { material: 'tread' } },
    }),
  ];
}

/** A low wall, which keeps a ball in and can be hopped. */
export function parapet(x: Span, z: Span, floor = 0): Piece[] {
  return [
    box('block', x, [floor, floor + 0.6], z, BRICK),
    box('block', widened(x, 0.06), [floor + 0.6, floor + 0.75], widened(z, 0.06), COPING),
  ];
}

export function lampPost(foot: Triple): Piece[] {
  return stand(foot, 0, [
    at('block', [0, 1.5, 0], [0.18, 3, 0.18], IRON),
    at('decor', [0, 0.2, 0], [0.45, 0.4, 0.45], IRON),
    at('decor', [0, 3.2, 0], [0.42, 0.5, 0.42], LAMPLIGHT),
    at('decor', [0, 3.5, 0], [0.66, 0.14, 0.66], IRON),
    { prefab: 'lamp', position: [0, 2.8, 0], lamp: { color: '#ffd9a0', range: 7, intensity: 0.8 } },
  ]);
}

/** A pair of rails along Z. They are awash, so that wheels can use them and the player cannot. */
export function track(gauge: number, z: Span): Piece[] {
  return [
    ...around(0, gauge).map((x) =>
      box('block', around(x, 0.3), [MELT - 1, RAIL_TOP], z, { ...STEEL, collider: { friction: 2 } }),
    ),
    ...every(1.4, z[0] + 0.5, z[1] - 0.5).map((each) =>
      box(
        'decor',
        around(0, gauge + 1.4),
        [MELT - 0.2, RAIL_TOP - 0.05],
        around(each, 0.5),
        made('paint', PALETTE.charcoal, 0),
      ),
    ),
  ];
}

/** Framed glass across the way, at `z`. */
export function screen(x: Span, y: Span, z: number): Piece[] {
  const bar = (xs: Span, ys: Span): Piece => box('decor', xs, ys, around(z, 0.3), IRON);
  return [
    box('pane', x, y, around(z, 0.24), { pane: { tint: '#d8f0e0', opacity: 0.18 }, slight: {} }),
    ...[x[0] + 0.08, x[1] - 0.08].map((edge) => bar(around(edge, 0.18), y)),
    ...[y[0] + 0.08, y[1] - 0.08].map((edge) => bar(widened(x, -0.17), around(edge, 0.18))),
  ];
}

/** A lattice mast that stands in the pool. */
function mast(x: number, z: number, top: number): Piece[] {
  const [foot, half] = [MELT + 1.6, 0.45];
  const bays = Math.round((top - foot) / 1.7);
  const height = (bay: number): number => foot + ((top - foot) * bay) / bays;
  return stand([x, 0, z], 0, [
    box('block', around(0, 1.8), [MELT, foot], around(0, 1.8), SOOT),
    box('barrier', around(0, 1.1), [foot, top], around(0, 0.4), { slight: {} }),
    ...[-half, half].map((side) => box('decor', around(side, 0.24), [foot, top], around(0, 0.5), FRAME)),
    ...every(1, 0, bays - 1).map((bay) => {
      const side = bay % 2 ? half : -half;
      return rod([side, height(bay), 0], [-side, height(bay + 1), 0], 0.18, made('paint', '#2f6a5a', 0));
    }),
  ]);
}

/** A beam on two masts, across the way at `z`. */
export function gantry(x: Span, underside: number, z: number): Piece[] {
  return [
    ...x.flatMap((each) => mast(each, z, underside)),
    at('block', [middle(x), underside + 0.3, z], [extent(x) + 1.6, 0.6, 0.7], { ...FRAME, slight: {} }),
  ];
}

/** A beam from a mast at the first end of `x`, which leaves the view from the other end clear. */
export function jib([from, to]: Span, underside: number, z: number): Piece[] {
  const tail = from + Math.sign(from - to) * 1.6;
  return [
    ...mast(from, z, underside),
    box('block', [tail, to], [underside, underside + 0.6], around(z, 0.7), { ...FRAME, slight: {} }),
    at('decor', [tail, underside + 0.1, z], [1, 1.4, 1.1], COPING),
  ];
}

/** Two lines on a board that faces `yaw`, on posts that stand in the pool. */
export function notice(text: string, [x, y, z]: Triple, yaw: number): Piece[] {
  return stand([x, 0, z], yaw, [
    ...around(0, 4).map((side) => box('decor', around(side, 0.2), [MELT, y], [-0.2, 0], IRON)),
    ...board(text, [0, y, 0], 0, [5.4, 1.7], 'light'),
  ]);
}

export const wayOutSign = (height: number, z: number): Piece[] =>
  board('WAY OUT', [0, height, z], 180, [3.8, 1.1], 'wayOn');

/** The goal, under a lit arch that faces -Z. */
export function wayOut(foot: Triple): Piece[] {
  const posts = [-1.7, 1.7].map((x) => box('decor', around(x, 0.24), [0, 2.7], around(0.5, 0.24), WAY_ON));
  return [...stand(foot, 0, [...posts, ...wayOutSign(3.2, 0.55)]), ...exit(foot)];
}

/** The goal in a glass booth, 3.6 m square, whose door faces -Z and opens while `when` holds. */
export function booth(foot: Triple, when: Condition): Piece[] {
  const wall = screen([-1.8, 1.8], [0, 3.3], 1.8);
  return [
    ...stand(foot, 0, [
      ...[0, 90, -90].flatMap((yaw) => stand([0, 0, 0], yaw, wall)),
      ...doorway(when, [0, 0, -1.8]),
      ...wayOutSign(3.85, -1.8),
      box('pane', [-1.8, 1.8], [3.2, 3.3], [-1.8, 1.8], { pane: { tint: '#d8f0e0', opacity: 0.18 }, slight: {} }),
    ]),
    ...exit(foot),
  ];
}
