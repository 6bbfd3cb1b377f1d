// A level shows how it is won by its route, or else by its proof.
import type { Intent } from '../components/core/intent';
import type { Level } from '../document/level';
import type { Run } from '../document/run';
import { inputReader } from '../formats/inputs';
import { LONGEST_RUN } from '../formats/run';
import type { Replay } from '../formats/replay/replay';
import { Autopilot } from './autopilot/autopilot';
import { DEFAULT_SEED, type Game } from './game';
import type { Pilot } from './pilot';

export interface Solver extends Pilot {
  /** Why it stopped short, if it did. */
  readonly failure: string | undefined;
  /** Whether it took every step of a route. */
  readonly finished: boolean;
}

/** Gives each tick the input that a run had. */
export class RunPilot implements Solver {
  failure: string | undefined;
  readonly finished = false;
  private readonly inputAt: (tick: number) => Intent;
  private left: number;

  constructor(private readonly run: Run) {
    this.inputAt = inputReader(run.inputs, run.ticks);
    this.left = run.ticks;
  }

  next({ world }: Game): Intent | undefined {
    this.left = this.run.ticks - world.tick - 1;
    this.failure = this.left > 0 ? undefined : 'the proof ended before the level was won';
    return this.left < 0 ? undefined : this.inputAt(world.tick);
  }

  willGoOn(): boolean {
    return this.left > 0;
  }
}

/** The proof, unless a route takes its place. */
export function proofToFollow({ route, proof }: Level): Run | undefined {
  return route?.length ? undefined : proof;
}

export function hasSolution({ route, proof }: Level): boolean {
  return Boolean(route?.length) || proof !== undefined;
}

export function solverOf(level: Level, sloppySeed?: number): Solver {
  const proof = proofToFollow(level);
  return proof ? new RunPilot(proof) : new Autopilot(level.route ?? [], sloppySeed);
}

/** Undefined for a replay that its inputs alone would not repeat, or that is too long. */
export function runOf({ start, from, jumps, seed, ticks, intents }: Replay): Run | undefined {
  if (start > 0 || from !== undefined || jumps.length > 0 || ticks === 0 || ticks > LONGEST_RUN) return undefined;
  return { ...(seed !== DEFAULT_SEED && { seed }), ticks, inputs: intents };
}
