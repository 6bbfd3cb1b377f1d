import { clamp } from '../math/scalar';
import type { Triple, Vector } from '../math/vector';
import type { GameEvent } from '../world/events';
import { Bank } from './bank';
import { CuePlayer } from './cue-player';
import { type Cue, cuesFor, fireworkCue } from './cues';
import { Listener } from './listener';
import { type Loop, LoopPlayer } from './loop-player';
import { Mixer } from './mixer';
import { pitchAt } from './pace';

/** A mouse unlocks audio on the way down, a finger on the way up. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

interface Output {
  context: AudioContext;
  mixer: Mixer;
  cues: CuePlayer;
  loops: LoopPlayer;
}

function browserContext(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined') return undefined;
  // Escape, Shift and a finger going down are not gestures to the browser, which would log a warning.
  const activation = (globalThis.navigator as Partial<Navigator> | undefined)?.userActivation;
  return activation?.hasBeenActive === false ? undefined : new AudioContext();
}

/** All the game's sound. Nothing here waits for the browser: until audio is running, calls do nothing. */
export class Soundscape {
  /** The world's pace. Below 1 it lowers one-off sounds that have a place; tunes and switches stay in key. */
  pace = 1;

  private readonly listener = new Listener();
  private output: Output | undefined;
  private level = 1;
  private isPaused = false;

  constructor(private readonly openContext: () => AudioContext | undefined = browserContext) {}

  /** From 0 to 1. */
  get volume(): number {
    return this.level;
  }

  set volume(volume: number) {
    const level = clamp(volume || 0, 0, 1);
    if (level !== this.level) this.output?.mixer.setVolume(level);
    this.level = level;
  }

  /** Silences the loops at once; one-off sounds ring on. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    if (paused) this.output?.loops.set([]);
  }

  /** Starts audio on the first gesture, and keeps listening because a browser may suspend it again. */
  unlockOn(target: EventTarget): void {
    for (const type of GESTURES) target.addEventListener(type, () => this.unlock(), { capture: true, passive: true });
  }

  /** Right-handed, Y up. */
  listen(position: Vector, forward: Vector): void {
    this.listener.move(position, forward);
  }

  play(events: readonly GameEvent[]): void {
    this.playCues(events.flatMap((event) => cuesFor(event)));
  }

  playCues(cues: readonly Cue[]): void {
    const rate = pitchAt(this.pace);
    this.running()?.cues.play(cues.map((cue) => (cue.point ? { ...cue, pitch: cue.pitch * rate } : cue)));
  }

  playFirework(point: Triple): void {
    this.running()?.cues.play([fireworkCue(point)]);
  }

  /** Call each frame with every loop that should sound. A new key fades in and a missing one fades out. */
  setLoops(loops: readonly Loop[]): void {
    if (!this.isPaused) this.running()?.loops.set(loops);
  }

  /** Sounds given to a suspended context would all burst out when it resumed. */
  private running(): Output | undefined {
    return this.output?.context.state === 'running' ? this.output : undefined;
  }

  private unlock(): void {
    this.output ??= this.open();
    // Never awaited: with no output device it may not settle. After a refusal, the next gesture tries again.
    if (!this.running()) this.output?.context.resume().catch(() => undefined);
  }

  private open(): Output | undefined {
    let context: AudioContext | undefined;
    try {
      context = this.openContext();
    } catch {
      // A browser may refuse to open its audio device; the game goes on in silence.
    }
    if (!context) return undefined;
    const mixer = new Mixer(context, this.level);
    const bank = new Bank(context);
    bank.warm();
    return {
      context,
      mixer,
      cues: new CuePlayer(mixer, bank, this.listener),
      loops: new LoopPlayer(mixer.room, bank, this.listener),
    };
  }
}
