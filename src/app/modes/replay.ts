import type { Intent } from '../../components/core/intent';
import type { Replay } from '../../formats/replay/replay';
import { clamp } from '../../math/scalar';
import type { Frame } from '../../render/frame';
import { TICK_SECONDS, type Game } from '../../sim/game';
import type { Keyframe } from '../../sim/history/keyframe';
import { Playback } from '../../sim/replay/playback';
import type { WatchState } from '../../ui/replays/state';
import type { UiState } from '../../ui/state';
import { FreeCamera } from '../replays/free-camera';
import { Scout } from '../replays/scout';
import { TickClock } from '../session/clock';
import type { Session } from '../session/session';
import type { Mode } from './mode';

/** Milliseconds of work between chances for the page to draw and to hear keys: for a seek, and for scouting ahead. */
const SLICE = { seeking: 80, scouting: 5 };
/** How many times faster the free camera flies after a machine that cannot stand still. */
const FAST_CAMERA = 5;

export interface ReplayParts {
  /** Makes another game that stands at the replay's start, and keeps all of its history. */
  startScout(): Game;
  /** For the run that has just been played: its keyframes, which need not be found again. */
  keyframes?: readonly Keyframe[];
  /** The session has gone to another tick. */
  onJump(): void;
  /** Something that its controls show has changed. */
  onChange(): void;
  onError(error: unknown): void;
}

/** A replay being watched: it is simulated again, and held to its track from wherever it diverges. */
export class ReplayMode implements Mode {
  readonly screen = 'watching';
  readonly aim = 'replay';
  readonly audio = { silent: false };
  playing = true;
  /** The scrub bar is being dragged, so it waits. */
  isHeld = false;
  speed = 1;
  camera: FreeCamera | undefined;
  private readonly playback: Playback;
  private readonly scout: Scout;
  private readonly clock = new TickClock();
  /** The ticks into the replay that a seek is heading for. */
  private target: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `session` stands at the replay's start. */
  constructor(
    readonly replay: Replay,
    public session: Session,
    private readonly parts: ReplayParts,
  ) {
    this.playback = new Playback(replay);
    this.scout = new Scout(replay, () => parts.startScout(), parts.keyframes);
    this.schedule(0);
  }

  get isHalted(): boolean {
    return !this.playing || this.isHeld || this.target !== undefined;
  }

  get state(): WatchState {
    const { replay, playback, scout, playing, speed, target } = this;
    const { start, ticks } = replay;
    return {
      // In tenths, so that most frames change nothing.
      seconds: Math.round((target ?? playback.done) * TICK_SECONDS * 10) / 10,
      length: Math.round(ticks * TICK_SECONDS * 10) / 10,
      ready: scout.isFinished ? 1 : Math.floor((100 * scout.done) / ticks) / 100,
      marks: scout.marks.between(start, start + ticks, (tick) => (tick - start) / ticks),
      playing,
      speed,
      seeking: target !== undefined && !scout.hasReached(target),
      free: this.camera !== undefined,
      divergedAt: scout.divergedAt ?? null,
      rewound: replay.rewound ?? false,
      canRace: replay.track !== undefined,
    };
  }

  /** Playing from the end starts over. */
  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && (this.target ?? this.playback.done) >= this.replay.ticks) this.seek(0);
  }

  toggleCamera(): void {
    this.camera = this.camera ? undefined : new FreeCamera(this.session.game.machine?.guide ? FAST_CAMERA : 1);
  }

  seek(seconds: number): void {
    this.goTo(seconds >= this.state.length ? this.replay.ticks : Math.round(seconds / TICK_SECONDS));
  }

  /** Pauses, this many ticks on or back. */
  nudge(ticks: number): void {
    this.playing = false;
    this.goTo((this.target ?? this.playback.done) + ticks);
  }

  advance(seconds: number): void {
    for (let ticks = this.isHalted ? 0 : this.clock.advance(seconds * this.speed); ticks > 0; ticks--)
      this.step((intent) => this.session.step(intent));
    this.session.poses.alpha = this.isHalted ? 1 : this.clock.alpha;
  }

  /** The frame from the free camera, if that is on. */
  adjust(frame: Frame, dt: number): Frame {
    const viewpoint = this.camera?.update(frame.viewpoint, frame.eyesOf !== undefined, dt);
    return viewpoint ? { ...frame, viewpoint, cullFrom: viewpoint, eyesOf: undefined } : frame;
  }

  describe(): Pick<UiState, 'watch'> {
    return { watch: this.state };
  }

  close(): void {
    clearTimeout(this.timer);
    this.scout.dispose();
  }

  private goTo(done: number): void {
    this.target = clamp(done, 0, this.replay.ticks);
    this.schedule(0);
  }

  private step(run: (intent: Intent) => void): void {
    const { playback, replay } = this;
    const { game } = this.session;
    const intent = playback.next(game);
    if (intent) {
      run(intent);
      playback.done++;
      this.scout.correct(game);
    }
    if (playback.done >= replay.ticks) this.playing = false;
  }

  private schedule(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      try {
        this.work();
      } catch (error) {
        this.parts.onError(error);
      }
    }, milliseconds);
  }

  private work(): void {
    const { scout, target } = this;
    const startedAt = performance.now();
    const hasTime = (): boolean => performance.now() - startedAt < SLICE[target === undefined ? 'scouting' : 'seeking'];
    const isBehind = (): boolean => (target === undefined ? !scout.isFinished : !scout.hasReached(target));
    while (isBehind() && hasTime()) scout.step();
    if (target !== undefined && !isBehind()) this.approach(target, hasTime);
    this.parts.onChange();
    if (this.target !== undefined) this.schedule(0);
    // While the replay plays, scouting takes at most half of the time.
    else if (!scout.isFinished) this.schedule(this.isHalted ? 0 : performance.now() - startedAt);
  }

  /** Simulates on from the keyframe before a tick, or from the present if that is nearer. */
  private approach(target: number, hasTime: () => boolean): void {
    const { playback, replay } = this;
    const { game } = this.session;
    const keyframe = this.scout.keyframeAt(target);
    if (keyframe && (target < playback.done || keyframe.tick > game.world.tick)) {
      game.restore(keyframe);
      playback.done = keyframe.tick - replay.start;
    }
    while (playback.done < target && hasTime()) this.step((intent) => game.step(intent));
    if (playback.done === target) this.target = undefined;
    this.session.jump();
    this.parts.onJump();
  }
}
