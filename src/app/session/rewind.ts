import { clamp } from '../../math/scalar';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/game';
import type { RewindState } from '../../ui/rewind/state';
import type { Session } from './session';

/** It keeps to the speed of play for `after` seconds, and then doubles every `doubling` seconds. */
const SPEED = { after: 0.8, doubling: 0.75, most: 128 };
/** With reduced motion or flashing, a faster rewind than this is shown as a still picture `every` so many seconds. */
const STILLS = { speed: 4, every: 0.5 };
/** It goes back this many ticks at a time, so that one simulation of a keyframe's ticks serves for all of them. */
const LEAST_STRIDE = 4;
/** Faster than this it shows only keyframes, since any other tick has to be simulated again. */
const SKIMMING = 24;
/** A longer frame, in seconds, counts as this long, so that a stall does not throw the game back. */
const LONGEST_FRAME = 0.25;
/** The most seconds that it takes to reach the keyframe, where only keyframes can be shown. */
const SETTLING = 0.1;
/** Seconds between changes to the timeline. With no GPU, painting it costs as much as the picture's wash. */
const TIMELINE_EVERY = 0.1;
/** A step of more ticks than this leaves the camera's springs too far behind. */
const CUT_TICKS = 20;

/** Times the speed of play, after it has been held for these seconds. Ten minutes take about ten seconds. */
export function speedAfter(seconds: number): number {
  return Math.min(SPEED.most, 2 ** (Math.max(0, seconds - SPEED.after) / SPEED.doubling));
}

/** One hold of the rewind control. The game stands a little before the tick that is shown, so that motion is smooth. */
export class Rewind {
  /** Real seconds since it began. */
  seconds = 0;
  /** The tick that is shown, with its fraction. */
  private at: number;
  private readonly from: number;
  private readonly earliest: number;
  /** It goes on to this tick even if the control is let go. */
  private readonly until: number;
  private shownAt = 0;
  private timeline: { turn: number; state: RewindState } | undefined;

  constructor(
    readonly session: Session,
    leastSeconds = 0,
  ) {
    const { world, history } = session.game;
    this.earliest = history.earliest;
    this.from = this.at = world.tick;
    session.poses.alpha = 1;
    this.skipLoss();
    this.until = Math.max(this.earliest, this.at - leastSeconds * TICKS_PER_SECOND);
  }

  /** Whether it must go on although the control is let go. */
  get isOwed(): boolean {
    // A game that was loaded after its loss has no mark to skip to.
    return this.at > (this.session.game.world.outcome === 'lost' ? this.earliest : this.until);
  }

  /** 0 once it can go no further. */
  get speed(): number {
    return this.at > this.earliest ? speedAfter(this.seconds) : 0;
  }

  get state(): RewindState {
    const turn = this.speed > 0 ? Math.floor(this.seconds / TIMELINE_EVERY) : -1;
    if (this.timeline?.turn !== turn) this.timeline = { turn, state: this.describe() };
    return this.timeline.state;
  }

  advance(seconds: number, isGentle: boolean): void {
    const dt = Math.min(seconds, LONGEST_FRAME);
    this.seconds += dt;
    this.at = Math.max(this.earliest, this.at - this.speed * dt * TICKS_PER_SECOND);
    if (isGentle && this.speed > STILLS.speed && this.seconds < this.shownAt + STILLS.every) return;
    this.shownAt = this.seconds;
    this.goTo(this.at);
    this.skipLoss();
    const { poses, game } = this.session;
    poses.alpha = clamp(1 + (this.at - game.world.tick) / poses.span, 0, 1);
  }

  /** Call each frame once it is let go. True when the picture has caught up with the game, which may be a keyframe away. */
  settle(seconds: number): boolean {
    const { poses, game } = this.session;
    if (!game.history.isCoarse) return true;
    poses.alpha = Math.min(1, poses.alpha + seconds / SETTLING);
    this.at = game.world.tick + poses.sinceTick;
    return poses.alpha === 1;
  }

  /** Play goes on from the tick that the game stands at. */
  end(): void {
    this.session.poses.forget();
  }

  private describe(): RewindState {
    const { at, from, earliest, speed, session } = this;
    // The last seconds matter most, so they have the most room.
    const place = (tick: number): number => (from > earliest ? 1 - Math.sqrt((from - tick) / (from - earliest)) : 0);
    return {
      back: Math.round((from - at) * TICK_SECONDS * 10) / 10,
      left: Math.ceil((at - earliest) * TICK_SECONDS),
      at: Math.round(place(at) * 500) / 500,
      speed: Math.round(speed),
      stop: speed > 0 ? null : earliest > 0 ? 'oldest' : 'start',
      marks: session.marks.between(earliest, from, place),
    };
  }

  private goTo(at: number): void {
    const { game, director, poses } = this.session;
    const { world, history } = game;
    if (at >= world.tick) return;
    const speed = speedAfter(this.seconds);
    // The history keeps the states on this grid ready, and each grid is part of the one before.
    const stride = Math.max(LEAST_STRIDE, 2 ** Math.floor(Math.log2(speed)));
    const keyframe = history.keyframeAt(at)?.tick ?? history.earliest;
    const skims = speed > SKIMMING;
    const tick = history.isCoarse || skims ? keyframe : Math.max(keyframe, Math.floor(at / stride) * stride);
    const ticks = world.tick - tick;
    this.session.rewind(ticks, stride);
    // Between two places this far apart there may be walls.
    if (skims) poses.forget();
    if (skims || (ticks > CUT_TICKS && !history.isCoarse)) director.cut();
  }

  /** The game runs on behind the lost screen, and nobody wants to stop there. */
  private skipLoss(): void {
    const { game, marks, poses } = this.session;
    const loss = game.world.outcome === 'lost' ? marks.lossBefore(game.world.tick) : undefined;
    if (loss === undefined) return;
    this.at = Math.max(this.earliest, Math.min(this.at, loss - 1));
    this.goTo(this.at);
    poses.forget();
  }
}
