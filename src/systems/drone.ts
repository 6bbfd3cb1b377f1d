import { actionBit, maskOf } from '../components/core/actions';
import { boxOf, type Placed } from '../components/core/solid';
import { DRONE_ACTIONS, GEARS } from '../components/drone';
import { getVector, setVector } from '../ecs/field';
import { peekVector } from '../ecs/peek';
import type { Columns, Ids } from '../ecs/registry';
import { direction } from '../math/heading';
import { clamp } from '../math/scalar';
import { add, addScaled, clampLength, scale, subtract, UP, ZERO } from '../math/vector';
import type { World } from '../world/world';
import { roomInField } from './strays/course';

const [RISE, SINK, JUMP] = (['up', 'down', 'jump'] as const).map(actionBit);
const [FASTER, SLOWER] = [DRONE_ACTIONS.faster, DRONE_ACTIONS.slower].map(maskOf);
/**
 * The share of full speed gained or lost in a second. A fifth of a second of drift feels like flight, and allows tight
 * turns.
 */
const THRUST = 5;

type Needs = Columns<'flight' | 'character' | 'player' | 'footing' | 'velocity' | 'spawner' | Placed>;
type Context = Pick<World, 'ground' | 'having'>;

/** The height of the highest field with no floor under a flyer, or else of the level's own ground. */
function groundUnder(id: number, columns: Needs, world: Context): number {
  const centre = getVector(columns.position, id);
  let height = world.ground;
  const spawners = world.having('spawner');
  for (let i = 0; i < spawners.length; i++) {
    const field = spawners[i];
    const { y } = columns.position;
    if (columns.spawner.grounded[field] || y[field] <= height || y[field] > centre.y) continue;
    if (roomInField(boxOf(columns, field), { centre, half: ZERO }, ZERO) > 0) height = y[field];
  }
  return height;
}

/** Turns each flyer's intent into a velocity: forward is where it looks, and it never sinks below the ground. */
export function flying(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { flight, character, player, footing, position, velocity, size } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const held = player.held[id];
    const pressed = player.pressed[id];
    flight.gear[id] = clamp(
      flight.gear[id] + Math.sign(pressed & FASTER) - Math.sign(pressed & SLOWER),
      0,
      GEARS.length - 1,
    );
    const ahead = scale(direction(player.yaw[id], player.pitch[id]), player.forward[id]);
    const level = addScaled(ahead, direction(player.yaw[id] - 90), player.right[id]);
    const steering = clampLength(addScaled(level, UP, Math.sign(held & (RISE | JUMP)) - Math.sign(held & SINK)), 1);

    const speed = character.speed[id] * GEARS[flight.gear[id]];
    const current = getVector(velocity, id);
    const thrust = THRUST * Math.max(speed, character.speed[id], 1) * dt;
    const wanted = addScaled(peekVector(footing.drift, id), steering, speed);
    const next = add(current, clampLength(subtract(wanted, current), thrust));
    const height = position.y[id] - size.y[id] / 2 - groundUnder(id, columns, world);
    if (height < 0) position.y[id] -= height;
    next.y = Math.max(next.y, -Math.max(0, height) / dt);
    setVector(velocity, id, next);
    // Touching the ground does not count as standing on it.
    footing.grounded[id] = 0;
    setVector(footing.carry, id, ZERO);
  }
}
