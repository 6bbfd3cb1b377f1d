import type { Span } from '../kit/boxes';
import type { Patch } from '../kit/walls';

// Three rooms in a row along +Z, with the sun on their +X side. These are the dimensions that they share.

export const WIDTH: Span = [-11, 11];

/** From the top of the lift into the hall. */
export const UPPER_OPENING: Patch = { along: [5, 8], y: [5.5, 8.5] };
/** Where the belt leaves the framing machine. */
export const BELT_TUNNEL: Patch = { along: [1.5, 5.5], y: [0, 4] };
/** From the packing room's metal wall back into the hall. */
export const HIGH_RETURN: Patch = { along: [-10.7, -7.5], y: [8, 11] };
/** Out of the hall, and of the Works. */
export const WAY_OUT: Patch = { along: [51, 54], y: [11, 14] };

export const BELT_X: Span = [2.3, 4.7];
