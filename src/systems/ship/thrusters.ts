import { maskOf, STANDARD_ACTIONS } from '../../components/core/actions';
import { SHIP_ACTIONS } from '../../components/ship';
import { getQuaternion, getVector, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { headingOf } from '../../math/heading';
import { fromAngles, inverse, multiply, rotate, unrotate, type Quaternion } from '../../math/quaternion';
import { clamp, wrapDegrees } from '../../math/scalar';
import { atan2, cos, RADIANS_PER_DEGREE } from '../../math/trig';
import {
  add,
  addScaled,
  AHEAD,
  clampLength,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  vector,
  type Vector,
} from '../../math/vector';
import type { World } from '../../world/world';
import { switchAssist } from './assist';

const ACTIONS = { ...STANDARD_ACTIONS, ...SHIP_ACTIONS };
const [ASSIST, BURN] = [ACTIONS.assist, ACTIONS.fire].map(maskOf);
/** Backward thrust, as a share of forward. */
const REVERSE = 0.8;
/** With assist off, the share of full torque that a key gives. It is low enough to stay controllable. */
const MANUAL_TORQUE = 0.22;
/** The air slows a spin by this share each second, and nothing spins faster than MAX_SPIN radians a second. */
const SPIN_DRAG = 0.6;
const MAX_SPIN = 4.2;

// Assist asks for a spin of TURN_RATE for each radian still to turn, and approaches it at RESPONSE a second. RESPONSE
// is four times TURN_RATE, which is critical damping.
const TURN_RATE = 5.5;
const RESPONSE = 22;
/** It aims at most this many degrees round at once, or an about-turn would oscillate between left and right. */
const MAX_AIM = 120;
/** The share of the torque that assist counts on to stop a turn. */
const BRAKING = 0.6;
/** Degrees of bank for each degree still to turn, and the most. */
const BANK = 2.2;
const MAX_BANK = 55;
/** How far a roll key tips the ship under assist: onto its side, for a narrow gap. */
const MANUAL_ROLL = 90;
/** Assist takes this share of the drift off each second, with up to this many times the side thrust. */
const DRIFT_DAMPING = 4;
const DRIFT_THRUST = 3.4;

type Needs = Columns<'ship' | 'player' | 'rotation' | 'size' | 'velocity' | 'spin'>;

function axis(held: number, more: keyof typeof ACTIONS, less: keyof typeof ACTIONS): number {
  return Math.sign(held & maskOf(ACTIONS[more])) - Math.sign(held & maskOf(ACTIONS[less]));
}

/** Moments of inertia about the ship's own axes, for a box of uniform density. */
function inertiaOf(mass: number, { x, y, z }: Vector): Vector {
  return scale(vector(y * y + z * z, x * x + z * z, x * x + y * y), mass / 12);
}

function times(a: Vector, b: Vector): Vector {
  return vector(a.x * b.x, a.y * b.y, a.z * b.z);
}

/**
 * The turn from one attitude to another, about the first one's own axes, in radians. The nose goes the shortest way and
 * the roll is apart from that, so a banked turn stays level.
 */
function turnBetween(from: Quaternion, to: Quaternion): Vector {
  const turn = multiply(inverse(from), to);
  const nose = rotate(turn, AHEAD);
  const across = vector(-nose.y, nose.x, 0);
  const swing = scale(length(across) > 1e-9 ? normalize(across) : vector(1, 0, 0), atan2(length(across), nose.z));
  swing.z = wrapDegrees(2 * atan2(turn.z, turn.w));
  return scale(swing, RADIANS_PER_DEGREE);
}

function torqueOf(id: number, spin: Vector, inertia: Vector, { ship, player, rotation }: Needs): Vector {
  const held = player.held[id];
  const roll = axis(held, 'roll-right', 'roll-left');
  if (!ship.assist[id]) {
    const keys = vector(axis(held, 'pitch-down', 'pitch-up'), axis(held, 'yaw-left', 'yaw-right'), roll * 0.4);
    return scale(keys, ship.torque[id] * MANUAL_TORQUE);
  }
  const attitude = getQuaternion(rotation, id);
  const toTurn = wrapDegrees(player.yaw[id] - headingOf(attitude));
  const bank = roll === 0 ? clamp(-toTurn * BANK, -MAX_BANK, MAX_BANK) * cos(player.pitch[id]) : roll * MANUAL_ROLL;
  // The whole attitude's twist about the vertical: unlike the nose's yaw, it holds in a dive.
  const heading = 2 * atan2(attitude.y, attitude.w);
  const yaw = heading + clamp(wrapDegrees(player.yaw[id] - heading), -MAX_AIM, MAX_AIM);
  const turn = turnBetween(attitude, fromAngles(yaw, player.pitch[id], bank));
  // It never spins faster than its torque can stop in the turn that is left.
  const stoppable = Math.sqrt(
    (BRAKING * 2 * ship.torque[id] * length(turn)) / Math.max(inertia.x, inertia.y, inertia.z),
  );
  const change = subtract(clampLength(scale(turn, TURN_RATE), Math.min(MAX_SPIN, stoppable)), spin);
  return clampLength(scale(times(inertia, change), RESPONSE), ship.torque[id]);
}

/** In the ship's own axes, as is `velocity`. */
function forceOf(id: number, velocity: Vector, { ship, player }: Needs): Vector {
  const held = player.held[id];
  const lift = Math.max(axis(held, 'up', 'down'), axis(held, 'jump', 'down'));
  const forward = player.forward[id];
  ship.throttle[id] = held & BURN ? ship.afterburner[id] : forward < 0 ? forward * REVERSE : forward;
  const side = ship.sideThrust[id];
  const asked = vector(-player.right[id] * side, lift * side, ship.throttle[id] * ship.thrust[id]);
  // With every key let go the ship coasts, so that it can be turned to look about.
  if (!ship.assist[id] || length(asked) === 0) return asked;
  const way = normalize(asked);
  const drift = addScaled(velocity, way, -dot(velocity, way));
  return add(asked, clampLength(scale(drift, -DRIFT_DAMPING * ship.mass[id]), DRIFT_THRUST * side));
}

/** Turns each ship's intent into forces and torques, and those into its velocity and spin. */
export function thrusters(ids: Ids, columns: Needs, dt: number, world: Pick<World, 'emit' | 'isLive'>): void {
  const { ship, player, rotation, size, velocity, spin } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (player.parked[id]) continue;
    if (player.pressed[id] & ASSIST) {
      switchAssist(id, ship);
      if (world.isLive(id)) world.emit({ type: 'assist', on: ship.assist[id] === 1 });
    }
    const attitude = getQuaternion(rotation, id);
    const mass = ship.mass[id];
    const before = getVector(velocity, id);
    const force = rotate(attitude, forceOf(id, unrotate(attitude, before), columns));
    // Dividing by the drag, rather than taking it off, cannot overshoot at any speed.
    const drag = ((ship.drag[id] + ship.airDrag[id] * length(before)) * dt) / mass;
    setVector(velocity, id, scale(addScaled(before, force, dt / mass), 1 / (1 + drag)));

    // Euler's equations: I dw/dt = torque - w × I w.
    const inertia = inertiaOf(mass, peekVector(size, id));
    const rate = scale(unrotate(attitude, peekVector(spin, id)), RADIANS_PER_DEGREE);
    const net = subtract(torqueOf(id, rate, inertia, columns), cross(rate, times(inertia, rate)));
    const next = addScaled(rate, vector(net.x / inertia.x, net.y / inertia.y, net.z / inertia.z), dt);
    const slowed = clampLength(scale(next, 1 / (1 + SPIN_DRAG * dt)), MAX_SPIN);
    setVector(spin, id, scale(rotate(attitude, slowed), 1 / RADIANS_PER_DEGREE));
  }
}
