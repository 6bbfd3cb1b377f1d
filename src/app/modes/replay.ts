import type { Replay } from '../../formats/replay/replay';
import { clamp } from '../../math/scalar';
import type { Frame } from '../../render/frame';
import { TICK_SECONDS } from '../../sim/game';
import { Playback } from '../../sim/replay/playback';
import { holdToTrack } from '../../sim/replay/puppet';
import { PoseTrack } from '../../sim/replay/track';
import type { WatchState } from '../../ui/replays/state';
import type { UiState } from '../../ui/state';
import { FreeCamera } from '../replays/free-camera';
import { TickClock } from '../session/clock';
import type { Session } from '../session/session';
import type { Mode } from './mode';

/** Milliseconds of seeking between chances for the page to draw and to hear keys. */
const SLICE = 30;
/** How many times faster the free camera flies after a machine that cannot stand still. */
const FAST_CAMERA = 5;

export interface ReplayParts {
  /** Makes a new game that stands at the replay's start. */
  start(): Session;
  /** Runs ticks that should not be heard, and then cuts the camera to where they have led. */
  skip(ticks: () => void): void;
  /** Its session, or something that its controls show, has changed. */
  onChange(): void;
  onError(error: unknown): void;
}

/** A replay being watched: it is simulated again, and held to its track from wherever it diverges. */
export class ReplayMode implements Mode {
  readonly screen = 'watching';
  readonly aim = 'replay';
  readonly audio = { silent: false };
  session: Session;
  playing = true;
  speed = 1;
  camera: FreeCamera | undefined;
  private playback: Playback;
  private readonly track: PoseTrack | undefined;
  private readonly clock = new TickClock();
  private divergedAt: number | undefined;
  /** The ticks into the replay that a seek is heading for. */
  private target: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly replay: Replay,
    private readonly parts: ReplayParts,
  ) {
    this.track = replay.track && PoseTrack.unpack(replay.track);
    this.session = parts.start();
    this.playback = new Playback(replay);
  }

  get isHalted(): boolean {
    return !this.playing || this.target !== undefined;
  }

  get state(): WatchState {
    const { replay, playback, playing, speed, target } = this;
    return {
      // In tenths, so that most frames change nothing.
      seconds: Math.round((target ?? playback.done) * TICK_SECONDS * 10) / 10,
      length: Math.round(replay.ticks * TICK_SECONDS * 10) / 10,
      playing,
      speed,
      seeking: target !== undefined,
      free: this.camera !== undefined,
      divergedAt: this.divergedAt ?? null,
      canRace: this.track !== undefined,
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
    const { ticks } = this.replay;
    this.target = seconds >= this.state.length ? ticks : clamp(Math.round(seconds / TICK_SECONDS), 0, ticks);
    this.timer ??= setTimeout(() => this.slice());
  }

  advance(seconds: number): void {
    for (let ticks = this.isHalted ? 0 : this.clock.advance(seconds * this.speed); ticks > 0; ticks--) this.step();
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
  }

  private step(): void {
    const { session, playback, replay, track } = this;
    const intent = playback.next(session.game);
    if (intent) {
      session.step(intent);
      // A hash may differ for the sake of a field that nobody sees, so only the motion counts here.
      if (!playback.movesAlike(session.game)) this.divergedAt ??= replay.start + playback.done;
      const tick = replay.start + playback.done;
      if (track && tick >= (this.divergedAt ?? Infinity)) holdToTrack(session.game, track, tick);
    }
    if (playback.done >= replay.ticks) this.playing = false;
  }

  private slice(): void {
    this.timer = undefined;
    const target = this.target ?? this.playback.done;
    try {
      if (target < this.playback.done) this.rewind();
      const until = performance.now() + SLICE;
      this.parts.skip(() => {
        while (this.playback.done < target && performance.now() < until) this.step();
      });
      if (this.playback.done === target) this.target = undefined;
      else this.timer = setTimeout(() => this.slice());
      this.parts.onChange();
    } catch (error) {
      this.parts.onError(error);
    }
  }

  private rewind(): void {
    const { game } = this.session;
    this.session = this.parts.start();
    this.playback = new Playback(this.replay);
    this.parts.onChange();
    game.dispose();
  }
}
