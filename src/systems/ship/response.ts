import { driverOf } from '../../components/core/player';
import type { Columns } from '../../ecs/registry';
import { getVector, setVector } from '../../ecs/field';
import { add, addScaled, dot, scale, subtract, toTriple, ZERO, type Vector } from '../../math/vector';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';
import { deflect } from '../core/slide';
import type { Touch } from './contacts';
import { applyDamage } from './damage';

/**
 * A body cannot be pushed aside if something fixed is within this many metres behind it, and faces the push this
 * directly.
 */
const BACKING_DISTANCE = 0.05;
const BACKING_DOT = 0.8;
/** In m/s. */
const LEAST_PARKED_KNOCK = 3;

export type ResponseColumns = Columns<
  'position' | 'player' | 'ship' | 'hull' | 'velocity' | 'spin' | 'body' | 'collider' | 'renderable'
>;
export type ResponseContext = Pick<World, 'has' | 'motion' | 'emit' | 'end' | 'targetOf' | 'isLive'> & {
  physics: Pick<World['physics'], 'strike' | 'touching'>;
};

/**
 * An entity's velocity at a point. A ship has no friction, so a belt's surface is left out. A body has already met the
 * ship's stand-in, so it has only what that left it.
 */
export function motionAt(
  id: number,
  point: Vector,
  columns: ResponseColumns,
  dt: number,
  world: ResponseContext,
): Vector {
  return world.has(id, 'body') ? getVector(columns.velocity, id) : scale(world.motion.travel(id, point), 1 / dt);
}

function canMakeWay({ id, normal }: Touch, world: ResponseContext): boolean {
  if (!world.has(id, 'body')) return false;
  const behind = world.physics
    .touching(id, BACKING_DISTANCE)
    .filter((contact) => dot(contact.normal, normal) > BACKING_DOT);
  return behind.every(({ other }) => world.has(other, 'body'));
}

/** Clamps the speed into each surface to zero. A loose body takes its share of the momentum instead. */
export function respond(
  id: number,
  touches: readonly Touch[],
  columns: ResponseColumns,
  dt: number,
  world: ResponseContext,
): void {
  const { ship, velocity, body } = columns;
  const before = getVector(velocity, id);
  if (touches.length === 0) {
    // Adding 0 turns -0 into 0, as the full sum does.
    setVector(velocity, id, add(ZERO, before));
    return;
  }
  const motionOf = ({ id: other, point }: Touch): Vector => motionAt(other, point, columns, dt, world);
  const firm = touches.filter((touch) => !canMakeWay(touch, world));
  const base = firm.length > 0 ? motionOf(firm[0]) : ZERO;
  let after = add(
    base,
    deflect(
      subtract(before, base),
      firm.map(({ normal }) => normal),
    ),
  );

  const isFirst = (touch: Touch, i: number): boolean =>
    touches.findIndex((other) => other.id === touch.id && other.part === touch.part) === i;
  for (const touch of touches.filter(isFirst)) {
    const { id: other, part, point, normal } = touch;
    const isLoose = !firm.includes(touch);
    const speed = Math.max(0, dot(subtract(motionOf(touch), isLoose ? after : before), normal));
    const lost = isLoose ? (speed * body.mass[other]) / (body.mass[other] + ship.mass[id]) : speed;
    if (isLoose) {
      after = addScaled(after, normal, lost);
      world.physics.strike(other, point, scale(normal, -lost * ship.mass[id]));
    }
    ship.struck[id] = part;
    ship.sinceStruck[id] = 0;
    // One that has set down touches its ground in every tick.
    if (columns.player.parked[id] && speed < LEAST_PARKED_KNOCK) continue;
    const surface = substanceOf(other, columns, world);
    const damage = world.has(id, 'hull') ? applyDamage(id, lost, columns, world) : 0;
    world.emit({
      type: 'contact',
      target: world.targetOf(other),
      point: toTriple(point),
      normal: toTriple(normal),
      part,
      speed,
      damage,
      surface,
      ...driverOf(columns.player, id),
    });
  }
  setVector(velocity, id, after);
}
