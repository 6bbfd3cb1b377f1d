import type { Report } from '../sim/report';

/** `window.offcut`: how a program drives the page. */
export interface OffcutApi {
  /** Kept once the first frame is drawn. */
  ready: Promise<void>;
  /** Advances by an input script, without drawing. Like `offcut run`, it stops early on a win or a final loss. */
  run(script: unknown): void;
  /** Advances by the autopilot, without drawing: that many ticks, or to the end of the route. */
  runRoute(ticks?: number): void;
  /** Draws one frame. */
  render(): Promise<{ drawCalls: number; triangles: number }>;
  report(): Report;
}
