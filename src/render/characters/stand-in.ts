import type { Frame } from '../frame';
import type { Detail } from '../presets';
import { withoutTrifles } from '../props/distance';
import { matrixOf } from '../props/props';
import { propOf } from '../props/things';
import type { Put } from './stagecraft';

/** A part is left out unless two of its sides are this share of the character's height. */
const TRIFLE = 0.033;
const ROUGH: Detail = { cell: Infinity, floorCell: Infinity, leastRound: Infinity, sides: 7, thrifty: true };

/** Draws a distant character from the larger parts of its still model, which is one draw call in place of ten. */
export function drawStandIn({ world, poses }: Frame, id: number, put: Put): void {
  const still = propOf(world, id);
  const least = TRIFLE * world.columns.size.y[id];
  put(
    { key: `stand-in ${still.key}`, detail: ROUGH, parts: () => withoutTrifles(still.parts(), least) },
    matrixOf(poses.position(id), poses.rotation(id)),
  );
}
