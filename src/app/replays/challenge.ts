import type { Level } from '../../document/level';
import type { Run } from '../../document/run';
import type { Replay } from '../../formats/replay/replay';
import type { Havok } from '../../physics/havok';
import { inSlices } from '../../render/slices';
import { TICK_SECONDS } from '../../sim/game';
import { runOf } from '../../sim/solution';
import type { Ui } from '../../ui/mount';
import type { ChallengeState } from '../../ui/replays/state';
import { medalFor, medalTimes, nextMedal } from '../campaign/medals';
import { recording } from '../campaign/route-time';
import type { Session } from '../session/session';
import { readyLevelOf } from '../session/sessions';
import type { Ghosts } from './ghosts';

interface ChallengeParts {
  havok: Havok;
  ghosts: Ghosts;
  ui: Pick<Ui, 'update'>;
  /** Whether a level is one of the game's own, which has records instead. */
  isListed(session: Session): boolean;
}

/** A level from somebody else. Its proof is believed only once it has been run here, and then gives its medals and a ghost. */
export class Challenge {
  /** The proof, if it has won. */
  proof: Replay | undefined;
  /** The player's latest win, if it can go in a link. */
  win: Run | undefined;
  private level: Level | undefined;
  private state: ChallengeState | null = null;
  private checked = Promise.resolve();

  constructor(private readonly parts: ChallengeParts) {}

  /** Call when another session comes on the screen. */
  meet(session: Session): void {
    const { level } = session.game;
    if (level === this.level) return;
    const isOwn = session.draft !== undefined || this.parts.isListed(session);
    [this.level, this.proof, this.win] = [level, undefined, undefined];
    if (isOwn || (session.levelId !== undefined && !level.proof)) {
      this.show(null);
      return;
    }
    this.show({ proof: level.proof ? 'checking' : 'none', seconds: 0, verdict: null, canSend: false });
    if (!level.proof) return;
    this.checked = this.simulate(session, level.proof).then((replay) => {
      if (level !== this.level) return;
      this.proof = replay?.outcome === 'won' ? replay : undefined;
      this.change({ proof: this.proof ? 'proved' : 'failed', seconds: (replay?.ticks ?? 0) * TICK_SECONDS });
    });
  }

  /** Brings on the ghost of a run that came with the level, as soon as that has been simulated. */
  async race(session: Session, run: Run): Promise<void> {
    const replay = await this.simulate(session, run);
    if (replay && session.game.level === this.level) this.parts.ghosts.race({ replay, level: readyLevelOf(session) });
  }

  /** Call after each of the player's ticks. */
  async follow({ game, recorder }: Session): Promise<void> {
    if (!this.state || !game.world.events.some(({ type }) => type === 'won')) return;
    const replay = recorder.replay();
    const { spoiled, ticks, rewound } = replay;
    this.win = spoiled.length === 0 ? runOf(replay) : undefined;
    this.change({ verdict: null, canSend: this.win !== undefined });
    await this.checked;
    if (game.level !== this.level || !this.proof) return;
    const times = game.level.medals ?? medalTimes(this.proof.ticks);
    const medal = medalFor(ticks, times, rewound);
    const earned = { medal, isBest: false, next: nextMedal(medal, times) };
    this.change({ verdict: spoiled.length > 0 ? { medal: null, spoiled } : earned });
  }

  /** Undefined if a system throws, or if the player has left the level meanwhile. */
  private simulate(session: Session, run: Run): Promise<Replay | undefined> {
    const stopIfLeft = (): void => {
      if (session.game.level !== this.level) throw new Error('The level was left.');
    };
    const task = recording(this.parts.havok, readyLevelOf(session), run);
    return inSlices(task, stopIfLeft, () => true).catch(() => undefined);
  }

  private change(patch: Partial<ChallengeState>): void {
    this.show(this.state && { ...this.state, ...patch });
  }

  private show(state: ChallengeState | null): void {
    this.state = state;
    this.parts.ui.update({ challenge: state });
  }
}
