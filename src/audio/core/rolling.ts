import { materialByMass } from '../../components/core/materials';
import { getTriple, getVector } from '../../ecs/field';
import { clamp } from '../../math/scalar';
import { length, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { loudest, type Loop } from '../loop-player';
import type { Synthesis } from '../synth/clip';
import { constant, modulate } from '../synth/curves';
import { BLOCK, PLATE, strike } from '../synth/instruments';
import { LoopClip } from '../synth/loop-clip';

/** Speeds of the rim, in m/s: the slowest that is heard, and that at which it is loudest. */
const SILENT_SPEED = 0.1;
const LOUDEST_SPEED = 4;
/** A ball this many metres from a surface, or nearer, is rolling on it. */
const TOUCH = 0.03;
/** How many are tested for contact in a frame, and how many of those are heard. */
const MOST_TESTED = 8;
const MOST_HEARD = 3;

/** A hollow rumble, with the seams knocking. */
function light(): Synthesis {
  const clip = new LoopClip(2, 120);
  clip.steadyNoise(190, modulate(constant(0.8), 0.3, 6), 3);
  clip.steadyNoise(470, modulate(constant(0.3), 0.3, 12), 4);
  clip.scatter(12, (at) => strike(clip, BLOCK, at, 0.07, clip.random.between(190, 230), 0.25));
  return clip.finish(0.3);
}

/** A deep rumble that rings a little. */
function heavy(): Synthesis {
  const clip = new LoopClip(2.5, 121);
  clip.steadyNoise(95, modulate(constant(1), 0.25, 5), 2);
  PLATE.slice(2, 6).forEach(([ratio, level], i) =>
    clip.steadyNoise(130 * ratio, modulate(constant(0.5 * level), 0.4, 3 + i), 25),
  );
  return clip.finish(0.38);
}

export const ROLLING_SOUNDS = { 'roll-light': light, 'roll-heavy': heavy };

/** Each ball that turns while it touches something. */
export function rollingLoops(world: World, listener: Vector): Loop[] {
  const { body, collider, position, size, spin } = world.columns;
  const turning = world.entities
    .select(['body', 'collider'], ['carried'])()
    .flatMap((id) => {
      if (collider.shape[id] !== 'sphere') return [];
      const across = Math.min(size.x[id], size.y[id], size.z[id]);
      const speed = (length(getVector(spin, id)) * Math.PI * across) / 360;
      if (speed < SILENT_SPEED) return [];
      const share = Math.min(1, speed / LOUDEST_SPEED);
      return {
        id,
        key: `roll ${world.serialOf(id)}`,
        sound: materialByMass(body.mass[id]) === 'steel' ? 'roll-heavy' : 'roll-light',
        point: getTriple(position, id),
        gain: Math.sqrt(share) * clamp(Math.sqrt(body.mass[id] / 10), 0.4, 1),
        pitch: (0.75 + 0.5 * share) * clamp(across ** -0.3, 0.7, 1.6),
      };
    });
  return loudest(turning, listener, MOST_TESTED)
    .filter(({ id }) => world.physics.touching(id, TOUCH).length > 0)
    .slice(0, MOST_HEARD);
}
