import { maskOf } from '../../components/core/actions';
import { CUBE_ACTIONS } from '../../components/cube';
import { holds } from '../../ecs/condition';
import { getTriple, getVector, setQuaternion, setVector } from '../../ecs/field';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { between, multiply, rotate, turnToward, unit, type Quaternion } from '../../math/quaternion';
import { clamp, wrapDegrees } from '../../math/scalar';
import {
  add,
  addScaled,
  alongPlane,
  clampLength,
  dot,
  length,
  scale,
  subtract,
  UP,
  ZERO,
  type Vector,
} from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';
import { GROUND_NORMAL, surfaceVelocity, type MotionContext } from '../core/surfaces';
import { chooseGrip, gripsInReach, type Grip, type GripContext } from './grip';
import { shareAgainst } from './riding';

const MAGNET = maskOf(CUBE_ACTIONS.magnet);
/** Along the surface, in m/s². High enough to hold the curve round an edge, and to arrest a fall. */
const TRACTION = 45;
/** The magnet pulls the cube in at this many m/s, plus PULL_RATE for each metre of gap. */
const PULL_SPEED = 0.35;
const PULL_RATE = 9;
const PULL_ACCELERATION = 60;
/** On other ground, steering this much away from the metal lets go. */
const RELEASE_STEERING = 0.25;

type Needs = Columns<
  'position' | 'size' | 'magnet' | 'player' | 'footing' | 'boost' | 'velocity' | 'spin' | 'drive' | 'body' | 'attached'
>;
type Context = GripContext & MotionContext & Pick<World, 'flags' | 'emit' | 'targetOf' | 'serialOf' | 'impulse'>;

/** Holds each cube on the metal in reach while its magnet is on, and drives it along the surface. */
export function magnet(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { magnet, player, boost, position } = columns;
  const announce = (type: 'magnet-fitted' | 'magnet-on' | 'magnet-off', id: number): void =>
    world.emit({ type, target: world.targetOf(id), point: getTriple(position, id) });
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const fitted = holds(magnet.when[id], world.flags);
    if (fitted && magnet.missing[id]) announce('magnet-fitted', id);
    magnet.missing[id] = fitted ? 0 : 1;

    // One that was parked while it clung goes on clinging.
    const isOn = player.parked[id] ? magnet.holding[id] : player.held[id] & MAGNET;
    const grip = fitted && isOn && boost.thrust[id] === 0 ? findGrip(id, columns, world) : undefined;
    if (Boolean(grip) !== Boolean(magnet.holding[id])) announce(grip ? 'magnet-on' : 'magnet-off', id);
    if (grip) {
      setQuaternion(magnet.frame, id, frameOn(id, grip.normal, columns));
      setVector(magnet.normal, id, grip.normal);
      climb(id, grip, columns, dt, world);
    }
    magnet.holding[id] = grip ? 1 : 0;
    magnet.lastYaw[id] = player.yaw[id];
  }
}

function findGrip(id: number, columns: Needs, world: Context): Grip | undefined {
  const { magnet, player, footing, position, size } = columns;
  const level = steeringOf(player, id);
  const held = magnet.holding[id] ? getVector(magnet.normal, id) : undefined;
  const steering = held ? rotate(peekQuaternion(magnet.frame, id), level) : level;
  const grips = gripsInReach(getVector(position, id), size.y[id] / 2, world);
  const grip = chooseGrip(grips, held, steering);
  if (!grip || !footing.grounded[id] || footing.onMetal[id]) return grip;
  // Standing on something else: the metal must not drag the cube back, nor keep it from driving off.
  return grip.normal.y > GROUND_NORMAL || dot(level, grip.normal) > RELEASE_STEERING * length(level) ? undefined : grip;
}

/**
 * The steering frame rotates with the normal round edges and corners, so a held key keeps the same direction of travel.
 * Once the keys are released, or as the view turns, it returns to the default, in which steering toward a wall climbs
 * it.
 */
function frameOn(id: number, normal: Vector, { magnet, player }: Needs): Quaternion {
  const plain = between(UP, normal);
  if (!magnet.holding[id]) return plain;
  const carried = unit(multiply(between(peekVector(magnet.normal, id), normal), peekQuaternion(magnet.frame, id)));
  // On a ceiling there is no default frame.
  if (normal.y < -GROUND_NORMAL) return carried;
  if (player.right[id] === 0 && player.forward[id] === 0) return plain;
  return turnToward(carried, plain, Math.abs(wrapDegrees(player.yaw[id] - magnet.lastYaw[id])));
}

function climb(id: number, { metal, normal, gap }: Grip, columns: Needs, dt: number, world: Context): void {
  const { magnet, player, footing, drive, body, position, velocity } = columns;
  const centre = getVector(position, id);
  const isLoose = world.has(metal, 'body');
  if (isLoose) setVector(footing.carry, id, surfaceVelocity(metal, centre, columns, dt, world));
  const share = isLoose ? shareAgainst(id, metal, columns) : 1;
  const current = getVector(velocity, id);
  const relative = subtract(current, peekVector(footing.carry, id));
  const wanted = scale(rotate(peekQuaternion(magnet.frame, id), steeringOf(player, id)), magnet.speed[id]);
  const along = clampLength(scale(subtract(wanted, alongPlane(relative, normal)), share), TRACTION * dt);
  const draw = share * (-(PULL_SPEED + PULL_RATE * Math.max(0, gap)) - dot(relative, normal));
  const change = addScaled(along, normal, clamp(draw, -PULL_ACCELERATION * dt, PULL_ACCELERATION * dt));
  setVector(velocity, id, add(current, change));
  setVector(footing.drift, id, ZERO);
  drive.support[id] = world.serialOf(metal);
  // Loose metal takes the reaction, and the cube's weight.
  if (isLoose) world.impulse(metal, scale(addScaled(change, UP, GRAVITY * dt), -body.mass[id]), centre);
}
