import type { Lens, Viewpoint } from '../camera/viewpoint';
import type { Settings } from '../formats/settings';
import { direction } from '../math/heading';
import { toTriple, type Vector, ZERO } from '../math/vector';
import { TICK_SECONDS } from '../sim/game';
import type { World } from '../world/world';
import { OccasionalSounds } from './ambience';
import { type Caption, Captioner } from './captions';
import { SoundCatalog } from './catalog';
import type { Channel, Volumes } from './channels';
import { fireworkCues } from './core';
import { globalCue } from './cues';
import { AudioOutput } from './output';
import { RewindSound } from './rewind-sound';
import type { SoundView } from './view';

export interface AudioState {
  /** The world is not heard. */
  silent: boolean;
  /** In place of the level's: a name, 'none', or 'keep' for whatever is playing. */
  music?: string;
  ducked?: boolean;
}

/** Seconds between attempts to start sound for a gamepad. */
const UNLOCK_EVERY = 1;

/** All that the player hears, and the captions for it. */
export class GameAudio {
  private readonly catalog: SoundCatalog;
  private readonly output: AudioOutput;
  private readonly captioner: Captioner;
  private readonly occasional = new OccasionalSounds();
  private readonly rewind = new RewindSound();
  private state: AudioState = { silent: true, music: 'keep' };
  private volumes: Volumes | undefined;
  private showsCaptions = false;
  private listener: Vector = ZERO;
  private music = 'none';
  /** Seconds for which a gamepad has been in use with no sound, if it has. */
  private silentFor: number | undefined;

  constructor(page: EventTarget, views: readonly SoundView[], onNotice?: (text: string) => void) {
    this.catalog = new SoundCatalog(views);
    this.output = new AudioOutput(this.catalog, undefined, onNotice);
    this.captioner = new Captioner(this.catalog.captions);
    this.output.unlockOn(page);
    const playOn = (type: string, selector: string, sound: string): void =>
      page.addEventListener(
        type,
        ({ target }) => {
          if ((target as Partial<Element>).closest?.(selector)) this.playInMenu(sound);
        },
        { capture: true },
      );
    playOn('click', '[role=dialog] button', 'menu-press');
    playOn('input', '[role=dialog] input', 'menu-move');
    playOn('focusin', '[role=dialog] :focus-visible', 'menu-move');
  }

  apply(settings: Pick<Settings, 'volume' | `${Channel}Volume` | 'captions'>): void {
    const { effectsVolume: effects, musicVolume: music, ambienceVolume: ambience, speechVolume: speech } = settings;
    const volumes = { effects, music, ambience, speech };
    const before = this.volumes ?? volumes;
    this.volumes = volumes;
    this.showsCaptions = settings.captions;
    this.output.volume = settings.volume;
    this.output.setVolumes(volumes);
    for (const [name, { channel = 'effects', preview }] of this.catalog.sounds)
      if (preview && volumes[channel] !== before[channel]) this.playInMenu(name);
  }

  set(state: AudioState): void {
    this.state = state;
    this.output.paused = state.silent;
  }

  /**
   * Call each frame. A gamepad sends no events, so this tries to start sound for it, which some browsers allow.
   * True if that has failed, and the player has to press something else.
   */
  isBlocked(dt: number, usesPad: boolean): boolean {
    const before = this.silentFor;
    if (!usesPad || this.output.isRunning || this.output.volume === 0) {
      this.silentFor = undefined;
      return false;
    }
    this.silentFor = before === undefined ? 0 : before + dt;
    if (before === undefined || Math.floor(this.silentFor / UNLOCK_EVERY) > Math.floor(before / UNLOCK_EVERY))
      this.output.unlock();
    return this.silentFor >= UNLOCK_EVERY;
  }

  /** `bursts` are where fireworks went off. */
  tick(world: World, bursts: readonly Vector[]): void {
    const fireworks = bursts.flatMap((burst) => fireworkCues({ point: toTriple(burst) }));
    const cues = [...this.catalog.tickCues(world, TICK_SECONDS * world.pace), ...fireworks];
    this.output.playCues(cues);
    this.rewind.remember(world.tick, cues);
    this.captioner.hear(cues, this.listener);
  }

  /** Returns the captions to show. Loops sound only while the world is `running` in real time, or rewinding at a `speed`. */
  frame(
    { world, viewpoint, lens }: { world: World; viewpoint: Viewpoint; lens: Lens },
    dt: number,
    running: boolean,
    speed?: number,
  ): Caption[] {
    const { output, catalog } = this;
    const { soundtrack } = world.environment;
    const { silent, music = soundtrack.music, ducked = false } = this.state;
    const listener = (this.listener = viewpoint.position);
    output.pace = world.pace;
    output.listen(listener, direction(viewpoint.yaw, viewpoint.pitch));

    const isLive = running && !silent;
    const { loop, occasional = [] } = catalog.ambiences.get(soundtrack.ambience) ?? {};
    const cues = this.rewind.cues(world.tick, speed);
    output.playCues(cues);
    const ambience = loop ? [{ key: 'ambience', sound: loop, gain: 1, pitch: 1 }] : [];
    const loops = isLive ? this.rewind.loops([...catalog.loops(world, listener), ...ambience]) : [];
    output.setLoops(loops);
    if (isLive) output.playCues(this.occasional.advance(dt, occasional, listener));

    // A game with no music for its title or ending plays the level's.
    if (music !== 'keep') this.music = music === 'none' || catalog.music.has(music) ? music : soundtrack.music;
    output.setMusic(
      this.music === 'none' ? undefined : this.music,
      ducked || speed !== undefined || (isLive && catalog.isSpeaking(world)),
    );

    this.captioner.hear([...cues.filter(({ backward }) => !backward), ...loops], listener);
    const captions = this.captioner.read(dt, viewpoint, lens);
    return this.showsCaptions && !silent ? captions : [];
  }

  dispose(): void {
    this.output.dispose();
  }

  private playInMenu(sound: string): void {
    this.output.playCues(globalCue(sound, { dry: true }));
  }
}
