import { pause } from './slices';

/** Milliseconds between timed frames, since waiting for one wakes the page many times. */
const SAMPLE_EVERY = 100;

/** Times frames up to the GPU's finishing them. It uses fences, as Safari and Firefox have no timer queries. */
export class FrameTimer {
  private nextAt = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** Call after drawing. Seconds since `startedAt`, a `performance.now()`, or undefined if this frame is not timed. */
  async measure(startedAt: number): Promise<number | undefined> {
    const { gl } = this;
    const fence = startedAt >= this.nextAt && gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return undefined;
    this.nextAt = Infinity;
    gl.flush();
    let status: unknown;
    do {
      // Browsers slow a timer that is set from a timer, most of all on battery, so a message comes between.
      await pause();
      await new Promise((resolve) => setTimeout(resolve, 1));
      status = gl.getSyncParameter(fence, gl.SYNC_STATUS);
    } while (status === gl.UNSIGNALED);
    this.nextAt = startedAt + SAMPLE_EVERY;
    // Any other status means that the context was lost, and the fence with it.
    if (status !== gl.SIGNALED) return undefined;
    gl.deleteSync(fence);
    return (performance.now() - startedAt) / 1000;
  }
}
