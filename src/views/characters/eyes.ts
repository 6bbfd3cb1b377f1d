import { fromAngles } from '../../math/quaternion';
import { lerp } from '../../math/scalar';
import { vector, type Triple } from '../../math/vector';
import { part, placed, type Form, type Part, type Point2 } from '../../render/geometry/part';
import { BALL } from '../../render/models/forms';
import { BEAD, BOTH, enamel } from '../../render/models/rods';

/** A pair of balls `across` metres wide. `at` is the left one's centre. */
export interface Eyes {
  at: Triple;
  across: number;
  lid: string;
  /** Degrees: how far the open lids hang past the middle, and how they slope down toward the nose. */
  droop: number;
  frown: number;
}

const BLINK_EVERY = 3.7;
const BLINK_SECONDS = 0.09;

/** How wide open eyes are, from nearly 0 to 1. */
export function blinkAt(time: number): number {
  return lerp(0.08, 1, Math.min(1, Math.abs((time % BLINK_EVERY) - 2) / BLINK_SECONDS));
}

export const DOME: Form = {
  kind: 'lathe',
  smooth: true,
  profile: [0, 22, 45, 68, 90].map((degrees): Point2 => {
    const angle = (degrees * Math.PI) / 180;
    return [Math.cos(angle) / 2, Math.sin(angle) / 2];
  }),
};

/** One metre across, looking along +Z. */
export function eyeball(): Part[] {
  return [
    part(BALL, [0, 0, 0], [1, 1, 1], enamel('#ffffff')),
    part(BALL, [0, 0, 0.4], [0.5, 0.56, 0.26], enamel('#1d1612')),
    part(BEAD, [0.09, 0.08, 0.5], [0.15, 0.15, 0.08], enamel('#ffffff')),
  ];
}

export function eyelid(color: string): Part[] {
  return [part(DOME, [0, 0, 0], [1.16, 1.16, 1.16], enamel(color))];
}

/** Shut. */
export function restingEyes({ at: [x, y, z], across, lid }: Eyes): Part[] {
  const closed = part(BALL, [0, 0, 0], [across, across, across], enamel(lid));
  return BOTH.map((side) => placed(closed, vector(side * x, y, z), fromAngles(0)));
}
