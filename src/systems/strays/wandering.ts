import { radiusOf } from '../../components/core/solid';
import { getScaled, getVector } from '../../ecs/field';
import type { Ids } from '../../ecs/registry';
import { halfBounds } from '../../math/solid';
import { exits, penetrates, sweep } from '../../math/sweep';
import { dot, subtract, vector } from '../../math/vector';
import type { World } from '../../world/world';
import { offTheFloor, SKIN, type Course, type CourseContext } from './course';
import { crowdOf } from './crowd';
import { Survey } from './survey';
import { MAX_FRUSTRATION, veer } from './veering';

// Movement has already moved every stray one step. A stray whose step approaches anything within its reach undoes the
// step and reverses. So of any two, whichever still moves is widening the gap, and they can never overlap.

/** Each reversal adds 1 to a stray's frustration, and each second takes this off. */
const FRUSTRATION_DECAY = 3;
const ANY = (): boolean => true;

type Context = CourseContext & Pick<World, 'random' | 'movers' | 'having' | 'columns' | 'geometryOf'>;

/** Turns back each stray that is about to leave its field or its ground, or to run into something. */
export function wandering(ids: Ids, columns: Course, dt: number, world: Context): void {
  if (ids.length === 0) return;
  const blocked = crowdOf(world).marks(ids.length);
  sweepAll(ids, blocked, columns, dt, world);
  crowdOf(world).steps.update();
  collideStrays(ids, blocked, columns, dt, world);
  for (const mover of world.movers())
    if (mayMeetStray(mover, columns, world)) collideWithMover(mover, ids, blocked, columns, dt, world);
  for (const machine of world.having('player'))
    if (world.columns.player.parked[machine]) collideWithMover(machine, ids, blocked, columns, dt, world);

  const frustrated = goOrTurnBack(ids, blocked, columns, dt);
  if (frustrated.length > 0) veer(frustrated, ids, columns, world);
}

/** Keeps or undoes each step, and returns the strays that are blocked in both directions. */
function goOrTurnBack(ids: Ids, blocked: Uint8Array, columns: Course, dt: number): Ids {
  const { ahead, behind, speed, frustration } = columns.stray;
  const frustrated: number[] = [];
  const decay = FRUSTRATION_DECAY * dt;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (blocked[i]) {
      reverse(id, columns, dt);
      if (++frustration[id] >= MAX_FRUSTRATION) frustrated.push(id);
    } else {
      const step = speed[id] * dt;
      ahead[id] -= step;
      behind[id] += step;
      // No less than 0, without a branch that could not be predicted.
      const calmer = frustration[id] - decay;
      frustration[id] = (calmer + Math.abs(calmer)) / 2;
    }
  }
  return frustrated;
}

/** Lists the ground that each step covers, and marks the steps that scenery or the field's edge forbids. */
function sweepAll(ids: Ids, blocked: Uint8Array, columns: Course, dt: number, world: Context): void {
  const { position, velocity, stray } = columns;
  const { x, z } = position;
  const { x: vx, z: vz } = velocity;
  const { halfX, halfZ, ahead, speed } = stray;
  const { rectangles } = crowdOf(world);
  let survey: Survey | undefined;
  rectangles.resize(ids.length);
  const { left, right, near, far } = rectangles;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    // Written out, because a call that is not inlined would box each number.
    const halfStepX = (vx[id] * dt) / 2;
    const halfStepZ = (vz[id] * dt) / 2;
    const reachX = halfX[id] + Math.abs(halfStepX) + SKIN;
    const reachZ = halfZ[id] + Math.abs(halfStepZ) + SKIN;
    const middleX = x[id] - halfStepX;
    const middleZ = z[id] - halfStepZ;
    left[i] = middleX - reachX;
    right[i] = middleX + reachX;
    near[i] = middleZ - reachZ;
    far[i] = middleZ + reachZ;
    if (ahead[id] >= speed[id] * dt) continue;
    (survey ??= new Survey(columns, dt, world)).measure(id);
    if (ahead[id] < speed[id] * dt) blocked[i] = 1;
  }
}

