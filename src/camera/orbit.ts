import { direction } from '../math/heading';
import { fromAngles, type Quaternion } from '../math/quaternion';
import { clamp, lerp, wrapDegrees } from '../math/scalar';
import { addScaled, distance, mix, subtract, UP, vector, type Vector } from '../math/vector';
import { Boom, type Subject } from './boom';
import { Leeway, type Clearance, type Clutter } from './leeway';
import { anglesOf, trail } from './slerp';
import { ease, type Lens, type Shot, type View } from './viewpoint';

/** How a player is followed. */
export interface Following {
  /** Moves the frame this many metres to the left of the player. */
  shift?: number;
  /** Frames someone tall, and slerps after the view rather than keeping to it. */
  onFoot?: boolean;
  clutter?: Clutter;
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
const LOOK_OVER_WALKER = 0.8;
/** And this much more for each degree of looking up, which keeps the player out of the way. */
const LOOK_UP = 0.03;
const ZOOM_PER_NOTCH = 1.12;
// In 1/s. Height is followed loosely, so that a hop does not shake the view.
const FOLLOW_HEIGHT = 7;
const EASE_OUT = 3.5;
const EASE_IN = 14;
/** Quick enough that the mouse feels direct. */
const SWING = 26;

/** Walls are looked for this many seconds ahead, but no further than MOST_LEAD metres and MOST_TURN degrees. */
const LEAD = 0.3;
const MOST_LEAD = 2;
const MOST_TURN = 40;
/** The seconds over which the player's speed and the view's turning are averaged for that. */
const AVERAGED = 0.1;

interface Held {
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
  private held: Held | undefined;
  private swung: { attitude: Quaternion; goal: Quaternion } | undefined;

  zoom(notches: number): void {
    this.wanted = clamp(this.wanted * ZOOM_PER_NOTCH ** notches, NEAREST, FARTHEST);
  }

  zoomAs(other: OrbitRig): void {
    this.wanted = other.wanted;
  }

  /** Jumps to the goal on the next frame instead of easing there. */
  cut(): void {
    this.held = this.swung = undefined;
  }

  /** `target` must be clear of walls itself. */
  update(
    target: Vector,
    goal: View,
    lens: Lens,
    clearance: Clearance,
    dt: number,
    { shift = 0, onFoot, clutter, sight = clearance, size = vector(1, 1, 1), widen = 1 }: Following = {},
  ): Shot {
    const room = new Leeway(lens, clearance, clutter);
    const view = onFoot ? this.swing(goal, dt) : goal;
    const { held, wanted } = this;
    const { past, soon } = predict(held?.past, target, view, room, dt);
    const toward = (from: number | undefined, to: number, rate: number): number => lerp(from ?? to, to, ease(rate, dt));

    const height = clamp(toward(held?.height, target.y, FOLLOW_HEIGHT), target.y - 1, target.y + 1);
    const over = height - target.y + (onFoot ? LOOK_OVER_WALKER : LOOK_OVER) + Math.max(0, view.pitch) * LOOK_UP;
    const duckAt = (at: Vector): number => (over > 0 ? over - room.reach(at, UP, over) : 0);
    const [duckNow, duckSoon] = [duckAt(target), duckAt(soon.target)];
    const ducking = Math.max(duckNow, duckSoon);
    const duck = Math.max(duckNow, toward(held?.duck, ducking, ducking > (held?.duck ?? 0) ? EASE_IN : EASE_OUT));

    const longest = Math.max(held?.arm ?? 0, wanted);
    const boomAt = (centre: Vector, facing: View): Boom => {
      const subject: Subject = { centre, halfHeight: size.y / 2, halfWidth: Math.min(size.x, size.z) / 2 };
      const raised = addScaled(centre, UP, over - Math.min(duck, Math.max(0, over)));
      const pivot = room.toward(centre, addScaled(raised, direction(facing.yaw + 90), shift));
      return new Boom(subject, pivot, facing, longest, { room, sight, lens, widen });
    };
    const boom = boomAt(target, view);
    const aim = Math.min(boom.fit(wanted), boomAt(soon.target, { ...view, yaw: soon.yaw }).fit(wanted));
    const arm = boom.rest(toward(held?.arm, aim, aim < (held?.arm ?? 0) ? EASE_IN : EASE_OUT));
    this.held = { height, duck, arm, past };
    return boom.shotAt(arm);
  }

  private swing(view: View, dt: number): View {
    const goal = fromAngles(view.yaw, view.pitch);
    const attitude = this.swung ? trail(this.swung.attitude, this.swung.goal, goal, SWING, dt) : goal;
    this.swung = { attitude, goal };
    return anglesOf(attitude);
  }
}

/** Where the player and the view will be in LEAD seconds, if they go on as they have. */
function predict(
  before: Held['past'] | undefined,
  target: Vector,
  view: View,
  room: Leeway,
  dt: number,
): Record<'past' | 'soon', Held['past']> {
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
  return { past, soon: { target: room.toward(target, lead), yaw: view.yaw + turn } };
}
