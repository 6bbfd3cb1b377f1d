import { getTriple, getVector } from '../ecs/field';
import { materialByMass } from '../components/core/materials';
import { boxOf } from '../components/core/solid';
import { closestPoint } from '../math/solid';
import { alongPlane, length, subtract, toTriple, UP, type Vector } from '../math/vector';
import type { World } from '../world/world';
import { rotorLoop, strayLoops } from './drone-loops';
import type { Loop } from './loop-player';
import { pitchAt } from './pace';
import { shipLoops } from './ship-loops';
import { waterLoops } from './water';
import { clings } from '../systems/cube/grip';

/** The speed, in m/s, at which a moving thing is as loud as it gets. */
const BRISK = 3;

function placedLoops(world: World, listener: Vector): Loop[] {
  const { sound, conveyor, velocity } = world.columns;
  return world.having('sound').flatMap((id) => {
    const loop = sound.loop[id];
    if (loop === 'bell') return [];
    const idle = world.has(id, 'conveyor') && !conveyor.running[id];
    const effort = world.has(id, 'lift') ? Math.min(1, length(getVector(velocity, id))) : idle ? 0 : 1;
    // A long belt is heard from its nearest part.
    const point = toTriple(closestPoint(boxOf(world.columns, id), listener));
    return {
      key: world.serialOf(id),
      sound: loop,
      point,
      gain: sound.gain[id] * effort,
      pitch: 0.85 + 0.15 * effort,
    };
  });
}

function playerLoops(world: World, id: number): Loop[] {
  const { footing, position, velocity } = world.columns;
  const point = getTriple(position, id);
  const own = subtract(getVector(velocity, id), getVector(footing.carry, id));
  if (clings(id, world.columns, world)) {
    return [{ key: 'magnet', sound: 'magnet', point, gain: 1, pitch: 1 + (0.15 * length(own)) / BRISK }];
  }
  // What walks has footsteps instead.
  if (!world.has(id, 'drive') || !footing.grounded[id]) return [];
  const pace = Math.min(1, length(alongPlane(own, UP)) / BRISK);
  const slide: Loop = { key: 'slide', sound: 'slide', point, gain: pace, pitch: 0.8 + 0.3 * pace };
  if (footing.load[id] === 0) return [slide];
  const sound = `scrape-${materialByMass(footing.load[id])}` as const;
  // Steel only creeps, and should still be heard.
  return [slide, { key: sound, sound, point, gain: Math.min(1, Math.sqrt(pace) * 2.5), pitch: 0.85 + 0.25 * pace }];
}

/** One loop for all the cameras, as urgent as the one nearest to raising the alarm. */
function alarmLoops(world: World): Loop[] {
  const level = world.having('watcher').reduce((most, id) => Math.max(most, world.columns.watcher.alarm[id]), 0);
  if (level <= 0 || world.outcome !== 'playing') return [];
  return [{ key: 'alarm', sound: 'alarm', gain: Math.sqrt(level), pitch: 0.85 + 0.75 * level }];
}

/** Every loop that should be sounding now. */
export function loopsOf(world: World, listener: Vector): Loop[] {
  const loops = [
    ...placedLoops(world, listener),
    ...world.having('footing').flatMap((id) => playerLoops(world, id)),
    ...alarmLoops(world),
    ...world.having('flight').map((id) => rotorLoop(world, id)),
    ...world.having('ship').flatMap((id) => shipLoops(world, id)),
    ...strayLoops(world, listener),
    ...waterLoops(world, listener),
  ];
  const rate = pitchAt(world.pace);
  return loops.filter(({ gain }) => gain > 0.02).map((loop) => ({ ...loop, pitch: loop.pitch * rate }));
}
