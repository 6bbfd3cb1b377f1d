import type { Replay } from '../../formats/replay/replay';
import { clamp } from '../../math/scalar';
import type { Frame } from '../../render/frame';
import { TICK_SECONDS } from '../../sim/game';
import { Playback } from '../../sim/replay/playback';
import { holdToTrack } from '../../sim/replay/puppet';
import { PoseTrack } from '../../sim/replay/track';
import type { WatchState } from '../../ui/replays/state';
import { TickClock } from '../clock';
import type { Session } from '../session';
import { FreeEye } from './free-eye';

/** Milliseconds of seeking between chances for the page to draw and to hear keys. */
const SLICE = 30;
const SHIP_CAMERA_PACE = 5;

/** What a replay is shown on. */
export interface Projector {
  /** Puts a new game on the screen, standing at the replay's start. */
  rewind(): Session;
  /** Runs ticks that should not be heard, and then cuts the camera to where they have led. */
  skip(ticks: () => void): void;
  /** Something has changed that the controls show. */
  refresh(): void;
  /** Gives the screen back to the game that had it. */
  leave(): void;
  fail(error: unknown): void;
}

/** A replay being watched: it is simulated again, and held to its track from wherever it diverges. */
export class Watch {
  playing = true;
  speed = 1;
  eye: FreeEye | undefined;
  private session: Session;
  private playback: Playback;
  private readonly track: PoseTrack | undefined;
  private readonly clock = new TickClock();
  private divergedAt: number | undefined;
  /** The ticks into the replay that a seek is heading for. */
  private target: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly replay: Replay,
    private readonly projector: Projector,
  ) {
    this.track = replay.track && PoseTrack.unpack(replay.track);
    this.session = projector.rewind();
    this.playback = new Playback(replay);
  }

  /** Whether time is passing at a pace that can be heard. */
  get running(): boolean {
    return this.playing && this.target === undefined;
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
      free: this.eye !== undefined,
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
    this.eye = this.eye
      ? undefined
      : new FreeEye(this.session.game.world.having('ship').length > 0 ? SHIP_CAMERA_PACE : 1);
  }

  seek(seconds: number): void {
    const { ticks } = this.replay;
    this.target = seconds >= this.state.length ? ticks : clamp(Math.round(seconds / TICK_SECONDS), 0, ticks);
    this.timer ??= setTimeout(() => this.slice());
  }

  /** One frame of real time. */
  advance(seconds: number): void {
    for (let ticks = this.running ? this.clock.advance(seconds * this.speed) : 0; ticks > 0; ticks--) this.step();
    this.session.poses.alpha = this.running ? this.clock.alpha : 1;
  }

  /** The frame from the free camera, if that is on. */
  reframe(frame: Frame, dt: number): Frame {
    const viewpoint = this.eye?.update(frame.viewpoint, frame.eyesOf !== undefined, dt);
    return viewpoint ? { ...frame, viewpoint, cullFrom: viewpoint, eyesOf: undefined } : frame;
  }

  close(): void {
    clearTimeout(this.timer);
    this.projector.leave();
    this.session.game.dispose();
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
      this.projector.skip(() => {
        while (this.playback.done < target && performance.now() < until) this.step();
      });
      if (this.playback.done === target) this.target = undefined;
      else this.timer = setTimeout(() => this.slice());
      this.projector.refresh();
    } catch (error) {
      this.projector.fail(error);
    }
  }

  private rewind(): void {
    const { game } = this.session;
    this.session = this.projector.rewind();
    this.playback = new Playback(this.replay);
    game.dispose();
  }
}
