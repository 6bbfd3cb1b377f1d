import { actionBit } from '../../components/core/actions';
import { getTriple, getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { direction, yawOf } from '../../math/heading';
import { countDown } from '../../math/scalar';
import { distanceTo } from '../../math/solid';
import { addScaled, normalize, scale, subtract, toTriple, UP } from '../../math/vector';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';

const FIRE = actionBit('fire');
/** A kick's duration, and the time at which the foot lands, in seconds. It lands early so that it feels responsive. */
export const KICK_SECONDS = 0.5;
export const KICK_LANDS = 0.15;
/** The share of its steering that a walker keeps while it kicks. */
const KICK_STEERING = 0.25;
/** A kick turns to an opponent this many metres past its reach, so that a fight is about timing rather than aim. */
const AIM_ASSIST_RANGE = 1;
/** In metres: the foot's radius, and the heights over the soles that it sweeps. */
const FOOT_RADIUS = 0.22;
const HEIGHTS = [0.33, 0.9];
/** A kick prefers an entity with one of these components to a slope or kerb in front of it. */
const PREFERRED_TARGETS = ['body', 'latch', 'breakable', 'sparring'] as const;
/** A kick lifts by this much for each unit that it pushes, and sends nothing off faster than MAX_SPEED m/s. */
const LIFT = 0.45;
const MAX_SPEED = 9;

type Needs = Columns<'kick' | 'walker' | 'player' | 'position' | 'size' | 'body' | 'collider' | 'renderable'>;
type Context = Pick<World, 'having' | 'has' | 'hits' | 'emit' | 'targetOf'> & {
  solids: Pick<World['solids'], 'cast' | 'outline' | 'blocks'>;
};

/** Starts a kick for each press of `fire`, and lists what the foot meets as a hit. */
export function kicking(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { kick, walker, player, position } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const before = kick.left[id];
    if (before === 0 && !(player.pressed[id] & FIRE)) continue;
    kick.left[id] = before === 0 ? KICK_SECONDS : countDown(before, dt);
    if (before === 0) world.emit({ type: 'kick', target: world.targetOf(id), point: getTriple(position, id) });
    player.right[id] *= KICK_STEERING;
    player.forward[id] *= KICK_STEERING;
    const centre = getVector(position, id);
    const foe = world
      .having('sparring')
      .filter((each) => world.has(each, 'collider'))
      .find((each) => distanceTo(world.solids.outline(each), centre) < kick.reach[id] + AIM_ASSIST_RANGE);
    if (foe !== undefined) walker.facing[id] = yawOf(subtract(getVector(position, foe), centre));
    const lands = KICK_SECONDS - KICK_LANDS;
    if (before > lands && kick.left[id] <= lands) strike(id, columns, world);
  }
}

function strike(id: number, columns: Needs, world: Context): void {
  const { kick, walker, position, size, body } = columns;
  const way = direction(walker.facing[id]);
  const struck = HEIGHTS.flatMap((height) => {
    const hip = addScaled(getVector(position, id), UP, height - size.y[id] / 2);
    const first = world.solids.cast(hip, way, size.z[id] / 2 + kick.reach[id] - FOOT_RADIUS, FOOT_RADIUS, (other) =>
      world.solids.blocks(other, id),
    );
    return first ? { id: first.id, point: addScaled(hip, way, first.distance + FOOT_RADIUS) } : [];
  });
  const met = struck.find((each) => PREFERRED_TARGETS.some((name) => world.has(each.id, name))) ?? struck.at(0);
  if (!met) return;
  const isLoose = world.has(met.id, 'body');
  const point = isLoose ? world.solids.outline(met.id).centre : met.point;
  const impulse = Math.min(kick.impulse[id], isLoose ? body.mass[met.id] * MAX_SPEED : Infinity);
  const normal = scale(way, -1);
  world.hits.push({ id: met.id, point, normal, direction: normalize(addScaled(way, UP, LIFT)), impulse, by: 'kick' });
  const surface = substanceOf(met.id, columns, world);
  world.emit({ type: 'kicked', target: world.targetOf(met.id), point: toTriple(point), surface });
}
