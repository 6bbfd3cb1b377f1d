import { ease } from '../../camera/viewpoint';
import { lerp, smoothstep } from '../../math/scalar';
import { COMMITTED, PUNCH_SECONDS, REEL_SECONDS } from '../../systems/walker/sparring';
import type { World } from '../../world/world';
import { mixed } from '../characters/posing';
import { DUMMY_SIZE } from './model';

const GUARD = {
  /** Degrees: the spring's bend backward and to the side, the trunk's twist, and the pad's swing away from the belly. */
  back: 0,
  aside: 0,
  twist: 0,
  pad: 0,
  /** The glove's centre, and how large it is. */
  x: -0.3,
  y: 1.3,
  z: 0.6,
  swell: 1,
  /** From 0 to 1. */
  dizzy: 0,
  awake: 1,
};

export type DummyPose = typeof GUARD;

/** From the glove's centre to its knuckles, in metres. */
const KNUCKLES = 0.25;
/** Seconds before the end of an opening at which it starts to recover. */
const RECOVERY = 0.3;

/** The pose that the sparring machine moves toward, this far into its stance. */
export function targetPoseOf(world: World, id: number, clock = 0): DummyPose {
  const { sparring, size } = world.columns;
  const time = sparring.time[id];
  const full = (sparring.reach[id] * DUMMY_SIZE[2]) / size.z[id] - KNUCKLES;
  const guard = {
    ...GUARD,
    back: -3 + 2 * Math.sin(clock * 6),
    aside: 5 * Math.sin(clock * 3),
    y: 1.3 + 0.04 * Math.sin(clock * 6),
  };
  switch (sparring.stance[id]) {
    case 'guard':
      return guard;
    case 'wind-up': {
      const drawn = smoothstep(0, sparring.windUp[id] * (1 - COMMITTED), time);
      const shiver = drawn === 1 ? 4 * Math.sin(time * 55) : 0;
      return mixed(
        guard,
        { ...GUARD, back: 24, aside: shiver, twist: -42, x: -0.72, y: 1.62, z: -0.5, swell: 1.45 },
        drawn,
      );
    }
    case 'punch': {
      const z = lerp(0.3, full, Math.min(1, time / PUNCH_SECONDS + 0.15));
      return { ...GUARD, back: -20, twist: 30, pad: 30, x: 0, y: 1.05, z, swell: 1.45 };
    }
    case 'open': {
      const [back, aside] = [-8 + 11 * Math.cos(time * 5.5), 13 * Math.sin(time * 5.5)];
      const limp = { ...GUARD, back, aside, pad: 115, x: -0.35, y: 0.2, z: full * 0.8, dizzy: 1, awake: 0.9 };
      return mixed(limp, guard, smoothstep(sparring.opening[id] - RECOVERY, sparring.opening[id] + RECOVERY, time));
    }
    case 'reel': {
      const left = 1 - time / REEL_SECONDS;
      const back = 80 * left * Math.cos(time * 9 - 1);
      return mixed(
        guard,
        { ...GUARD, back, pad: 120, x: -0.9, y: 1.7, z: 0.1 - back / 70, awake: 0 },
        Math.min(1, left * 2.2),
      );
    }
    case 'down': {
      const bounce = Math.abs(Math.cos(time * 5)) * Math.exp(-time * 3.2);
      return {
        ...GUARD,
        back: 102 * (1 - bounce),
        aside: 12,
        pad: 100,
        x: -1.05,
        y: 0.2 + 1.3 * bounce,
        z: -0.1,
        awake: 0,
      };
    }
  }
}

/** One tick on. A punch is too quick to be softened. */
export function stepPose(before: DummyPose, world: World, id: number, clock: number, dt: number): DummyPose {
  const rate = { guard: 11, 'wind-up': 30, punch: 70, open: 11, reel: 30, down: 25 }[world.columns.sparring.stance[id]];
  return mixed(before, targetPoseOf(world, id, clock), ease(rate, dt));
}
