import { ease } from '../../camera/viewpoint';
import { getQuaternion, getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import { fromAngles, rotate, unrotate } from '../../math/quaternion';
import { clamp, lerp, moveToward, wrapDegrees } from '../../math/scalar';
import { addScaled, alongPlane, dot, DOWN, length, subtract, UP, vector } from '../../math/vector';
import { TICK_SECONDS } from '../../sim/game';
import { KICK_SECONDS } from '../../systems/walker/kicking';
import { stockEvents } from '../../world/events';
import type { World } from '../../world/world';
import { topRung } from '../characters/ladder';
import { HEIGHT, RUNGS_AHEAD, SPEEDS, STRIDES } from './rig';

const STILL = {
  time: 0,
  /** Degrees: which way it faces, never wrapped, and its lean into a turn. */
  yaw: 0,
  lean: 0,
  /** Its speed over the ground, the turns of its gait so far, and the way it is going in its own axes. */
  speed: 0,
  gait: 0,
  sideways: 0,
  forward: 1,
  /** From 0 to 1, how much it is doing each. */
  airborne: 0,
  falling: 0,
  climbing: 0,
  carrying: 0,
  /** Turns of the climbing clip, by its height on the ladder. */
  rung: 0,
  /** How far it is drawn under and behind its box, to stand on a slope or hang off a ladder. */
  sunk: 0,
  behind: 0,
  /** The ground's rise for each metre to its left, and ahead. */
  slopeX: 0,
  slopeZ: 0,
};

/** All that changes smoothly, and so can be drawn between two ticks. Lengths are the model's, whatever its size. */
export type WalkerMotion = typeof STILL;

/** When each last happened, on the motion's clock, and how hard the landing was, from 0 to 1. */
export interface EventTimes {
  kicked: number;
  threw: number;
  jumped: number;
  landed: number;
  landingForce: number;
}

/** Degrees a second. Faster than the simulation turns it, so this only softens a snap to face something. */
const TURN = 1500;
/** Degrees of lean for each degree a second of turning at a run, and the most. */
const LEAN = 0.05;
const MOST_LEAN = 16;
/** Ground further under the soles than this is past a ledge, and a rise of more than STEP in a tick is a step. */
const DEEPEST = 0.32;
const STEP = 0.12;

/** How much of the walk and of the run shows at a speed, and the metres that one turn of that mixture covers. */
export function gaitAt(speed: number): { walk: number; run: number; stride: number } {
  // A slow walk takes both shorter steps and fewer of them.
  const walk = Math.sqrt(clamp(speed / SPEEDS.walk, 0, 1));
  const run = clamp((speed - SPEEDS.walk) / (SPEEDS.run - SPEEDS.walk), 0, 1);
  return { walk, run, stride: lerp(walk * STRIDES.walk, STRIDES.run, run) };
}

/** Follows a walker from tick to tick, and keeps what its clips are played by. */
export class WalkerAnimator {
  readonly moments: EventTimes = {
    kicked: -Infinity,
    threw: -Infinity,
    jumped: -Infinity,
    landed: -Infinity,
    landingForce: 0,
  };
  private before: WalkerMotion;
  private now: WalkerMotion;
  /** Metres a second downward, on its latest tick in the air. */
  private fallSpeed = 0;

  constructor(world: World, id: number) {
    const { walker, player } = world.columns;
    this.before = this.now = { ...STILL, yaw: walker.faced[id] ? walker.facing[id] : player.yaw[id] };
  }

  /** `alpha` runs from the tick before to the latest one. */
  at(alpha: number): WalkerMotion {
    const motion = { ...this.now };
    for (const key of Object.keys(motion) as (keyof WalkerMotion)[])
      motion[key] = lerp(this.before[key], motion[key], alpha);
    return motion;
  }

  tick(world: World, id: number, dt: number): void {
    const { walker, hands, kick, ladder, size } = world.columns;
    this.before = this.now;
    const now = (this.now = { ...this.before, time: this.before.time + dt });
    const scale = size.y[id] / HEIGHT;
    const turn = clamp(wrapDegrees(walker.facing[id] - now.yaw), -TURN * dt, TURN * dt);
    now.yaw += turn;
    const lean = clamp(((turn / dt) * LEAN * now.speed) / SPEEDS.run, -MOST_LEAN, MOST_LEAN);
    now.lean = lerp(now.lean, lean, ease(10, dt));
    now.carrying = moveToward(now.carrying, Number(world.has(id, 'hands') && hands.holding[id] !== 0), dt * 9);

    const climbed = world.having('ladder').find((each) => ladder.rider[each] === world.serialOf(id));
    this.stride(world, id, scale, dt);
    this.fly(world, id, climbed !== undefined, dt);
    this.climb(world, id, climbed, scale, dt);
    this.settle(world, id, scale, dt);
    const hasLetGo = now.carrying < this.before.carrying;
    for (const event of stockEvents(world.events)) {
      if (event.type === 'thrown' && hasLetGo) this.moments.threw = now.time;
      if (event.type === 'kick' && world.has(id, 'kick') && kick.left[id] === KICK_SECONDS)
        this.moments.kicked = now.time;
    }
  }

  /** It eases toward the pose that it finds, as after a tick, but its legs go backward. */
  rewind(world: World, id: number, seconds: number): void {
    const dt = TICK_SECONDS * world.pace;
    this.tick(world, id, dt);
    this.now.gait = lerp(this.before.gait, this.now.gait, -seconds / dt);
  }

  private stride({ columns: { character, footing } }: World, id: number, scale: number, dt: number): void {
    const { now } = this;
    const moved = alongPlane(addScaled(peekVector(character.moved, id), peekVector(footing.carry, id), -dt), UP);
    const covered = length(moved) / scale;
    now.speed = lerp(now.speed, covered / dt, ease(covered / dt > now.speed ? 40 : 14, dt));
    if (covered < 1e-4) return;
    if (footing.grounded[id]) now.gait += covered / gaitAt(now.speed).stride;
    const way = unrotate(fromAngles(now.yaw), moved);
    now.sideways = lerp(now.sideways, way.x / length(way), ease(20, dt));
    now.forward = lerp(now.forward, way.z / length(way), ease(20, dt));
  }

  private fly({ columns: { footing, velocity } }: World, id: number, climbs: boolean, dt: number): void {
    const { now, moments } = this;
    const flies = !footing.grounded[id] && !climbs;
    if (flies && now.airborne === 0) moments.jumped = now.time;
    if (footing.grounded[id] && this.fallSpeed > 2) {
      moments.landed = now.time;
      moments.landingForce = Math.min(1, this.fallSpeed / 6.5);
    }
    this.fallSpeed = flies ? -velocity.y[id] : 0;
    now.airborne = moveToward(now.airborne, Number(flies), dt * (flies ? 8 : 16));
    if (flies) now.falling = clamp((1.2 + this.fallSpeed) / 3.2, 0, 1);
  }

  private climb(world: World, id: number, ladder: number | undefined, scale: number, dt: number): void {
    const { now } = this;
    const { position, rotation, size } = world.columns;
    let [wanted, behind] = [0, 0];
    if (ladder !== undefined) {
      const offset = subtract(getVector(position, id), getVector(position, ladder));
      const height = (offset.y - size.y[id] / 2 - topRung(size.y[ladder])) / scale;
      const gap = dot(offset, rotate(getQuaternion(rotation, ladder), vector(0, 0, 1))) / scale;
      now.rung = height / STRIDES.climb;
      if (now.climbing === 0) this.before.rung = now.rung;
      wanted = 1;
      // Its box leans on the wall behind the rungs. It closes that gap again as it comes over the top.
      behind = clamp(RUNGS_AHEAD - gap, 0, RUNGS_AHEAD) * clamp(-height / 0.5, 0, 1);
    }
    now.climbing = moveToward(now.climbing, wanted, dt * 9);
    now.behind = lerp(now.behind, behind, ease(25, dt));
  }

  /** A box rests on its uphill edge, which would leave the feet in the air. */
  private settle(world: World, id: number, scale: number, dt: number): void {
    const { now } = this;
    const { position, footing, character } = world.columns;
    const grounded = footing.grounded[id] === 1;
    const reach = (HEIGHT / 2 + DEEPEST) * scale;
    const under = grounded
      ? world.solids.cast(getVector(position, id), DOWN, reach, 0, (other) => world.solids.blocks(other, id))
      : undefined;
    const stepped = grounded && now.airborne === 0 ? character.moved.y[id] / scale : 0;
    if (Math.abs(stepped) > STEP) now.sunk += stepped;
    now.sunk = lerp(now.sunk, under ? under.distance / scale - HEIGHT / 2 : 0, ease(20, dt));
    const normal = under ? unrotate(fromAngles(now.yaw), getVector(footing.normal, id)) : UP;
    const upright = Math.max(0.5, normal.y);
    now.slopeX = lerp(now.slopeX, -normal.x / upright, ease(14, dt));
    now.slopeZ = lerp(now.slopeZ, -normal.z / upright, ease(14, dt));
  }
}
