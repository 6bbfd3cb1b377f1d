import { clamp } from '../math/scalar';
import type { Vector } from '../math/vector';
import { Bank } from './bank';
import { FULL_VOLUMES, type Volumes } from './channels';
import { CuePlayer } from './cue-player';
import type { Cue } from './cues';
import { Listener } from './listener';
import { type Loop, LoopPlayer } from './loop-player';
import { Mixer } from './mixer';
import { MusicPlayer } from './music/music-player';
import type { TuneName } from './music/tunes';
import { pitchAt } from './pace';

/** A mouse unlocks audio on the way down, a finger on the way up. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

interface Output {
  context: AudioContext;
  mixer: Mixer;
  cues: CuePlayer;
  loops: LoopPlayer;
  music: MusicPlayer;
}

function browserContext(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined') return undefined;
  // Escape, Shift and a finger going down are not gestures to the browser, which would log a warning.
  const browser = globalThis.navigator as (Partial<Navigator> & { audioSession?: { type: string } }) | undefined;
  if (browser?.userActivation?.hasBeenActive === false) return undefined;
  // As in a native game: an iPhone's silent switch mutes it, and the player's own music plays on.
  if (browser?.audioSession) browser.audioSession.type = 'ambient';
  return new AudioContext();
}

/** All the game's sound. Nothing here waits for the browser: until audio is running, calls do nothing. */
export class Soundscape {
  /** The world's pace. Below 1 it lowers one-off sounds that have a place; tunes and switches stay in key. */
  pace = 1;

  private readonly listener = new Listener();
  private output: Output | undefined;
  private level = 1;
  private volumes = FULL_VOLUMES;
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

  /** Each from 0 to 1. */
  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output?.mixer.setVolumes(volumes);
  }

  /** Call each frame. It plays on while paused, and is `ducked` to make room for speech or a fanfare. */
  setMusic(name: TuneName | undefined, ducked = false): void {
    const output = this.running();
    output?.mixer.duck(ducked);
    output?.music.play(this.volumes.music > 0 ? name : undefined);
  }

  /** Silences the loops at once; one-off sounds ring on. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    if (paused) this.output?.loops.set([]);
  }

  get isRunning(): boolean {
    return this.running() !== undefined;
  }

  /** Starts audio on the first gesture, and keeps listening because a browser may suspend it again. */
  unlockOn(target: EventTarget): void {
    for (const type of GESTURES) target.addEventListener(type, () => this.unlock(), { capture: true, passive: true });
  }

  /** Starts audio, if the browser allows it by now. */
  unlock(): void {
    this.output ??= this.open();
    // Never awaited: with no output device it may not settle. After a refusal, the next gesture tries again.
    if (!this.running()) this.output?.context.resume().catch(() => undefined);
  }

  /** Right-handed, Y up. */
  listen(position: Vector, forward: Vector): void {
    this.listener.move(position, forward);
  }

  playCues(cues: readonly Cue[]): void {
    const rate = pitchAt(this.pace);
    this.running()?.cues.play(cues.map((cue) => (cue.point ? { ...cue, pitch: cue.pitch * rate } : cue)));
  }

  /** Call each frame with every loop that should sound. A new key fades in and a missing one fades out. */
  setLoops(loops: readonly Loop[]): void {
    if (!this.isPaused) this.running()?.loops.set(loops);
  }

  /** Sounds given to a suspended context would all burst out when it resumed. */
  private running(): Output | undefined {
    return this.output?.context.state === 'running' ? this.output : undefined;
  }

  private open(): Output | undefined {
    let context: AudioContext | undefined;
    try {
      context = this.openContext();
    } catch {
      // A browser may refuse to open its audio device; the game goes on in silence.
    }
    if (!context) return undefined;
    const mixer = new Mixer(context, this.level, this.volumes);
    const bank = new Bank(context);
    bank.warm();
    return {
      context,
      mixer,
      cues: new CuePlayer(mixer, bank, this.listener),
      loops: new LoopPlayer(mixer, bank, this.listener),
      music: new MusicPlayer(mixer.input('music'), bank),
    };
  }
}
