import { recording } from '../app/campaign/route-time';
import type { Level } from '../document/level';
import type { Run } from '../document/run';
import type { Havok } from '../physics/havok';
import { inSlices } from '../render/slices';
import { problemsIn, type LevelProblem } from './model/problems';
import type { Things } from './model/things';
import type { Workspace } from './model/workspace';

/** Milliseconds after an edit, so that it shows first. */
const WAIT = { problems: 150, proof: 600 };

export interface ProofState {
  proof: 'none' | 'checking' | 'proved' | 'failed';
  ticks: number;
}

interface ReviewParts {
  havok: Havok;
  workspace: Workspace;
  /** Kept once every model and landscape of the level is there. */
  whenReady(): Promise<void>;
  whenIdle(): Promise<void>;
  onChange(): void;
}

/** Looks over the level after each edit: what is wrong with it, and whether its proof still wins. */
export class Review {
  problems: readonly LevelProblem[] = [];
  state: ProofState = { proof: 'none', ticks: 0 };
  private reviewed: Things | undefined;
  private checked: { level: Level; done: Promise<void> } | undefined;
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(private readonly parts: ReviewParts) {}

  /** Call after each edit. */
  schedule(): void {
    const { level } = this.parts.workspace;
    this.close();
    this.state = { ...this.state, proof: level.proof ? 'checking' : 'none' };
    this.timers = [
      setTimeout(() => this.findProblems(), WAIT.problems),
      setTimeout(() => void this.checkProof(), WAIT.proof),
    ];
  }

  findProblems(): readonly LevelProblem[] {
    const { things } = this.parts.workspace;
    if (things !== this.reviewed) {
      [this.reviewed, this.problems] = [things, problemsIn(things)];
      this.parts.onChange();
    }
    return this.problems;
  }

  /** The level as it is handed to others, without a proof that does not win. */
  async finished(): Promise<Level> {
    const { workspace } = this.parts;
    while (this.state.proof === 'checking') await this.checkProof();
    return this.state.proof === 'failed' ? { ...workspace.level, proof: undefined } : workspace.level;
  }

  /** Makes a winning run the proof, unless one that is faster still wins. It says what became of it. */
  async offer(run: Run): Promise<'proved' | 'slower' | 'failed'> {
    const { workspace } = this.parts;
    const level = await this.finished();
    if (level.proof && this.state.ticks <= run.ticks) return 'slower';
    const { things } = workspace;
    const ticks = await this.ticksToWin(things, run);
    if (ticks === undefined || workspace.level !== things.level) return 'failed';
    workspace.prove(run);
    this.checked = { level: workspace.level, done: Promise.resolve() };
    this.state = { proof: 'proved', ticks };
    this.parts.onChange();
    return 'proved';
  }

  close(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.checked = undefined;
  }

  private checkProof(): Promise<void> {
    const { workspace } = this.parts;
    const { level } = workspace;
    const check = async ({ proof }: Level): Promise<void> => {
      if (!proof) return;
      await this.parts.whenReady();
      const ticks = await this.ticksToWin(workspace.things, proof);
      if (workspace.level !== level) return;
      this.state = { proof: ticks === undefined ? 'failed' : 'proved', ticks: ticks ?? 0 };
      this.parts.onChange();
    };
    if (this.checked?.level !== level) this.checked = { level, done: check(level) };
    return this.checked.done;
  }

  /** Undefined if it does not win, if the level cannot be played, or if that is edited meanwhile. */
  private async ticksToWin({ level, rules, geometries }: Things, run: Run): Promise<number | undefined> {
    const { havok, workspace } = this.parts;
    if (this.findProblems().some(({ isBlocking }) => isBlocking)) return undefined;
    const pause = async (): Promise<void> => {
      await this.parts.whenIdle();
      if (workspace.level !== level) throw new Error('The level was edited.');
    };
    const replay = await inSlices(recording(havok, { level, rules, geometries }, run), pause, () => true).catch(
      () => undefined,
    );
    return replay?.outcome === 'won' ? replay.ticks : undefined;
  }
}
