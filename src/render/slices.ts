import { clamp } from '../math/scalar';
import type { Task } from '../math/task';

/** Milliseconds of work between chances for the page to draw its loading bar. */
const SLICE = 30;
/** In the background, a slice is this share of the wait since the last, so that slow frames do not starve it. */
const BACKGROUND = { share: 0.25, least: 3, most: 20 };

/** Lets the page draw. */
export function pause(): Promise<void> {
  return new Promise((resolve) => {
    // Unlike a timer, a message is not slowed down in a background tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a task to its end without holding up the page. While `isBackground`, it leaves most of each frame free.
 * `onProgress` may hold the task up, or stop it by throwing. */
export async function inSlices<Result>(
  task: Task<Result>,
  onProgress: (share: number) => void | Promise<void>,
  isBackground = (): boolean => false,
): Promise<Result> {
  let deadline = performance.now();
  const nextDeadline = (now = performance.now()): number =>
    now + (isBackground() ? clamp(BACKGROUND.share * (now - deadline), BACKGROUND.least, BACKGROUND.most) : SLICE);
  deadline = nextDeadline();
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    try {
      await onProgress(step.value);
    } catch (error) {
      task.throw(error);
    }
    await pause();
    deadline = nextDeadline();
  }
}
