/** Slow work that yields its progress from 0 to 1, so that a page can draw between steps. */
export type Task<Result> = Generator<number, Result, void>;

export function finish<Result>(task: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task as part of a longer one, mapping its progress to the range `from` to `to`. */
export function* during<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
