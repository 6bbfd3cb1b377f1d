import type { StockName } from '../../document/level';
import type { Triple } from '../../math/vector';
import type { Piece, Span } from '../kit/boxes';
import { board } from '../kit/signage';

/** A hilltop terrace: the docks at its near end, an avenue of stalls, a hall, and a lookout over the town. */
export const TERRACE: { x: Span; z: Span } = { x: [-23, 23], z: [-16, 104] };
/** Behind the start: a second avenue, of joints and forces, that ends at the logic bay. */
export const YARD: { x: Span; z: Span } = { x: TERRACE.x, z: [-90, TERRACE.z[0]] };
export const AVENUE: { x: Span; z: Span } = { x: [-12, 12], z: [14, 88] };
export const HALL: Triple = [13, 0, 83];
export const TOWN: Triple = [0, -26, 330];
export const GOAL: Triple = [0, 1.5, 98];

/** The name of a prefab, on a board by its example. */
export function label(prefab: StockName, position: Triple, yaw = 0, height = 0.56): Piece[] {
  return board(prefab, position, yaw, [Math.max(2.8, 0.9 + prefab.length * 0.33) * height, height]);
}
