import type { Ids } from '../../components';
import { getVector } from '../../components/field';
import { solidOf } from '../../components/solid';
import { halfBounds } from '../../math/solid';
import { exits } from '../../math/sweep';
import { addScaled, dot, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { hullOf, roomInField, setCourse, survey, touchesSolid, type Course, type Surveyor } from './course';

// Movement has already carried every stray a step. One whose step closes on anything that the step could touch takes it
// back and turns round. Between any two, then, whichever still moves is widening the gap, so they can never overlap.

/** Each reversal adds 1 to a stray's frustration, and each second takes CALMING off. At FED_UP it tries a new heading. */
const FED_UP = 4;
const CALMING = 3;
/** Kept between strays, in metres, so that rounding never counts as an overlap. */
const SKIN = 1e-4;

type Context = Surveyor & Pick<World, 'crowd' | 'random' | 'movers'>;

/** Turns back each stray that is about to leave its field or run into something. */
export function wandering(ids: Ids, columns: Course, dt: number, world: Context): void {
  if (ids.length === 0) return;
  const blocked = world.crowd.marks(ids.length);
  sweepAll(ids, blocked, columns, dt, world);
  world.crowd.grid.build(world.crowd.rectangles);
  meetOneAnother(ids, blocked, columns, dt, world);
  for (const mover of world.movers()) meetMover(mover, ids, blocked, columns, world);

  const { ahead, behind, speed, frustration } = columns.stray;
  const fedUp: number[] = [];
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (blocked[i]) {
      reverse(id, columns, dt);
      if (++frustration[id] >= FED_UP) fedUp.push(i);
    } else {
      ahead[id] -= speed[id] * dt;
      behind[id] += speed[id] * dt;
      if (frustration[id] > 0) frustration[id] = Math.max(0, frustration[id] - CALMING * dt);
    }
  }
  if (fedUp.length > 0) veer(fedUp, ids, columns, world);
}

/** Lists the ground that each step covers, and marks the steps that scenery or the field's edge forbids. */
function sweepAll(ids: Ids, blocked: Uint8Array, columns: Course, dt: number, world: Context): void {
  const { position, velocity, stray } = columns;
  const { x, z } = position;
  const { x: vx, z: vz } = velocity;
  const { halfX, halfZ, ahead, speed } = stray;
  const { rectangles } = world.crowd;
  rectangles.resize(ids.length);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const halfStepX = (vx[id] * dt) / 2;
    const halfStepZ = (vz[id] * dt) / 2;
    rectangles.set(
      i,
      x[id] - halfStepX,
      z[id] - halfStepZ,
      halfX[id] + Math.abs(halfStepX) + SKIN,
      halfZ[id] + Math.abs(halfStepZ) + SKIN,
    );
    if (ahead[id] >= speed[id] * dt) continue;
    ahead[id] = survey(id, addScaled(getVector(position, id), getVector(velocity, id), -dt), columns, world) - SKIN;
    if (ahead[id] < speed[id] * dt) blocked[i] = 1;
  }
}

function meetOneAnother(
  ids: Ids,
  blocked: Uint8Array,
  { position, velocity, size, stray }: Course,
  dt: number,
  world: Context,
): void {
  world.crowd.grid.pairs((i, j) => {
    const a = ids[i];
    const b = ids[j];
    if (Math.abs(position.y[a] - position.y[b]) >= (size.y[a] + size.y[b]) / 2) return;
    // From a to b before the step, and the axis that kept them apart then.
    const x = position.x[b] - position.x[a] - (velocity.x[b] - velocity.x[a]) * dt;
    const z = position.z[b] - position.z[a] - (velocity.z[b] - velocity.z[a]) * dt;
    const alongX = Math.abs(x) - stray.halfX[a] - stray.halfX[b] > Math.abs(z) - stray.halfZ[a] - stray.halfZ[b];
    const apart = alongX ? x : z;
    const rate = alongX ? velocity.x : velocity.z;
    if (rate[a] * apart > 0) blocked[i] = 1;
    if (rate[b] * apart < 0) blocked[j] = 1;
  });
}

/** A crate or a lift may come to a stray, so only heading into one turns it back. */
function meetMover(mover: number, ids: Ids, blocked: Uint8Array, columns: Course, world: Context): void {
  const { position, velocity, size, stray } = columns;
  const solid = solidOf(columns, mover);
  const { x, z } = solid.centre;
  const reach = halfBounds(solid);
  world.crowd.grid.within(x - reach.x, x + reach.x, z - reach.z, z + reach.z, (i) => {
    const id = ids[i];
    const ways = exits(
      { centre: getVector(position, id), half: vector(stray.halfX[id], size.y[id] * 0.45, stray.halfZ[id]) },
      solid,
    );
    const out = ways[0].depth > 0 ? ways.find(({ normal }) => Math.abs(normal.y) < 0.7) : undefined;
    if (out && dot(out.normal, getVector(velocity, id)) < 0) blocked[i] = 1;
  });
}

function reverse(id: number, { position, rotation, velocity, stray }: Course, dt: number): void {
  position.x[id] -= velocity.x[id] * dt;
  position.z[id] -= velocity.z[id] * dt;
  velocity.x[id] = 0 - velocity.x[id];
  velocity.z[id] = 0 - velocity.z[id];
  // Half a turn about Y.
  const { y, w } = rotation;
  const sine = y[id];
  y[id] = w[id];
  w[id] = 0 - sine;
  const room = stray.ahead[id];
  stray.ahead[id] = stray.behind[id];
  stray.behind[id] = room;
}

/** Gives each stray that is shut in on its line a random new heading, if it has the room to turn. */
function veer(fedUp: readonly number[], ids: Ids, columns: Course, world: Context): void {
  const { position, size, stray } = columns;
  for (const i of fedUp) {
    const id = ids[i];
    const yaw = world.random.between(-180, 180);
    const hull = hullOf(getVector(position, id), getVector(size, id), yaw);
    const { centre, half } = hull;
    let crowded = false;
    // The grid has the others as they were before any of them turned, so it is asked for a little more.
    const reach = 2 * Math.max(half.x, half.z);
    world.crowd.grid.within(centre.x - reach, centre.x + reach, centre.z - reach, centre.z + reach, (j) => {
      const other = ids[j];
      crowded ||=
        other !== id &&
        Math.abs(position.x[other] - centre.x) < half.x + stray.halfX[other] + SKIN &&
        Math.abs(position.z[other] - centre.z) < half.z + stray.halfZ[other] + SKIN;
    });
    const field = world.survivor(stray.field[id]);
    stray.frustration[id] = FED_UP - 1;
    if (
      crowded ||
      (field !== undefined && roomInField(field, hull, ZERO, columns) < 0) ||
      touchesSolid(hull, columns, world)
    )
      continue;
    stray.frustration[id] = 0;
    setCourse(id, yaw, columns);
  }
}