function collideStrays(
  ids: Ids,
  blocked: Uint8Array,
  { position, velocity, size, stray }: Course,
  dt: number,
  world: Context,
): void {
  // A pair may come either way round, so even the rounding here must be the same for both.
  crowdOf(world).steps.pairs((i, j) => {
    const a = ids[i];
    const b = ids[j];
    const y = position.y[b] - position.y[a] - (velocity.y[b] - velocity.y[a]) * dt;
    const headroom = Math.abs(y) - (size.y[a] + size.y[b]) / 2;
    if (headroom >= 0) {
      // On a slope, one that is over another may come down to it.
      if (headroom > (Math.abs(velocity.y[a]) + Math.abs(velocity.y[b])) * dt + SKIN) return;
      if (velocity.y[a] * y > 0) blocked[i] = 1;
      if (velocity.y[b] * y < 0) blocked[j] = 1;
      return;
    }
    // From a to b before the step, and the axis that kept them apart then.
    const x = position.x[b] - position.x[a] - (velocity.x[b] - velocity.x[a]) * dt;
    const z = position.z[b] - position.z[a] - (velocity.z[b] - velocity.z[a]) * dt;
    const alongX = Math.abs(x) - (stray.halfX[a] + stray.halfX[b]) > Math.abs(z) - (stray.halfZ[a] + stray.halfZ[b]);
    const apart = alongX ? x : z;
    const rate = alongX ? velocity.x : velocity.z;
    if (rate[a] * apart > 0) blocked[i] = 1;
    if (rate[b] * apart < 0) blocked[j] = 1;
  });
}

/** A quick test: false only if no stray's step is within a mover's bounds. A model need not be centred on its position. */
function mayMeetStray(mover: number, { position: { x, z }, size }: Course, world: Context): boolean {
  if (world.geometryOf(mover)) return true;
  const reach = 1.1 * radiusOf(size, mover);
  return crowdOf(world).steps.grid.some(x[mover] - reach, x[mover] + reach, z[mover] - reach, z[mover] + reach, ANY);
}

/** A crate or a lift may come to a stray, so only heading into one turns it back. */
function collideWithMover(
  mover: number,
  ids: Ids,
  blocked: Uint8Array,
  columns: Course,
  dt: number,
  world: Context,
): void {
  const { position, velocity, size, stray } = columns;
  const solid = world.solids.outline(mover);
  const { x, z } = solid.centre;
  const reach = halfBounds(solid);
  crowdOf(world).steps.grid.within(x - reach.x, x + reach.x, z - reach.z, z + reach.z, (i) => {
    const id = ids[i];
    const step = getScaled(velocity, id, dt);
    const half = vector(stray.halfX[id], size.y[id] / 2, stray.halfZ[id]);
    const before = offTheFloor({ centre: subtract(getVector(position, id), step), half });
    const normal = penetrates(before, solid)
      ? exits(before, solid).find((way) => Math.abs(way.normal.y) < 0.7)?.normal
      : sweep(before, step, solid)?.normal;
    if (id !== mover && normal && dot(normal, step) < 0) blocked[i] = 1;
  });
}

function reverse(id: number, { position, rotation, velocity, stray }: Course, dt: number): void {
  position.x[id] -= velocity.x[id] * dt;
  position.z[id] -= velocity.z[id] * dt;
  velocity.x[id] = 0 - velocity.x[id];
  velocity.z[id] = 0 - velocity.z[id];
  if (velocity.y[id] !== 0) {
    position.y[id] -= velocity.y[id] * dt;
    velocity.y[id] = 0 - velocity.y[id];
  }
  // Half a turn about Y.
  const { y, w } = rotation;
  const sine = y[id];
  y[id] = w[id];
  w[id] = 0 - sine;
  const room = stray.ahead[id];
  stray.ahead[id] = stray.behind[id];
  stray.behind[id] = room;
}
