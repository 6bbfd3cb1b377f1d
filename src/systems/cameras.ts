import type { Columns, Ids } from '../ecs/registry';
import { holds } from '../ecs/condition';
import { getQuaternion, getTriple, getVector, setQuaternion, type QuaternionColumn } from '../ecs/field';
import { peekQuaternion } from '../ecs/peek';
import { mayMeet, mayReach, type Placed } from '../components/core/solid';
import { pitchOf, yawOf } from '../math/heading';
import {
  fromAngles,
  fromAnglesInto,
  IDENTITY,
  multiply,
  quaternion,
  rotate,
  rotateInto,
  unrotate,
} from '../math/quaternion';
import { clamp, countDown, moveToward, turnTowardYaw } from '../math/scalar';
import { rayDistance, type Solid } from '../math/solid';
import { cos, sin } from '../math/trig';
import { addScaled, AHEAD, assign, toTriple, UP, vector, type Vector } from '../math/vector';
import { isOpaque } from '../world/matter';
import type { World } from '../world/world';
import { mountOf } from './core/child-pose';
import { hitsOn } from './targets';

/** An alarm takes this many times as long to empty as to fill. */
const ALARM_DECAY_FACTOR = 2;
/** It looks at these shares of a player's height above its centre, so a 1 m crate hides legs but not a head. */
const SAMPLE_HEIGHTS = [0, 0.35];
/** A hit tips a camera up by what it can turn in this many seconds, and by at most this many degrees. */
const [JOLT_SECONDS, MOST_JOLT] = [0.35, 30];
/** Short of straight up or down, where a direction has no yaw to keep. */
const STEEPEST = 88;

type Sighting = Columns<Placed | 'collider' | 'jet'>;
type Aiming = Columns<'watcher' | 'rotation' | 'attached'>;
type Sightlines = Pick<World, 'has' | 'having'> & { solids: Pick<World['solids'], 'cast'> };
type Context = Sightlines & Pick<World, 'flags' | 'emit' | 'end' | 'outcome' | 'targetOf' | 'isLive'>;

// Reused, since every camera turns in every tick.
const GAZE = vector();
const WAY = vector();
const TURNED = quaternion();

/** Valid until the next call. */
function gazeOf(id: number, rotation: QuaternionColumn): Vector {
  return rotateInto(GAZE, peekQuaternion(rotation, id), AHEAD);
}

function cloudOf({ position, rotation, jet }: Columns<'position' | 'rotation' | 'jet'>, id: number): Solid {
  const turned = getQuaternion(rotation, id);
  const centre = addScaled(getVector(position, id), rotate(turned, UP), jet.length[id] / 2);
  return {
    shape: 'cylinder',
    centre,
    rotation: turned,
    half: vector(jet.radius[id], jet.length[id] / 2, jet.radius[id]),
  };
}

/** How far a camera sees along a unit direction, up to `far`. Opaque solids and steam stop it. */
export function sightline(id: number, way: Vector, far: number, columns: Sighting, world: Sightlines): number {
  const from = getVector(columns.position, id);
  const hides = (other: number): boolean =>
    other !== id && isOpaque(other, columns, world) && !world.has(other, 'player');
  let nearest = world.solids.cast(from, way, far, 0, hides)?.distance ?? far;
  const jets = world.having('jet');
  for (let i = 0; i < jets.length; i++) {
    const jet = jets[i];
    if (mayReach(columns, jet, from, nearest + columns.jet.length[jet] + columns.jet.radius[jet]))
      nearest = Math.min(nearest, rayDistance(cloudOf(columns, jet), from, way));
  }
  return nearest;
}

/**
 * The direction to the first part of a player that is in range, that nothing hides, and that is in view of `gaze`, if
 * given. Valid until the next call.
 */
