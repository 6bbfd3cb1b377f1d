import type { Frame } from '../../render/frame';
import type { Detail } from '../../render/presets';
import { withoutSmallParts } from '../../render/props/level-of-detail';
import { matrixOf, type Prop } from '../../render/props/props';
import type { DrawProp } from './posing';

/** A part is left out unless two of its sides are this share of the character's height. */
const SMALLEST_PART = 0.033;
const ROUGH: Detail = { cell: Infinity, floorCell: Infinity, leastRound: Infinity, sides: 7, lowPoly: true };

/** Draws a distant character from the larger parts of its still model, which is one draw call in place of ten. */
export function drawImpostor({ world, poses }: Frame, id: number, still: Prop, put: DrawProp): void {
  const least = SMALLEST_PART * world.columns.size.y[id];
  put(
    { key: `impostor ${still.key}`, detail: ROUGH, parts: () => withoutSmallParts(still.parts(), least) },
    matrixOf(poses.position(id), poses.rotation(id)),
  );
}
