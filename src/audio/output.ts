import { clamp } from '../math/scalar';
import type { Vector } from '../math/vector';
import { SoundBank } from './bank';
import type { SoundCatalog } from './catalog';
import { FULL_VOLUMES, type Volumes } from './channels';
import { CuePlayer } from './cue-player';
import type { Cue } from './cues';
import { Listener } from './listener';
import { type Loop, LoopPlayer } from './loop-player';
import { Mixer } from './mixer';
import { MusicPlayer } from './music-player';
import { pitchAt } from './pace';

/** A mouse unlocks audio when pressed, and a touch when it ends. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

interface Graph {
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

/** Owns the audio context, the mixer and the players. Nothing here waits for the browser: until audio is running, calls do nothing. */
export class AudioOutput {
  /** The world's pace. Below 1 it lowers one-off sounds that have a position; the others stay in key. */
  pace = 1;

  private readonly listener = new Listener();
  private graph: Graph | undefined;
  private level = 1;
  private volumes = FULL_VOLUMES;
  private isPaused = false;

  constructor(
    private readonly catalog: Pick<SoundCatalog, 'sounds' | 'music'>,
    private readonly openContext: () => AudioContext | undefined = browserContext,
    private readonly onNotice?: (text: string) => void,
  ) {}

  /** From 0 to 1. */
  get volume(): number {
    return this.level;
  }

  set volume(volume: number) {
    const level = clamp(volume || 0, 0, 1);
    if (level !== this.level) this.graph?.mixer.setVolume(level);
    this.level = level;
  }

  /** Each from 0 to 1. */
  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.graph?.mixer.setVolumes(volumes);
  }

  /** Call each frame. It plays on while paused, and is `ducked` under speech or a fanfare. */
  setMusic(name: string | undefined, ducked = false): void {
    const graph = this.running();
    graph?.mixer.duck(ducked);
    graph?.music.play(this.volumes.music > 0 ? name : undefined);
  }

  /** Silences the loops at once; one-off sounds play to their end. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    if (paused) this.graph?.loops.set([]);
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
    this.graph ??= this.open();
    // Never awaited: with no output device it may not settle. After a refusal, the next gesture tries again.
    if (!this.running()) this.graph?.context.resume().catch(() => undefined);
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

  dispose(): void {
    this.graph?.context.close().catch(() => undefined);
  }

  /** Sounds given to a suspended context would all play at once when it resumed. */
  private running(): Graph | undefined {
    return this.graph?.context.state === 'running' ? this.graph : undefined;
  }

  private open(): Graph | undefined {
    let context: AudioContext | undefined;
    try {
      context = this.openContext();
    } catch {
      // A browser may refuse to open its audio device; the game goes on in silence.
    }
    if (!context) return undefined;
    const mixer = new Mixer(context, this.level, this.volumes);
    const bank = new SoundBank(context, this.catalog.sounds, this.onNotice);
    bank.preload();
    return {
      context,
      mixer,
      cues: new CuePlayer(mixer, bank, this.listener),
      loops: new LoopPlayer(mixer, bank, this.listener),
      music: new MusicPlayer(mixer.input('music'), bank, this.catalog.music, mixer.input('music', true)),
    };
  }
}
