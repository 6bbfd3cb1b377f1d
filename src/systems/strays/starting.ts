import { boxOf } from '../../components/core/solid';
import { getQuaternion, getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { yawOf } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { alongPlane, length, UP, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { roomInField, setCourse, type Course, type CourseContext } from './course';
import { Neighbourhoods } from './neighbourhoods';
import { putOnGround } from './standing';

type Context = CourseContext &
  Pick<World, 'random' | 'having' | 'serialOf' | 'sizeOf'> & { solids: Pick<World['solids'], 'cast'> };

/** Gives a stray its speed and course. One that has a velocity keeps it, and turns to face it. */
export function startStray(id: number, field: number, columns: Course, world: Pick<World, 'random'>): void {
  const { stray, rotation, velocity } = columns;
  const given = alongPlane(getVector(velocity, id), UP);
  const isMoving = length(given) > 0;
  stray.started[id] = 1;
  stray.field[id] = field;
  stray.speed[id] = isMoving ? length(given) : world.random.between(stray.slowest[id], stray.fastest[id]);
  setCourse(id, yawOf(isMoving ? given : rotate(getQuaternion(rotation, id), vector(0, 0, 1))), columns);
}

/**
 * Starts the strays that no field spawned, on the ground. Each is bounded by the spawner's field that it is in, or else by its floor.
 */
export function starting(ids: Ids, columns: Course & Columns<'spawner'>, world: Context): void {
  const { stray, position, size } = columns;
  // Unstarted strays are always the newest, so the whole list need not be searched.
  let first = ids.length;
  while (first > 0 && !stray.started[ids[first - 1]]) first--;
  if (first === ids.length) return;
  const near = new Neighbourhoods(world.having('spawner'), columns, world);
  for (const id of ids.slice(first)) {
    putOnGround(id, columns, world);
    const centre = getVector(position, id);
    const field =
      near.fieldsAt(centre).find((other) => roomInField(boxOf(columns, other), { centre, half: ZERO }, ZERO) > 0) ??
      world.solids.cast(centre, vector(0, -1, 0), size.y[id] + 1, 0, () => true, [])?.id;
    startStray(id, field === undefined ? 0 : world.serialOf(field), columns, world);
  }
}
