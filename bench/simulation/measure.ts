/** One line of the results: the ratio of two times, and the bound that it must keep. */
export interface Result {
  work: string;
  against: string;
  /** Milliseconds. */
  ours: number;
  theirs: number;
  /** At least so many times as fast, or at most so many times the time. */
  target: { faster: number } | { within: number };
}

export interface Findings {
  results: Result[];
  /** What was checked, and figures that have no target. */
  notes: string[];
}

export interface Contender {
  run(): void;
  /** Timed runs in each round. Quick work takes several, so that it is not always timed on a cold cache. */
  repeats?: number;
}

const WARM_UP_ROUNDS = 3;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function time(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** In milliseconds. Unlike `time`, it leaves out what other programs take. */
export function processorTime(work: () => unknown): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** Each contender's median time in milliseconds. Their runs are interleaved, so that other load affects all equally. */
export function timeInterleaved(
  rounds: number,
  contenders: readonly Contender[],
  afterRound?: () => void,
  warmUp = WARM_UP_ROUNDS,
): number[] {
  const times = contenders.map((): number[] => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [i, { run, repeats = 1 }] of contenders.entries()) {
      for (let done = 0; done < repeats; done++) {
        const took = time(run);
        if (round >= 0) times[i].push(took);
      }
    }
    afterRound?.();
  }
  return times.map(median);
}

export function check(agrees: boolean, what: string): void {
  if (!agrees) throw new Error(`The answers differ: ${what}.`);
}
