import { TICK_SECONDS } from '../sim/game';
import { BACKWARD_SECONDS } from './bank';
import { globalCue, type Cue } from './cues';
import type { Loop } from './loop-player';

/** A sound begins this many ticks early, so that it ends as its cause is undone. */
const LEAD = BACKWARD_SECONDS / TICK_SECONDS;
/** Faster than this, single sounds would only be a rattle. */
const FASTEST_HEARD = 4;
/** The ticks with sounds that are remembered. */
const MOST_KEPT = 2000;
/** What is left of the world's loops, and their pitch. */
const DUCKED = { gain: 0.3, pitch: 0.75 };

/** What a rewind sounds like: its own cues and loop, and what was heard lately, backward. */
export class RewindSound {
  private heard: { tick: number; cues: readonly Cue[] }[] = [];
  /** In the frame before. Undefined while the game runs forward. */
  private speed: number | undefined;

  /** Call after every tick that is heard. */
  remember(tick: number, cues: readonly Cue[]): void {
    if (tick <= (this.heard.at(-1)?.tick ?? -1)) this.heard = this.heard.filter((each) => each.tick < tick);
    if (cues.length > 0) this.heard.push({ tick, cues });
    if (this.heard.length > 2 * MOST_KEPT) this.heard = this.heard.slice(-MOST_KEPT);
  }

  /** Call each frame. `speed` is 0 for a rewind that can go no further. */
  cues(tick: number, speed: number | undefined): Cue[] {
    const before = this.speed;
    this.speed = speed;
    if (speed === undefined) return before === undefined ? [] : globalCue('rewind-end', { dry: true });
    const cues = before === undefined ? globalCue('rewind-start', { dry: true }) : [];
    if (speed === 0 && before !== 0) cues.push(...globalCue('rewind-stop', { dry: true }));
    for (let last; (last = this.heard.at(-1)) && last.tick + LEAD > tick; this.heard.pop()) {
      if (speed > 0 && speed <= FASTEST_HEARD && last.tick <= tick)
        cues.push(...last.cues.map((cue) => ({ ...cue, pitch: cue.pitch * Math.sqrt(speed), backward: true })));
    }
    return cues;
  }

  /** The world's loops as they should sound now, and the rewind's own. */
  loops(loops: Loop[]): Loop[] {
    const { speed } = this;
    if (speed === undefined) return loops;
    if (speed === 0) return [];
    return [
      ...loops.map((loop) => ({ ...loop, gain: loop.gain * DUCKED.gain, pitch: loop.pitch * DUCKED.pitch })),
      { key: 'rewinding', sound: 'rewinding', gain: 1, pitch: speed ** 0.2 },
    ];
  }
}
