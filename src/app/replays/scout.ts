import type { Replay } from '../../formats/replay/replay';
import type { Game } from '../../sim/game';
import type { Keyframe } from '../../sim/history/keyframe';
import { Playback } from '../../sim/replay/playback';
import { holdToTrack } from '../../sim/replay/puppet';
import { PoseTrack } from '../../sim/replay/track';
import { Marks } from '../session/marks';

/** Plays a replay ahead in a game that is never drawn, to find its keyframes, its marks and where it diverges. */
export class Scout {
  readonly marks = new Marks();
  /** The tick from which only the player's path is as recorded. */
  divergedAt: number | undefined;
  private readonly playback: Playback;
  private readonly track: PoseTrack | undefined;
  /** Made at the first tick, and freed after the last. */
  private game: Game | undefined;
  private keyframes: readonly Keyframe[] = [];

  /** `start` makes a game that stands at the replay's start, and keeps all of its history. `known` are keyframes of the run itself. */
  constructor(
    private readonly replay: Replay,
    private readonly start: () => Game,
    private readonly known: readonly Keyframe[] = [],
  ) {
    this.playback = new Playback(replay);
    this.track = replay.track && PoseTrack.unpack(replay.track);
  }

  /** Ticks played. */
  get done(): number {
    return this.playback.done;
  }

  get isFinished(): boolean {
    return this.done >= this.replay.ticks;
  }

  /** The latest that is at most this many ticks into the replay. */
  keyframeAt(done: number): Keyframe | undefined {
    const last = this.replay.start + done;
    // A cut has what was changed after its tick, such as a jump to a checkpoint.
    const isBefore = ({ tick, isCut }: Keyframe): boolean => tick + Number(isCut) <= last;
    const keyframes = this.isKnown(done) ? this.known : this.keyframes;
    return keyframes.findLast(isBefore) ?? keyframes.at(0);
  }

  /** Whether there is a keyframe close before this many ticks. A tick's keyframe is taken as the next tick begins. */
  hasReached(done: number): boolean {
    return this.isFinished || done < this.done || this.isKnown(done);
  }

  step(): void {
    const { playback, replay } = this;
    const game = (this.game ??= this.start());
    const intent = playback.next(game);
    if (intent) {
      game.step(intent);
      // A hash may differ for the sake of a field that nobody sees, so only the motion counts here.
      if (!playback.movesAlike(game)) this.divergedAt ??= replay.start + playback.done;
      this.marks.note(game.world);
      this.correct(game);
    }
    this.keyframes = game.history.keyframes;
    if (this.isFinished) this.dispose();
  }

  /** Call after each tick of any game of this replay. */
  correct(game: Game): void {
    const { tick } = game.world;
    if (this.track && tick >= (this.divergedAt ?? Infinity)) holdToTrack(game, this.track, tick);
  }

  dispose(): void {
    this.game?.dispose();
    this.game = undefined;
  }

  private isKnown(done: number): boolean {
    return this.replay.start + done >= (this.known.at(0)?.tick ?? Infinity);
  }
}
