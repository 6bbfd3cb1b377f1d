import { isSlight } from '../../camera/slight';
import { clamp } from '../../math/scalar';
import { addScaled, length, mix, scale, vector, type Vector } from '../../math/vector';
import { clip } from '../../render/geometry/clip';
import { CORNERS, pointOn } from '../../render/geometry/rectangle';
import type { World } from '../../world/world';
import { BLOCK, triangulate } from './bed-triangles';
import type { MirrorFace } from './faces';

/** A grid over a face. Each position is two shares of it from -1 to 1, then depth from 0 at the shore to 1. */
/** In metres. Near the player, light that is worked out at the corners of a larger one would look flat. */
const LARGEST_BLOCK = 6;

export interface BedGrid {
  positions: number[];
  indices: number[];
}

export const ONE_CELL: BedGrid = { positions: [-1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1], indices: [0, 1, 2, 0, 2, 3] };

const MOST_CELLS = 64;
const SIDES = 12;
// In metres.
/** Sampling starts this far above the water, so that the shore falls between the points of the grid. */
const BANK = 0.3;
/** Water this deep hides its bed. A shallower pond does so wherever it is deepest. */
const DEEP = 0.8;
/** Water under ground no higher than this is known to be dry land. */
const HILL = 50;

/** Samples the water's depth every `cell` metres, and leaves out the cells that are dry land. */
export function sampleDepths(world: World, face: MirrorFace, cell: number): BedGrid {
  const [columns, rows] = [face.u, face.v].map((half) => clamp(Math.ceil((2 * length(half)) / cell), 1, MOST_CELLS));
  const isBed = (id: number): boolean => !world.has(id, 'velocity') && !isSlight(world, id);
  const isGround = (id: number): boolean => world.has(id, 'terrain');
  const points = Array.from({ length: (columns + 1) * (rows + 1) }, (_, i) => {
    const [a, b] = [(2 * (i % (columns + 1))) / columns - 1, (2 * Math.floor(i / (columns + 1))) / rows - 1];
    const above = addScaled(pointOn(face, a, b), face.normal, BANK);
    const isBuried = world.solids.cast(above, face.normal, HILL, 0, isGround) !== undefined;
    const drop = isBuried
      ? 0
      : (world.solids.cast(above, scale(face.normal, -1), BANK + DEEP, 0, isBed)?.distance ?? BANK + DEEP);
    return { a, b, depth: drop - BANK };
  });
  const deepest = Math.max(1e-3, ...points.map(({ depth }) => depth));
  const blockMetres = 2 * BLOCK * Math.max(length(face.u) / columns, length(face.v) / rows);
  const indices = triangulate({
    columns,
    rows,
    depths: points.map(({ depth }) => depth),
    isMiddleKept: blockMetres > LARGEST_BLOCK,
  });
  return { positions: points.flatMap(({ a, b, depth }) => [a, b, depth / deepest]), indices };
}

/** A convex polygon round a grid's cells, with x and y as shares of its face. A pond seldom fills its rectangle. */
export function outlineOf({ positions, indices }: BedGrid): Vector[] {
  let outline = CORNERS.map(([a, b]) => vector(a, b, 0));
  for (let side = 0; side < SIDES; side++) {
    const [a, b] = [Math.cos((2 * Math.PI * side) / SIDES), Math.sin((2 * Math.PI * side) / SIDES)];
    const reach = indices.reduce((most, i) => Math.max(most, a * positions[3 * i] + b * positions[3 * i + 1]), -2);
    outline = clip(outline, ({ x, y }) => reach - a * x - b * y, mix);
  }
  return outline;
}
