import type { Intent } from '../../components/core/intent';
import { Random } from '../../math/random';
import { lerp } from '../../math/scalar';

/** 150 ms. */
const LONGEST_DELAY = 9;
// In degrees. A hand strays less up and down than sideways.
const WORST_AIM = 6;
const WORST_PITCH = 3;
/** Ticks for which one delay and one aim error last. */
const MOOD = 45;

/** Makes a pilot late and inaccurate, by a seed of its own so that the world's is untouched. */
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

  spoil(intent: Intent): Intent {
    if (this.tick++ % MOOD === 0) {
      this.delay = this.random.below(LONGEST_DELAY + 1);
      this.errorGoal = this.random.between(-WORST_AIM, WORST_AIM);
      this.pitchGoal = this.pitchRandom.between(-WORST_PITCH, WORST_PITCH);
    }
    this.error = lerp(this.error, this.errorGoal, 0.1);
    this.pitchError = lerp(this.pitchError, this.pitchGoal, 0.1);
    this.waiting.push(intent);
    // Catching up skips at most one intent a tick, so that no press is lost whole.
    if (this.waiting.length > this.delay + 1) this.waiting.shift();
    if (this.waiting.length > this.delay) this.last = this.waiting.shift();
    const late = this.last ?? { ...intent, right: 0, forward: 0, held: 0 };
    return { ...late, yaw: late.yaw + this.error, pitch: late.pitch + this.pitchError };
  }
}
