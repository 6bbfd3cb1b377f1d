import { direction } from '../math/heading';
import { fromAngles, type Quaternion } from '../math/quaternion';
import { clamp, lerp, wrapDegrees } from '../math/scalar';
import { addScaled, distance, mix, subtract, UP, vector, type Vector } from '../math/vector';
import { Boom, type BoomTarget } from './boom';
import { CameraCollider, type Clearance, type SlightCast } from './collision';
import { anglesOf, trail } from './slerp';
import { ease, type Lens, type Shot, type ViewAngles } from './viewpoint';

/** How a player is followed. */
export interface OrbitOptions {
  /** Moves the frame this many metres to the left of the player. */
  shift?: number;
  /** Frames someone tall, and slerps after the view rather than keeping to it. */
  tall?: boolean;
  slight?: SlightCast;
  /** Stopped by whatever hides the player. The default is whatever stops the camera. */
  sight?: Clearance;
  /** The player's box, in metres. */
  size?: Vector;
  /** From 0 to 1: how much the view may widen in a tight place. */
  widen?: number;
}

// In metres.
const NEAREST = 2.5;
const FARTHEST = 12;
const USUAL = 5.8;
/** The camera looks this far over the player, to show more of what lies ahead. */
const LOOK_OVER = 1.1;
const LOOK_OVER_TALL = 0.8;
/** And this much more for each degree of looking up, which keeps the player out of the way. */
const LOOK_UP = 0.03;
const ZOOM_PER_NOTCH = 1.12;
// In 1/s. Height is followed loosely, so that a hop does not shake the view.
const FOLLOW_HEIGHT = 7;
const EASE_OUT = 3.5;
const EASE_IN = 14;
/** Quick enough that the mouse feels direct. */
const TURN_RATE = 26;

/** Walls are looked for this many seconds ahead, but no further than MOST_LEAD metres and MOST_TURN degrees. */
const LEAD = 0.3;
const MOST_LEAD = 2;
const MOST_TURN = 40;
/** The seconds over which the player's speed and the view's turning are averaged for that. */
const AVERAGED = 0.1;

interface OrbitState {
  height: number;
  /** The metres that a ceiling has lowered the pivot by. */
  duck: number;
  arm: number;
  /** The player's place and the view's yaw, AVERAGED seconds ago. */
  past: { target: Vector; yaw: number };
}

/** Circles the player. It eases in ahead of a wall, is never behind one, and eases back out. */
export class OrbitRig {
  private wanted = USUAL;
  /** Undefined until the first frame after a cut. */
  private last: OrbitState | undefined;
  private smoothed: { attitude: Quaternion; goal: Quaternion } | undefined;

  zoom(notches: number): void {
    this.wanted = clamp(this.wanted * ZOOM_PER_NOTCH ** notches, NEAREST, FARTHEST);
  }

  zoomAs(other: OrbitRig): void {
    this.wanted = other.wanted;
  }

  /** Jumps to the goal on the next frame instead of easing there. */
  cut(): void {
    this.last = this.smoothed = undefined;
  }

  /** `target` must be clear of walls itself. */
  update(
    target: Vector,
    goal: ViewAngles,
    lens: Lens,
    clearance: Clearance,
    dt: number,
    { shift = 0, tall, slight, sight = clearance, size = vector(1, 1, 1), widen = 1 }: OrbitOptions = {},
  ): Shot {
    const collider = new CameraCollider(lens, clearance, slight);
    const view = tall ? this.smooth(goal, dt) : goal;
    const { last, wanted } = this;
    const { past, soon } = predict(last?.past, target, view, collider, dt);
    const toward = (from: number | undefined, to: number, rate: number): number => lerp(from ?? to, to, ease(rate, dt));

    const height = clamp(toward(last?.height, target.y, FOLLOW_HEIGHT), target.y - 1, target.y + 1);
    const over = height - target.y + (tall ? LOOK_OVER_TALL : LOOK_OVER) + Math.max(0, view.pitch) * LOOK_UP;
    const duckAt = (at: Vector): number => (over > 0 ? over - collider.reach(at, UP, over) : 0);
    const [duckNow, duckSoon] = [duckAt(target), duckAt(soon.target)];
    const ducking = Math.max(duckNow, duckSoon);
    const duck = Math.max(duckNow, toward(last?.duck, ducking, ducking > (last?.duck ?? 0) ? EASE_IN : EASE_OUT));

    const longest = Math.max(last?.arm ?? 0, wanted);
    const boomAt = (centre: Vector, facing: ViewAngles): Boom => {
      const subject: BoomTarget = { centre, halfHeight: size.y / 2, halfWidth: Math.min(size.x, size.z) / 2 };
      const raised = addScaled(centre, UP, over - Math.min(duck, Math.max(0, over)));
      const pivot = collider.toward(centre, addScaled(raised, direction(facing.yaw + 90), shift));
      return new Boom(subject, pivot, facing, longest, { collider, sight, lens, widen });
    };
    const boom = boomAt(target, view);
    const aim = Math.min(boom.fit(wanted), boomAt(soon.target, { ...view, yaw: soon.yaw }).fit(wanted));
    const arm = boom.rest(toward(last?.arm, aim, aim < (last?.arm ?? 0) ? EASE_IN : EASE_OUT));
    this.last = { height, duck, arm, past };
    return boom.shotAt(arm);
  }

  private smooth(view: ViewAngles, dt: number): ViewAngles {
    const goal = fromAngles(view.yaw, view.pitch);
    const attitude = this.smoothed ? trail(this.smoothed.attitude, this.smoothed.goal, goal, TURN_RATE, dt) : goal;
    this.smoothed = { attitude, goal };
    return anglesOf(attitude);
  }
}

/** Where the player and the view will be in LEAD seconds, if they go on as they have. */
function predict(
  before: OrbitState['past'] | undefined,
  target: Vector,
  view: ViewAngles,
  collider: CameraCollider,
  dt: number,
): Record<'past' | 'soon', OrbitState['past']> {
  const from = before ?? { target, yaw: view.yaw };
  const share = ease(1 / AVERAGED, dt);
  const past = {
    target: mix(from.target, target, share),
    yaw: from.yaw + wrapDegrees(view.yaw - from.yaw) * share,
  };
  const times = LEAD / AVERAGED;
  // Level only, or every hop and fall would draw the camera in.
  const moved = { ...subtract(target, past.target), y: 0 };
  const lead = addScaled(target, moved, Math.min(times, MOST_LEAD / (distance(target, past.target) || 1)));
  const turn = clamp(wrapDegrees(view.yaw - past.yaw) * times, -MOST_TURN, MOST_TURN);
  return { past, soon: { target: collider.toward(target, lead), yaw: view.yaw + turn } };
}
