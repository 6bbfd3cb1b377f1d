import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { addScaled, cross, distance, mix, normalize, subtract, type Vector } from '../../math/vector';
import type { Lighting } from '../../render/props/props';
import type { Spot } from './surfaces';

/** A straight stretch of cable, short enough to cull and light as one. */
export interface Piece {
  centre: Vector;
  /** Unit vectors: along it, out from its surface, and across it. */
  way: Vector;
  out: Vector;
  side: Vector;
  length: number;
  /** Metres from the source to its start. */
  along: number;
  /** Boxes for the sheath and the sockets, and for what lights up. */
  dark: Matrix[];
  lit: Matrix[];
  lighting?: Lighting;
}

/** Sizes in metres. The core stands just proud of the sheath. */
const SHEATH = { width: 0.2, height: 0.07 };
export const CORE = { width: 0.11, height: 0.09 };
const SOCKET = { width: 0.32, height: 0.13 };
const LAMP = { width: 0.18, height: 0.16 };
const USUAL_LENGTH = 2;
const MOST_PIECES = 64;

type Axes = Pick<Piece, 'way' | 'out' | 'side'>;

/** Takes the unit cube to a box at `centre` that lies along a piece. */
export function boxAlong(
  { way, out, side }: Axes,
  centre: Vector,
  { width, height }: { width: number; height: number },
  length: number,
  matrix = new Matrix(),
): Matrix {
  // prettier-ignore
  Matrix.FromValuesToRef(
    side.x * width, side.y * width, side.z * width, 0,
    out.x * height, out.y * height, out.z * height, 0,
    way.x * length, way.y * length, way.z * length, 0,
    centre.x, centre.y, centre.z, 1, matrix,
  );
  return matrix;
}

/** Cuts a cable into pieces. `raise` lifts it by that many metres, so that two that cross do not flicker. */
export function piecesOf(spots: readonly Spot[], raise: number): Piece[] {
  const runs = spots.slice(1).map(({ point }, i) => ({ ...spots[i], to: point, run: distance(spots[i].point, point) }));
  const longest = Math.max(USUAL_LENGTH, runs.reduce((sum, { run }) => sum + run, 0) / MOST_PIECES);
  const pieces: Piece[] = [];
  let along = 0;
  for (const [index, { point, normal, to, run }] of runs.entries()) {
    const way = normalize(subtract(to, point));
    const side = normalize(cross(normal, way));
    const axes = { way, side, out: cross(way, side) };
    // Each run overlaps the next by enough to fill the corner: by its width at a turn, and by its height at a fold.
    const isFold = (other: Spot | undefined): boolean => !other || distance(other.normal, normal) > 0.5;
    const overlap = (other: Spot | undefined, size: typeof CORE): number =>
      (isFold(other) ? size.height : size.width) / 2;
    const count = Math.ceil(run / longest);
    for (let i = 0; i < count; i++) {
      const length = run / count;
      const centre = addScaled(mix(point, to, (i + 0.5) / count), axes.out, raise);
      const [sheath, core] = [SHEATH, CORE].map((size) => {
        const before = i === 0 ? overlap(runs[index - 1], size) : 0;
        const after = i === count - 1 ? overlap(runs[index + 1], size) : 0;
        return boxAlong(axes, addScaled(centre, way, (after - before) / 2), size, length + before + after);
      });
      pieces.push({ ...axes, centre, length, along, dark: [sheath], lit: [core] });
      along += length;
    }
  }
  for (const [piece, end] of [[pieces.at(0), -1] as const, [pieces.at(-1), 1] as const]) {
    if (!piece) continue;
    const at = addScaled(piece.centre, piece.way, end * (piece.length / 2 - SOCKET.width / 4));
    piece.dark.push(boxAlong(piece, at, SOCKET, SOCKET.width));
    piece.lit.push(boxAlong(piece, at, LAMP, LAMP.width));
  }
  return pieces;
}
