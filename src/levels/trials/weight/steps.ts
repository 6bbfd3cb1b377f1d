// Route steps that the quarry's trials repeat.
import type { Step } from '../../../document/route';

/** Dashes through points that are given as x and z. */
export function through(...points: readonly (readonly [number, number])[]): Step[] {
  return points.map(([x, z]) => ({ do: 'dash', to: [x, 0, z] }));
}

/** The walker comes to rest first, or what it holds would slide on. */
export const PUT_DOWN: readonly Step[] = [
  { do: 'wait', seconds: 0.3 },
  { do: 'press', action: 'use' },
];
