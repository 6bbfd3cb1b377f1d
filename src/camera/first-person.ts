import { clamp, lerp } from '../math/scalar';
import { UP, vector, type Vector } from '../math/vector';
import type { Clearance } from './collision';
import { ease, nearRadius, type Lens, type ViewAngles, type Viewpoint } from './viewpoint';

/** In 1/s: a step is all but taken up in a fifth of a second. */
const STEP_EASE = 15;
/** The eye never trails by more than this, in metres. */
const MOST_LAG = 0.5;

/** What the eye stands on. `rise` is the speed of the ground itself, in m/s. */
interface Stance {
  grounded: boolean;
  rise: number;
}

/** Looks from the player's eye. Stairs are eased; jumps, falls and lifts are followed exactly. */
export class FirstPersonRig {
  private lag = 0;
  private last: { height: number; grounded: boolean } | undefined;

  cut(): void {
    this.lag = 0;
    this.last = undefined;
  }

  update(
    eye: Vector,
    { grounded, rise }: Stance,
    view: ViewAngles,
    lens: Lens,
    clearance: Clearance,
    dt: number,
  ): Viewpoint {
    const stepped = grounded && this.last?.grounded ? eye.y - this.last.height - rise * dt : 0;
    this.last = { height: eye.y, grounded };
    this.lag = lerp(clamp(this.lag - stepped, -MOST_LAG, MOST_LAG), 0, ease(STEP_EASE, dt));
    // Going down, the eye trails above the head, where there may be a ceiling.
    const offset = this.lag > 0 ? clearance(eye, UP, this.lag, nearRadius(lens)) : this.lag;
    return { position: vector(eye.x, eye.y + offset, eye.z), yaw: view.yaw, pitch: view.pitch };
  }
}
