import { actionBit, TIME_BITS } from '../components/core/actions';
import type { Intent } from '../components/core/intent';
import { Hasher } from '../math/hash';
import { NO_PROGRESS, type CheckpointState } from './progress';

/** How an attempt began: at the level's start or at a restart. */
export interface AttemptStart {
  readonly from: CheckpointState;
  /** The actions that were down already. */
  readonly held: number;
}

/** An attempt that has ended. */
export interface Recording extends AttemptStart {
  readonly inputs: readonly Intent[];
  /** Its part of the world's hash. */
  readonly digest: string;
}

/** An input and all those before it. Keyframes share such lists, however a rewind cuts them. */
export interface InputList {
  readonly input: Intent;
  readonly before: InputList | undefined;
}

export interface Attempts {
  /** The echoes, oldest first. */
  readonly recordings: readonly Recording[];
  /** The present attempt, and the tick after which it began. */
  readonly start: AttemptStart;
  readonly startedAt: number;
  /** Its inputs so far, in a level that allows echoes. */
  readonly inputs: InputList | undefined;
}

const FIRST_ATTEMPT: Attempts = {
  recordings: [],
  start: { from: NO_PROGRESS, held: 0 },
  startedAt: 0,
  inputs: undefined,
};

/** What an echo does not repeat. */
const UNREPEATED = TIME_BITS | actionBit('restart');

export function inputList(inputs: readonly Intent[]): InputList | undefined {
  return inputs.reduce<InputList | undefined>((before, input) => ({ input, before }), undefined);
}

export function inputsIn(list: InputList | undefined): Intent[] {
  const inputs: Intent[] = [];
  for (let link = list; link; link = link.before) inputs.push(link.input);
  return inputs.reverse();
}

export function recordingOf({ from, held }: AttemptStart, given: readonly Intent[]): Recording {
  const inputs = given.map((input) => (input.held & UNREPEATED ? { ...input, held: input.held & ~UNREPEATED } : input));
  const hasher = new Hasher();
  hasher.add(inputs);
  return { from, held, inputs, digest: hasher.digest() };
}

/** Records the present attempt, and plays the earlier ones that are its echoes. They are numbered from 1, oldest first. */
export class Echoes {
  attempts = FIRST_ATTEMPT;

  /** `most` is how many the level allows. */
  constructor(
    readonly most: number,
    private readonly world: { readonly tick: number },
  ) {}

  get count(): number {
    return this.attempts.recordings.length;
  }

  /** Ticks since the last restart. */
  get age(): number {
    return this.world.tick - this.attempts.startedAt;
  }

  /** Undefined once that echo has run out. */
  inputOf(echo: number): Intent | undefined {
    return this.attempts.recordings.at(echo - 1)?.inputs[this.age - 1];
  }

  /** The share of an echo that is still to come, from 1 to 0. */
  leftOf(echo: number): number {
    const ticks = this.attempts.recordings.at(echo - 1)?.inputs.length ?? 0;
    return this.age < ticks ? 1 - this.age / ticks : 0;
  }

  record(input: Intent): void {
    if (this.most > 0) this.attempts = { ...this.attempts, inputs: { input, before: this.attempts.inputs } };
  }

  /** Makes an echo of the present attempt. If there is no room, the oldest goes. */
  add(): void {
    const { recordings, start, inputs } = this.attempts;
    const all = [...recordings, recordingOf(start, inputsIn(inputs))];
    this.attempts = { ...this.attempts, recordings: all.slice(-this.most) };
  }

  dismiss(): void {
    this.attempts = { ...this.attempts, recordings: this.attempts.recordings.slice(0, -1) };
  }

  beginAttempt(start: AttemptStart): void {
    this.attempts = { ...this.attempts, start, startedAt: this.world.tick, inputs: undefined };
  }
}
