// A flooded sandstone quarry at midday, and what its trials are built of.
import { PALETTE } from '../../../components/core/materials';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, extent, made, type Extras, type Piece, type Span } from '../../kit/boxes';
import { groundDecor, LEAVES, seeThrough } from '../../kit/garden';
import { stand } from '../../kit/frame';
import { board } from '../../kit/signage';
import { exit, slope } from '../parts';
import { trialsIn, widened } from '../trial';
import { BEDS, quarry, TIMBER, WATER_LEVEL } from './scenery';

export const SUN = { yaw: 140, pitch: 50, color: '#ffe6bd', intensity: 1.05 };

export const trial = trialsIn({
  scene: {
    sky: { zenith: '#2f86ec', horizon: '#d9f0f2', ground: '#b9cfa6', clouds: 0.6 },
    sun: SUN,
    ambient: { above: '#c6dcf4', below: '#e0c4a0', intensity: 1 },
    scenery: { coarse: true },
    soundtrack: { music: 'quarry', ambience: 'field' },
  },
  fall: { height: WATER_LEVEL - 0.4, cause: 'Splash. Lovely colour, though.' },
  surroundings: quarry,
});

export const PLANK = made('wood', '#b98552');
export const PAINTED = made('wood', PALETTE.machine, 0.05);
const MASONRY = made('brick', '#e9b47c');
const WEATHERED = made('tread', '#6f9894', 0.08);
const PAVING = made('concrete', '#eee2c8', 0.08);

/** In metres: the bottom of whatever stands in the water, and the thickness of a deck's paving and of a bed of rock. */
const [BED, PAVED, LAYER] = [WATER_LEVEL - 1.5, 0.35, 1.3];

/** A ramp starts this many metres below its platform, or the cube catches on its top edge. */
export const LIP = 0.06;

function spanOf(each: Span | number): Span {
  return typeof each === 'number' ? [each, each] : each;
}

/** Only a skin, so that a deck is one solid. */
function facing(x: Span, y: Span, z: Span, look: Extras): Piece {
  return box('decor', widened(x, 0.04), y, widened(z, 0.04), look);
}

/** A paved stack of sandstone beds. It stands in the water, unless it is given a `base`. */
export function deck(x: Span, z: Span, top = 0, base = BED, surface = PAVING): Piece[] {
  const beds = every(LAYER, 0, top - PAVED - base - 0.01).map((depth, i) => {
    const upper = top - PAVED - depth;
    return facing(x, [Math.max(base, upper - LAYER), upper], z, made('matte', BEDS[i % 3], 0.08));
  });
  return [box('block', x, [base, top], z, surface), ...beds];
}

/**
 * A square start platform whose top is at `top`, with a ramp of `run` metres down to height 0 along `yaw`. The ramp keeps
 * the player far enough off for the camera to clear the platform.
 */
export function podium([x, top, z]: Triple, yaw: number, run: number): Piece[] {
  const side: Span = [-1.3, 1.3];
  const ramp = (drop: number): [Triple, Triple] => [
    [0, top - LIP - drop, side[1]],
    [0, -drop, side[1] + run],
  ];
  return stand([x, 0, z], yaw, [
    ...deck(side, side, top, BED, WEATHERED),
    slope('block', ...ramp(0), extent(side), WEATHERED, top),
    slope('decor', ...ramp(PAVED), extent(side) + 0.06, made('matte', BEDS[0], 0.08), top),
  ]);
}

/** Masonry under a pale coping. */
export function wall(x: Span, z: Span, top: number, base = 0): Piece[] {
  return [box('block', x, [base, top], z, PAVING), facing(x, [base, top - PAVED], z, MASONRY)];
}

/** Timber legs down into the water, under the long edges of something. */
export function piles(x: Span, z: Span, top: number): Piece[] {
  const spaced = (span: Span): number[] => {
    const [from, to] = widened(span, -0.25);
    return every((to - from) / Math.ceil(extent(span) / 7), from, to);
  };
  return spaced(x).flatMap((px) =>
    spaced(z).map((pz) => box('decor', around(px, 0.4), [BED, top], around(pz, 0.4), TIMBER)),
  );
}

/** A platform on piles. */
export function jetty(x: Span, z: Span, top = 0): Piece[] {
  return [box('block', x, [top - 0.3, top], z, WEATHERED), ...seeThrough(piles(x, z, top - 0.3))];
}

/** A painted timber kerb on posts, which keeps crates and balls on a deck. One of its spans is a single number. */
export function fence(x: Span | number, z: Span | number, floor = 0, height = 0.7): Piece[] {
  const [xs, zs] = [spanOf(x), spanOf(z)];
  const posts = Math.ceil((extent(xs) + extent(zs)) / 4);
  const along = ([from, to]: Span, share: number): number => from + (to - from) * share;
  return [
    box('block', widened(xs, 0.08), [floor + 0.2, floor + height], widened(zs, 0.08), PAINTED),
    ...every(1 / posts, 0, 1).map((share) =>
      at('decor', [along(xs, share), floor + (height + 0.15) / 2, along(zs, share)], [0.3, height + 0.15, 0.3], TIMBER),
    ),
  ];
}

/** The goal, under an open arch. It is approached along `yaw`. */
export function wayOut(foot: Triple, yaw = 0, height = 3.1): Piece[] {
  const arch = [
    ...[-1.6, 1.6].map((x) => box('decor', around(x, 0.3), [0, height + 0.6], [0.5, 0.8], PAINTED)),
    ...board('WAY OUT', [0, height, 0.5], 180, [3.6, 0.9], 'wayOn'),
  ];
  return [...exit(foot), ...seeThrough(stand(foot, yaw, arch))];
}

/** Weeds in a corner. */
export function weeds([x, y, z]: Triple): Piece[] {
  return [
    { ...groundDecor('bush', [x, y, z], [1.1, 0.8], LEAVES[1], 0.2), slight: {} },
    groundDecor('reeds', [x + 0.5, y, z + 0.3], [0.7, 0.8], LEAVES[3]),
  ];
}

/** A glass screen between timber posts, which reach the water unless it is high up. One of its spans is a single number. */
export function screen(x: Span | number, z: Span | number, [base, top]: Span): Piece[] {
  const [xs, zs] = [spanOf(x), spanOf(z)];
  return seeThrough([
    box('pane', widened(xs, 0.04), [base, top], widened(zs, 0.04), { pane: { tint: '#b8f0f0', opacity: 0.18 } }),
    box('decor', widened(xs, 0.1), [top, top + 0.2], widened(zs, 0.1), TIMBER),
    ...[0, 1].map((end) =>
      box('decor', around(xs[end], 0.24), [base < 2 ? BED : base - 0.3, top], around(zs[end], 0.24), TIMBER),
    ),
  ]);
}
