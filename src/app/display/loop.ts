import { FrameGate } from '../session/clock';

interface Running {
  advance(seconds: number): void;
}

/** Advances each of `parts` on every frame that the cap lets through, until one throws. */
export function loop(
  window: Window,
  frameCap: () => number,
  parts: readonly Running[],
  onError: (error: unknown) => void,
): void {
  const gate = new FrameGate();
  let last: number | undefined;
  const frame = (milliseconds: number): void => {
    const now = milliseconds / 1000;
    try {
      if (gate.admits(now, frameCap())) {
        for (const part of parts) part.advance(now - (last ?? now));
        last = now;
      }
      window.requestAnimationFrame(frame);
    } catch (error) {
      onError(error);
      throw error;
    }
  };
  window.requestAnimationFrame(frame);
}