function findVisiblePart(
  id: number,
  columns: Sighting & Columns<'watcher'>,
  world: Context,
  gaze?: Vector,
): Vector | undefined {
  const { position, size, watcher } = columns;
  const players = world.having('player');
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (!mayMeet(columns, id, player, watcher.range[id]) || !world.isLive(player)) continue;
    for (let j = 0; j < SAMPLE_HEIGHTS.length; j++) {
      const share = SAMPLE_HEIGHTS[j];
      // Scalar arithmetic avoids allocation, and most of these are out of range or out of view.
      const x = position.x[player] - position.x[id];
      const y = position.y[player] + share * size.y[player] - position.y[id];
      const z = position.z[player] - position.z[id];
      const far = Math.sqrt(x * x + y * y + z * z);
      if (far > watcher.range[id]) continue;
      const perMetre = far > 1e-12 ? 1 / far : 0;
      const way = assign(WAY, x * perMetre, y * perMetre, z * perMetre);
      if (gaze && way.x * gaze.x + way.y * gaze.y + way.z * gaze.z < cos(watcher.fov[id] / 2)) continue;
      if (sightline(id, way, far, columns, world) >= far) return way;
    }
  }
  return undefined;
}

/** Has each security camera sweep, follow a player that it sees, and fill its alarm while it does. */
export function watching(ids: Ids, columns: Sighting & Aiming, dt: number, world: Context): void {
  const { watcher, rotation, position } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const isOn = holds(watcher.when[id], world.flags);
    const gaze = gazeOf(id, rotation);
    const seen = isOn ? findVisiblePart(id, columns, world, gaze) : undefined;
    if (isOn) aim(id, gaze, seen ?? (watcher.nosy[id] ? findVisiblePart(id, columns, world) : undefined), columns, dt);

    const patience = watcher.patience[id];
    if (seen && !watcher.sees[id] && patience > 0)
      world.emit({ type: 'spotted', target: world.targetOf(id), point: getTriple(position, id) });
    watcher.sees[id] = seen ? 1 : 0;
    if (patience === 0 || world.outcome !== 'playing') continue;
    const alarm = watcher.alarm[id];
    const share = dt / patience;
    watcher.alarm[id] = seen ? 1 - countDown(1 - alarm, share) : countDown(alarm, share / ALARM_DECAY_FACTOR);
    if (watcher.alarm[id] === 1) world.end({ type: 'lost', cause: 'Caught on camera. It was not your good side.' });
  }
}

/** Knocks a camera's head back. It is never broken, and `watching` turns it straight again. */
export function jolts(
  ids: Ids,
  { watcher, rotation, attached }: Aiming,
  _dt: number,
  world: Pick<World, 'hits' | 'flags' | 'emit' | 'targetOf'>,
): void {
  const hits = hitsOn(ids, world);
  for (let i = 0; i < hits.length; i++) {
    const { id, point } = hits[i];
    world.emit({ type: 'jolted', target: world.targetOf(id), point: toTriple(point) });
    // A camera that is off would never turn back.
    if (!holds(watcher.when[id], world.flags)) continue;
    const mount = mountOf(id, attached);
    const gaze = unrotate(mount, gazeOf(id, rotation));
    const knock = Math.min(watcher.turn[id] * JOLT_SECONDS, MOST_JOLT, Math.max(0, STEEPEST - pitchOf(gaze)));
    watcher.tilt[id] += knock;
    setQuaternion(rotation, id, multiply(mount, fromAngles(yawOf(gaze), pitchOf(gaze) + knock)));
  }
}

/** Pan and tilt are about the axes of its mount, which turn with a parent. */
function aim(
  id: number,
  facing: Vector,
  toPlayer: Vector | undefined,
  { watcher, rotation, attached }: Aiming,
  dt: number,
): void {
  const mount = mountOf(id, attached);
  const gaze = mount === IDENTITY ? facing : unrotate(mount, facing);
  const toward = toPlayer && unrotate(mount, toPlayer);
  const yaw = yawOf(gaze) - watcher.pan[id];
  const pitch = pitchOf(gaze) - watcher.tilt[id];
  if (!toward) watcher.time[id] = (watcher.time[id] + dt) % watcher.period[id];
  const pan = toward ? yawOf(toward) - yaw : watcher.sweep[id] * sin((360 * watcher.time[id]) / watcher.period[id]);
  const tilt = clamp(toward ? pitchOf(toward) : pitch, -STEEPEST, STEEPEST) - pitch;
  const step = watcher.turn[id] * dt;
  watcher.pan[id] = turnTowardYaw(watcher.pan[id], pan, step);
  watcher.tilt[id] = moveToward(watcher.tilt[id], tilt, step);
  const turned = fromAnglesInto(TURNED, yaw + watcher.pan[id], pitch + watcher.tilt[id]);
  setQuaternion(rotation, id, mount === IDENTITY ? turned : multiply(mount, turned));
}
