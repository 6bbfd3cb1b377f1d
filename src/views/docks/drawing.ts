import { PALETTE } from '../../components/core/materials';
import { part } from '../../render/geometry/part';
import { CYLINDER, IRON, lathe, type Model } from '../../render/models/forms';
import type { DrawingView } from '../../render/view';

const RING = lathe([0.5, -0.5], [0.5, 0.5], [0.44, 0.5], [0.44, -0.5]);

/** A round pad with a lit ring, low enough to pass for floor. */
const dock: Model = ({ size: { x, y, z }, color }) => [
  part(CYLINDER, [0, 0.015 - y / 2, 0], [x * 1.12, 0.03, z * 1.12], IRON),
  part(RING, [0, 0.03 - y / 2, 0], [x, 0.06, z], { material: 'glow', color: '#4fe3d0' }),
  part(CYLINDER, [0, 0.025 - y / 2, 0], [x * 0.7, 0.05, z * 0.7], { material: 'paint', color: color ?? PALETTE.cream }),
];

export const drawing: DrawingView = {
  shapes: { dock },
};
