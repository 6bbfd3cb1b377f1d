/** Slow work that yields its progress from 0 to 1, so that a page can draw between steps. */
export type Task<Result> = Generator<number, Result, void>;

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task as the part of a longer one that lies between two shares of it. */
export function* during<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
