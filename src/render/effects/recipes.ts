import type { Effect } from '../../components/core/appearance';
import { STEAM_LIFE } from '../../systems/targets';
import { linear, type Rgb } from '../colors';

type Range = readonly [number, number];

/** How one kind of particle lives. */
export interface Recipe {
  /** Seconds. */
  life: Range;
  /** Radius at birth and at death, in metres. */
  radius: Range;
  /** Metres a second: along the emitter's +Y, and in any direction on top of that. */
  launch: Range;
  scatter: number;
  /** Downward acceleration in m/s², and the share of speed lost each second. */
  gravity: number;
  drag: number;
  /** Passed through in turn over its life. */
  colors: readonly Rgb[];
  /** How strongly it shows, and how much it hides what is behind it: 0 is pure light. */
  strength: number;
  cover: number;
  /** How much darker some are than others, which is what makes a cloud billow. */
  mottle?: number;
  /** Seconds of its path that it is smeared along. */
  streak?: number;
  /** What it turns into when it dies, and what it leaves behind on each tick. */
  burst?: { kind: Kind; count: number };
  trail?: Kind;
}

export type Kind =
  | Effect
  | 'star'
  | 'tail'
  | 'dust'
  | 'puff'
  | 'charge'
  | 'shard'
  | 'confetti'
  | 'suds'
  | 'grit'
  | 'smoke'
  | 'glitter'
  | 'pow'
  | 'glint';

const [RED, GREEN, BLUE] = [linear('#ff1410', 1.2), linear('#10e030', 1.1), linear('#1030ff', 1.4)];
const FIRE = [linear('#ffd84a', 2), linear('#ff9a14', 1.6), linear('#f0480a', 1)];
const STILL = { launch: [0, 0], scatter: 0, gravity: 0, drag: 0, strength: 1, cover: 0 } as const;

