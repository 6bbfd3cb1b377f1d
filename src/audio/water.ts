import { getVector } from '../ecs/field';
import { boxOf } from '../components/core/solid';
import { closestPoint } from '../math/solid';
import { toTriple, type Vector } from '../math/vector';
import { isWater, surfaceAt } from '../systems/optics';
import type { World } from '../world/world';
import type { Cue } from './cues';
import type { Loop } from './loop-player';

/** The m/s of the slowest fall that splashes, and of the loudest. */
const GENTLE = 1;
const PLUNGE = 7;

function ponds(world: World): number[] {
  return world.having('mirror').filter((id) => isWater(id, world.columns, world));
}

export function waterLoops(world: World, listener: Vector): Loop[] {
  return ponds(world).map((id) => ({
    key: `water-${world.serialOf(id)}`,
    sound: 'water',
    point: toTriple(closestPoint(boxOf(world.columns, id), listener)),
    gain: 1,
    pitch: 1,
  }));
}

/** What fell into water in the last tick, of `dt` seconds, and the splash of any of `cues` that is a step in it. */
export function splashes(world: World, dt: number, cues: readonly Cue[]): Cue[] {
  if (ponds(world).length === 0) return [];
  const { position, velocity, size } = world.columns;
  const stepped = cues.some(({ sound }) => sound === 'footstep');
  return [...world.having('body'), ...world.having('character')].flatMap((id): Cue[] => {
    const [centre, fall] = [getVector(position, id), -velocity.y[id]];
    const wades = stepped && world.has(id, 'character');
    const surface = wades || fall > GENTLE ? surfaceAt(centre, world.columns, world) : undefined;
    if (surface === undefined) return [];
    const depth = surface - (centre.y - size.y[id] / 2);
    const splash: Cue = { sound: 'splash', gain: 0.3, pitch: 1.3, point: toTriple(centre), variation: 0.12 };
    if (depth <= 0) return [];
    if (fall > GENTLE && depth <= fall * dt) return [{ ...splash, gain: Math.min(1, fall / PLUNGE), pitch: 1 }];
    return wades ? [splash] : [];
  });
}
