import { PALETTE } from '../../components/core/materials';
import { cuboid, part } from '../../render/geometry/part';
import { CHEVRON, IRON, WAY_ON, type Model } from '../../render/models/forms';
import { BOTH, enamel, rod } from '../../render/models/rods';

/** In metres. */
export const RUNG_GAP = 0.3;
const MOST_RUNGS = 200;

/** The height of a ladder's highest rung over its centre. The rest are measured from there, to meet the ledge. */
export function topRung(height: number): number {
  return height / 2 - 0.05;
}

export const ladder: Model = ({ size: { x, y, z }, color }) => {
  const rails = color ? enamel(color) : WAY_ON;
  const side = x / 2 - Math.min(0.04, x / 8);
  const count = Math.min(MOST_RUNGS, Math.max(1, Math.floor((y - 0.1) / RUNG_GAP) + 1));
  const heights = Array.from({ length: count }, (_, i) => topRung(y) - i * RUNG_GAP);
  const marked = heights.filter((_, i) => i % 5 === (count - 1) % 5 && i > 0);
  return [
    ...BOTH.map((way) => cuboid([way * side, 0, 0], [Math.min(0.08, x / 4), y, Math.min(0.12, z)], rails)),
    ...heights.map((at) => rod([-side, at, 0], [side, at, 0], 0.055, enamel(PALETTE.cream))),
    ...marked.flatMap((at) => [
      cuboid([0, at + RUNG_GAP / 2, -z * 0.35], [x, 0.22, z * 0.3], IRON),
      part(CHEVRON, [0, at + RUNG_GAP / 2, -z * 0.2 + 0.005], [Math.min(0.3, x / 2), 0.17, 0.01], {
        material: 'marking',
      }),
    ]),
  ];
};