export const RECIPES: Record<Kind, Recipe> = {
  flames: {
    ...STILL,
    life: [0.45, 0.8],
    radius: [0.5, 0.12],
    launch: [0.6, 1.6],
    scatter: 0.3,
    gravity: -2,
    colors: FIRE,
    strength: 0.8,
    cover: 0.8,
  },
  embers: {
    ...STILL,
    life: [1.2, 2.6],
    radius: [0.05, 0.02],
    launch: [0.6, 2.2],
    scatter: 0.7,
    gravity: -0.3,
    drag: 0.4,
    colors: FIRE,
    strength: 2,
    streak: 0.03,
  },
  sparks: {
    ...STILL,
    life: [0.35, 0.8],
    radius: [0.035, 0.015],
    scatter: 3.2,
    gravity: 9,
    drag: 0.5,
    colors: FIRE,
    strength: 2.5,
    streak: 0.03,
  },
  steam: {
    ...STILL,
    life: [1.3, 2.2],
    radius: [0.15, 0.95],
    launch: [1.3, 1.9],
    scatter: 0.25,
    drag: 0.6,
    colors: [linear('#f4f1ec')],
    strength: 0.42,
    cover: 1,
  },
  jet: {
    ...STILL,
    life: [STEAM_LIFE * 0.85, STEAM_LIFE * 1.15],
    radius: [0.05, 0.85],
    launch: [5, 6],
    scatter: 1.25,
    gravity: -0.3,
    drag: 1.5,
    colors: [linear('#e4edf2', 0.75)],
    strength: 0.5,
    mottle: 0.65,
    cover: 1,
  },
  shard: { ...STILL, life: [0.6, 1.1], radius: [0.1, 0.1], scatter: 1.5, gravity: 9.81, colors: [] },
  motes: {
    ...STILL,
    life: [3, 6],
    radius: [0.02, 0.02],
    scatter: 0.14,
    gravity: 0.01,
    colors: [linear('#ffe9c4')],
    strength: 0.9,
  },
  fireworks: {
    ...STILL,
    life: [0.9, 1.4],
    radius: [0.22, 0.16],
    launch: [13, 18],
    scatter: 2.5,
    gravity: 9.81,
    colors: [FIRE[0]],
    cover: 1,
    streak: 0.05,
    trail: 'tail',
    burst: { kind: 'star', count: 110 },
  },
  tail: { ...STILL, life: [0.25, 0.5], radius: [0.12, 0.03], scatter: 0.4, gravity: 2, colors: FIRE, cover: 0.8 },
  star: {
    ...STILL,
    life: [1.9, 2.3],
    radius: [0.3, 0.2],
    scatter: 11,
    gravity: 4,
    drag: 1.9,
    colors: [RED, RED, GREEN, GREEN, BLUE, BLUE],
    strength: 1,
    cover: 1,
    streak: 0.07,
  },
  dust: {
    ...STILL,
    life: [0.3, 0.55],
    radius: [0.1, 0.32],
    scatter: 1.7,
    gravity: -0.5,
    drag: 5,
    colors: [linear('#e6dcc8', 0.8)],
    strength: 0.4,
    cover: 1,
  },
  puff: {
    ...STILL,
    life: [0.25, 0.5],
    radius: [0.07, 0.03],
    scatter: 2.2,
    gravity: 7,
    drag: 2,
    colors: [linear('#f6d39a')],
    cover: 1,
  },
  confetti: {
    ...STILL,
    life: [0.6, 1],
    radius: [0.03, 0.045],
    launch: [0.6, 1.3],
    scatter: 5.5,
    gravity: 6,
    drag: 1.2,
    colors: [linear('#fff1b0', 3), linear('#ffd23c', 2), linear('#ff3d9a', 1.6)],
    cover: 0.8,
    streak: 0.006,
  },
  suds: {
    ...STILL,
    life: [0.6, 1.2],
    radius: [0.05, 0.17],
    launch: [0.3, 1],
    scatter: 2.6,
    gravity: -0.6,
    drag: 1.8,
    colors: [linear('#ffffff', 1.3), linear('#a9dcff', 1.1)],
    strength: 0.75,
    cover: 1,
  },
  grit: {
    ...STILL,
    life: [0.25, 0.7],
    radius: [0.045, 0.015],
    launch: [0.65, 1],
    scatter: 6,
    gravity: 9,
    drag: 0.5,
    colors: FIRE,
    strength: 2,
    streak: 0.016,
  },
  smoke: {
    ...STILL,
    life: [0.6, 1.1],
    radius: [0.16, 0.8],
    launch: [0.8, 0.9],
    scatter: 0.9,
    gravity: -2.5,
    drag: 0.5,
    colors: [linear('#c9a488'), linear('#8b8890'), linear('#6d6c78')],
    strength: 0.5,
    mottle: 0.6,
    cover: 1,
  },
  glitter: {
    ...STILL,
    life: [0.5, 0.9],
    radius: [0.13, 0.06],
    launch: [0.75, 1.2],
    scatter: 3.5,
    drag: 1.4,
    colors: [linear('#ffd84a', 2.2), linear('#ffc53d', 1.8), linear('#7dffc0', 1.8)],
    cover: 0.5,
    streak: 0.012,
  },
  pow: {
    ...STILL,
    life: [0.18, 0.3],
    radius: [0.05, 0.015],
    scatter: 7,
    drag: 6,
    colors: [linear('#ffffff', 2.5), linear('#ffd23c', 2)],
    cover: 0.8,
    streak: 0.03,
  },
  glint: {
    ...STILL,
    life: [0.7, 1.3],
    radius: [0.06, 0.015],
    launch: [1, 2.6],
    scatter: 1.6,
    drag: 2,
    colors: [linear('#ffffff', 2.5), linear('#2fe6ff', 2)],
    cover: 0.7,
  },
  charge: {
    ...STILL,
    life: [0.2, 0.45],
    radius: [0.04, 0.015],
    scatter: 3.6,
    drag: 5,
    colors: [linear('#bfe2ff', 4), linear('#3d9bff', 3)],
    streak: 0.04,
  },
};
