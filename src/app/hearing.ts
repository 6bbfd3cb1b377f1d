import { loopsOf, Soundscape } from '../audio';
import { bedOf, Calls } from '../audio/ambience';
import { Captioner, type Caption } from '../audio/captions';
import { fireworkCue, type Cue } from '../audio/cues';
import type { TuneName } from '../audio/music/tunes';
import type { Sound } from '../audio/sounds';
import { TickCues } from '../audio/tick-cues';
import type { Settings } from '../formats/settings';
import { direction } from '../math/heading';
import { toTriple, ZERO, type Vector } from '../math/vector';
import type { Frame } from '../render/frame';
import { TICK_SECONDS } from '../sim/game';
import { speakerOf } from '../systems/dialogue/conversation';
import type { Screen } from '../ui/state';
import type { World } from '../world/world';
import type { Session } from './session';
import { STORY } from './temporary';

/** The screens behind which the world is silent. */
const STILL: readonly Screen[] = ['loading', 'error', 'title', 'paused'];
/** The screens that have music of their own, or none, whatever the level. */
const SCREEN_MUSIC: Partial<Record<Screen, TuneName | 'none'>> = { title: 'title', scene: 'title', error: 'none' };
const LAST_CHAPTER = STORY.at(-1)?.name;
/** What is played as each volume is set, where a menu has nothing of its kind to hear. */
const SAMPLES = { ambienceVolume: 'cuckoo', speechVolume: 'hello' } as const;
/** Seconds between attempts to start sound for a gamepad. */
const UNLOCK_EVERY = 1;

/** What the player hears on each screen, or reads in its place. */
export class Hearing {
  private readonly cues = new TickCues();
  private readonly calls = new Calls();
  private readonly captioner = new Captioner();
  private settings: Settings | undefined;
  private screen: Screen = 'loading';
  private listener: Vector = ZERO;
  private music: TuneName | 'none' = 'none';
  /** Seconds for which a gamepad has been in use with no sound, if it has. */
  private silentFor: number | undefined;

  constructor(
    page: EventTarget,
    private readonly sound = new Soundscape(),
  ) {
    sound.unlockOn(page);
    const answer = (type: string, selector: string, name: Sound): void =>
      page.addEventListener(
        type,
        ({ target }) => {
          if ((target as Partial<Element>).closest?.(selector)) this.playInMenu(name);
        },
        { capture: true },
      );
    answer('click', '[role=dialog] button', 'press');
    answer('input', '[role=dialog] input', 'notch');
    answer('focusin', '[role=dialog] :focus-visible', 'notch');
  }

  apply(settings: Settings): void {
    const before = this.settings ?? settings;
    const { effectsVolume: effects, musicVolume: music, ambienceVolume: ambience, speechVolume: speech } = settings;
    this.settings = settings;
    this.sound.volume = settings.volume;
    this.sound.setVolumes({ effects, music, ambience, speech });
    for (const name of Object.keys(SAMPLES) as (keyof typeof SAMPLES)[])
      if (settings[name] !== before[name]) this.playInMenu(SAMPLES[name]);
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.sound.paused = STILL.includes(screen);
  }

  /**
   * Call each frame. A gamepad sends no events, so this tries to start sound for it, which some browsers allow.
   * True if that has failed, and the player has to press something else.
   */
  isBlocked(dt: number, usesPad: boolean): boolean {
    const before = this.silentFor;
    if (!usesPad || this.sound.isRunning || this.sound.volume === 0) {
      this.silentFor = undefined;
      return false;
    }
    this.silentFor = before === undefined ? 0 : before + dt;
    if (before === undefined || Math.floor(this.silentFor / UNLOCK_EVERY) > Math.floor(before / UNLOCK_EVERY))
      this.sound.unlock();
    return this.silentFor >= UNLOCK_EVERY;
  }

  /** `bursts` are where fireworks went off. */
  tick(world: World, bursts: readonly Vector[]): void {
    const fireworks = bursts.map((burst) => fireworkCue(toTriple(burst)));
    const cues: Cue[] = [...this.cues.after(world, TICK_SECONDS * world.pace), ...fireworks];
    this.sound.playCues(cues);
    this.captioner.hear(cues, this.listener);
  }

  /** Gives the captions to show. Loops sound only while the world is `running` in real time. */
  frame({ world, viewpoint, lens }: Frame, { look, game }: Session, dt: number, running: boolean): Caption[] {
    const { sound, screen } = this;
    const { soundtrack } = look;
    this.listener = viewpoint.position;
    sound.pace = world.pace;
    sound.listen(this.listener, direction(viewpoint.yaw, viewpoint.pitch));

    const isLive = running && !sound.paused;
    const loops = isLive ? [...loopsOf(world, this.listener), ...bedOf(soundtrack.ambience)] : [];
    sound.setLoops(loops);
    if (isLive) sound.playCues(this.calls.during(dt, soundtrack.ambience, this.listener));

    const isEnding = screen === 'won' && game.level.name === LAST_CHAPTER;
    // One piece plays on through a loading bar, so that the next level's is not begun twice.
    if (screen !== 'loading') this.music = isEnding ? 'ending' : (SCREEN_MUSIC[screen] ?? soundtrack.music);
    const isTalking = isLive && speakerOf(world.having('dialogue'), world.columns) !== undefined;
    const isOver = !isEnding && (screen === 'won' || screen === 'lost');
    sound.setMusic(this.music === 'none' ? undefined : this.music, isTalking || isOver);

    this.captioner.hear(loops, this.listener);
    const captions = this.captioner.read(dt, viewpoint, lens);
    return this.settings?.captions && !sound.paused ? captions : [];
  }

  private playInMenu(sound: Sound): void {
    this.sound.playCues([{ sound, gain: 1, pitch: 1, dry: true }]);
  }
}
