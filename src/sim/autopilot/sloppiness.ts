import type { Intent } from '../../components/core/intent';
import { Random } from '../../math/random';
import { lerp } from '../../math/scalar';

/** 150 ms. */
const MAX_DELAY = 9;
// In degrees. A person's aim errs less vertically than horizontally.
const MAX_YAW_ERROR = 6;
const MAX_PITCH_ERROR = 3;
/** Ticks for which one delay and one aim error last. */
const REDRAW_TICKS = 45;

/** Adds delay and aim error to the autopilot. It has its own seed, so that the world's random numbers do not change. */
export class Sloppiness {
  private readonly random: Random;
  private readonly pitchRandom: Random;
  private readonly waiting: Intent[] = [];
  private last: Intent | undefined;
  private tick = 0;
  private delay = 0;
  private error = 0;
  private errorGoal = 0;
  private pitchError = 0;
  private pitchGoal = 0;

  constructor(seed: number) {
    this.random = new Random(seed ^ 0x5109);
    this.pitchRandom = new Random(seed ^ 0x917c);
  }

  perturb(intent: Intent): Intent {
    if (this.tick++ % REDRAW_TICKS === 0) {
      this.delay = this.random.below(MAX_DELAY + 1);
      this.errorGoal = this.random.between(-MAX_YAW_ERROR, MAX_YAW_ERROR);
      this.pitchGoal = this.pitchRandom.between(-MAX_PITCH_ERROR, MAX_PITCH_ERROR);
    }
    this.error = lerp(this.error, this.errorGoal, 0.1);
    this.pitchError = lerp(this.pitchError, this.pitchGoal, 0.1);
    this.waiting.push(intent);
    // Catching up skips at most one intent a tick, so that no press is lost entirely.
    if (this.waiting.length > this.delay + 1) this.waiting.shift();
    if (this.waiting.length > this.delay) this.last = this.waiting.shift();
    const late = this.last ?? { ...intent, right: 0, forward: 0, held: 0 };
    return { ...late, yaw: late.yaw + this.error, pitch: late.pitch + this.pitchError };
  }
}
