import type { Intent } from '../../components/core/intent';
import { inputReader } from '../../formats/inputs';
import { HASH_EVERY, type Jump, type Replay } from '../../formats/replay/replay';
import { hashWorld } from '../../world/hash';
import { progressOf } from '../../world/progress';
import type { Game } from '../game';
import type { Pilot } from '../pilot';
import { DesyncDetector, layoutOf } from './desync-detector';

/** A tick at which a run differs from its recording: in what moves, or only in a hash, which may lag the cause. */
export interface Divergence {
  tick: number;
  seenIn: 'motion' | 'hash';
}

/** Plays a replay's intents into a game that stands at its start, and compares what follows with the recording. */
export class Playback implements Pilot {
  /** Ticks played. A caller that does not compare counts them itself, and may set it to seek. */
  done = 0;
  private readonly inputAt: (index: number) => Intent;
  private readonly jumps: ReadonlyMap<number, Jump>;
  private detector: DesyncDetector | undefined;
  private hashesApply: boolean | undefined;

  constructor(readonly replay: Replay) {
    this.inputAt = inputReader(replay.intents, replay.ticks);
    this.jumps = new Map(replay.jumps.map((jump) => [jump.tick, jump]));
  }

  next({ world }: Game): Intent | undefined {
    const { done, replay } = this;
    if (done >= replay.ticks) return undefined;
    const jump = this.jumps.get(replay.start + done);
    if (jump && jump.checkpoint < world.checkpoints.ids.length) world.progress = progressOf(jump);
    return this.inputAt(done);
  }

  /** A recording continues past a loss only if it goes on from there. */
  willGoOn(): boolean {
    return this.done < this.replay.ticks;
  }

  /** Call this or `compare` after every tick. Past the end of the replay there is nothing to differ from. */
  movesAlike({ world }: Game): boolean {
    const { replay } = this;
    if (this.done >= replay.ticks) return true;
    this.detector ??= new DesyncDetector(world);
    const isAlike = this.detector.tickChecksum() === replay.pulses[this.done++];
    return isAlike && (world.outcome !== 'won' || this.done === replay.ticks);
  }

  /** Like `movesAlike`, but it checks the hashes as well, if the replay's are of the same components. */
  compare(game: Game): Divergence | undefined {
    const { replay } = this;
    if (this.done >= replay.ticks) return undefined;
    const isAlike = this.movesAlike(game);
    const { done } = this;
    const tick = replay.start + done;
    if (!isAlike) return { tick, seenIn: 'motion' };
    if (!(this.hashesApply ??= replay.layout === layoutOf(game.rules))) return undefined;
    const isWrong = done % HASH_EVERY === 0 && this.detector?.hash !== replay.hashes[done / HASH_EVERY - 1];
    const endsWrong = done === replay.ticks && replay.hash !== undefined && hashWorld(game.world) !== replay.hash;
    return isWrong || endsWrong ? { tick, seenIn: 'hash' } : undefined;
  }
}
