import { getVector } from '../../ecs/field';
import type { Steps } from '../../ecs/registry';
import { direction, pitchOf, yawOf } from '../../math/heading';
import { clamp, lerp, wrapDegrees } from '../../math/scalar';
import { atan2 } from '../../math/trig';
import {
  alongPlane,
  clampLength,
  cross,
  dot,
  fromTriple,
  length,
  subtract,
  UP,
  ZERO,
  type Vector,
} from '../../math/vector';
import type { Behaviour, Senses, Wish } from '../../rules/routes';
import { TICKS_PER_SECOND } from '../game';
import { coasts, eye, here, isGrounded, isOnFoot } from './senses';

interface View {
  yaw: number;
  pitch: number;
}

/** Each tick the view turns by this share of what is left, and by at most this many degrees. */
type TurnRate = readonly [share: number, most: number];

const TRAILING: TurnRate = [0.04, 2];
const WALKING: TurnRate = [0.09, 3];
const AIMING: TurnRate = [0.16, 4.5];
/** The assumed input delay in ticks, and the share of the aim error that is corrected in each tick. */
const DELAY_TICKS = 5;
const CORRECTION_RATE = 0.14;
/** Aim error can be told from delay only if the view has turned less than this many degrees during the delay. */
const STEADY_DEGREES = 3;
/** The last few degrees of a turn already count as looking. */
const LOOK_TOLERANCE = 6;
/** Degrees that the view tips up or down a flight of stairs, for each m/s of climbing. */
const STAIR_PITCH = 6;

function swing(left: number, [share, most]: TurnRate): number {
  return clamp(left * share, -most, most);
}

function viewOf({ world, player }: Senses): View {
  return { yaw: world.columns.player.yaw[player], pitch: world.columns.player.pitch[player] };
}

/** The level way that the player is going, at most 1 long. Steering does not tell that while it brakes. */
function travelOf({ world, player }: Senses): Vector {
  return clampLength(alongPlane(getVector(world.columns.velocity, player), UP), 1);
}

/** Degrees between where the view really is and a point. */
export function offAim(senses: Senses, point: Vector): number {
  const { yaw, pitch } = viewOf(senses);
  const [ahead, wanted] = [direction(yaw, pitch), subtract(point, eye(senses))];
  return atan2(length(cross(ahead, wanted)), dot(ahead, wanted));
}

/**
 * Turns the view smoothly. When aiming, it corrects for the difference between the requested view and the actual one.
 */
export class Gaze {
  private readonly view: View;
  private readonly asked: View[] = [];
  private readonly error: View = { yaw: 0, pitch: 0 };

  private height: number;
  /** In m/s, smoothed over the steps. */
  private climbing = 0;

  constructor(private readonly senses: Senses) {
    this.height = here(senses).y;
    this.view = viewOf(senses);
  }

  turn({ look, steer = ZERO }: Wish): View {
    this.learn();
    const { y } = here(this.senses);
    this.climbing = isGrounded(this.senses) ? lerp(this.climbing, (y - this.height) * TICKS_PER_SECOND, 0.1) : 0;
    this.height = y;
    if (look) this.aim(look);
    else this.follow(coasts(this.senses) ? travelOf(this.senses) : steer);
    this.asked.push({ ...this.view });
    return this.view;
  }

  private learn(): void {
    const then = this.asked.length > DELAY_TICKS ? this.asked.shift() : undefined;
    if (!then || Math.abs(this.view.yaw - then.yaw) + Math.abs(this.view.pitch - then.pitch) > STEADY_DEGREES) return;
    const real = viewOf(this.senses);
    this.error.yaw = lerp(this.error.yaw, wrapDegrees(real.yaw - then.yaw), CORRECTION_RATE);
    this.error.pitch = lerp(this.error.pitch, real.pitch - then.pitch, CORRECTION_RATE);
  }

  private aim(point: Vector): void {
    const { view, error } = this;
    const way = subtract(point, eye(this.senses));
    view.yaw += swing(wrapDegrees(yawOf(way) - error.yaw - view.yaw), AIMING);
    view.pitch += swing(pitchOf(way) - error.pitch - view.pitch, AIMING);
  }

  private follow(steer: Vector): void {
    const { senses, view } = this;
    const pace = isOnFoot(senses) ? WALKING : TRAILING;
    if (length(steer) <= 0.6 || senses.locomotion.isOnWall?.(senses)) return;
    view.yaw += swing(wrapDegrees(yawOf(steer) - view.yaw), pace);
    if (isOnFoot(senses)) view.pitch += swing(this.climbing * STAIR_PITCH - view.pitch, TRAILING);
  }
}

export function* look(senses: Senses, { at, seconds = 0.6 }: Steps['look']): Behaviour {
  const point = fromTriple(at);
  while (offAim(senses, point) > LOOK_TOLERANCE) yield { look: point };
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) yield { look: point };
}
