import { GEARS } from '../components/drone';
import { getTriple, getVector } from '../ecs/field';
import { length, type Vector } from '../math/vector';
import type { World } from '../world/world';
import type { Loop } from './loop-player';

const MOST_WHIRRS = 3;
/** Metres at which a stray's whirr has faded to nothing. */
const EARSHOT = 16;

/** Rises with the flyer's share of its top speed. */
export function rotorLoop(world: World, id: number): Loop {
  const { character, velocity } = world.columns;
  const effort = Math.min(1, length(getVector(velocity, id)) / (character.speed[id] * Math.max(...GEARS) || 1));
  return { key: 'rotor', sound: 'rotor', gain: 0.5 + 0.5 * effort, pitch: 0.85 + 0.75 * effort };
}

/** The nearest few loose strays. */
export function strayLoops(world: World, listener: Vector): Loop[] {
  const { stray, position } = world.columns;
  const { x, y, z } = position;
  const ids = world.having('stray');
  const near: { id: number; distance: number }[] = [];
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    // Nearly all of a swarm stops at the first test.
    if (Math.abs(x[id] - listener.x) > EARSHOT || stray.caught[id]) continue;
    const squared = (x[id] - listener.x) ** 2 + (y[id] - listener.y) ** 2 + (z[id] - listener.z) ** 2;
    if (squared < EARSHOT ** 2) near.push({ id, distance: Math.sqrt(squared) });
  }
  return near
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_WHIRRS)
    .map(({ id, distance }) => ({
      key: `stray-${world.serialOf(id)}`,
      sound: 'whirr',
      point: getTriple(position, id),
      gain: 1 - distance / EARSHOT,
      pitch: Math.min(1.5, 0.8 + 0.15 * stray.speed[id]),
    }));
}
