import { linear, type Rgb } from '../colors';

type Range = readonly [number, number];

/** How one kind of particle lives. */
export interface ParticleRecipe {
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
  burst?: { recipe: ParticleRecipe; count: number };
  trail?: ParticleRecipe;
  /** An emitter gives off all of it on every preset. */
  essential?: boolean;
  /** An emitter gives it off from the bottom of its box. */
  fromBottom?: boolean;
  /** It bursts out brightly, so it is dimmed when flashing is reduced. */
  flashes?: boolean;
}

const [RED, GREEN, BLUE] = [linear('#ff1410', 1.2), linear('#10e030', 1.1), linear('#1030ff', 1.4)];
export const FIRE = [linear('#ffd84a', 2), linear('#ff9a14', 1.6), linear('#f0480a', 1)];
/** Defaults to start a recipe from. */
export const STILL = { launch: [0, 0], scatter: 0, gravity: 0, drag: 0, strength: 1, cover: 0 } as const;

const TAIL: ParticleRecipe = {
  ...STILL,
  life: [0.25, 0.5],
  radius: [0.12, 0.03],
  scatter: 0.4,
  gravity: 2,
  colors: FIRE,
  cover: 0.8,
};

const STAR: ParticleRecipe = {
  ...STILL,
  flashes: true,
  life: [1.9, 2.3],
  radius: [0.3, 0.2],
  scatter: 11,
  gravity: 4,
  drag: 1.9,
  colors: [RED, RED, GREEN, GREEN, BLUE, BLUE],
  strength: 1,
  cover: 1,
  streak: 0.07,
};

/** The engine's emitter effects, and some particles for events. */
export const RECIPES = {
  flames: {
    ...STILL,
    fromBottom: true,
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
    flashes: true,
    life: [0.35, 0.8],
    radius: [0.035, 0.015],
    scatter: 3.2,
    gravity: 9,
    drag: 0.5,
    colors: FIRE,
    strength: 2.5,
    streak: 0.03,
  },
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
    essential: true,
    life: [0.9, 1.4],
    radius: [0.22, 0.16],
    launch: [13, 18],
    scatter: 2.5,
    gravity: 9.81,
    colors: [FIRE[0]],
    cover: 1,
    streak: 0.05,
    trail: TAIL,
    burst: { recipe: STAR, count: 110 },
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
  starburst: {
    ...STILL,
    flashes: true,
    life: [0.18, 0.3],
    radius: [0.05, 0.015],
    scatter: 7,
    drag: 6,
    colors: [linear('#ffffff', 2.5), linear('#ffd23c', 2)],
    cover: 0.8,
    streak: 0.03,
  },
  twinkle: {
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
    flashes: true,
    life: [0.2, 0.45],
    radius: [0.04, 0.015],
    scatter: 3.6,
    drag: 5,
    colors: [linear('#bfe2ff', 4), linear('#3d9bff', 3)],
    streak: 0.04,
  },
} satisfies Record<string, ParticleRecipe>;
