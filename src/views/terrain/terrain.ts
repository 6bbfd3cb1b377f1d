import type { Land } from '../../generators/terrain';
import { Random } from '../../math/random';
import { part, type Part } from '../../render/geometry/part';
import { gridSheet, type Sheet, type Vertex } from '../../render/geometry/sheet';
import { isFine, type Detail } from '../../render/presets';
import { sprigAt } from './meadow';
import { paintAt } from './paint';

/** Cells along the side of one part. */
const TILE = 6;
/** Tries at a plant for each square metre, with coarse and with fine detail, and the most for one cell. */
const DENSITY = { coarse: 1.05, fine: 3.4, most: 4 };

interface Tile {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

/** Fine detail paints four times as many corners on the very same slopes. */
function surface(land: Land, { column, row, columns, rows }: Tile, detail: Detail): Sheet {
  const cuts = isFine(detail) ? 2 : 1;
  const vertices: Vertex[] = [];
  for (let i = 0; i <= columns * cuts; i++) {
    for (let j = 0; j <= rows * cuts; j++) {
      const position = land.point(column + i / cuts, row + j / cuts);
      const normal = land.normalAt(position.x, position.z);
      vertices.push({ position, normal, u: position.x, v: position.z, tint: paintAt(land, position, normal).color });
    }
  }
  return gridSheet(vertices, rows * cuts + 1);
}

function plants(land: Land, { column, row, columns, rows }: Tile, detail: Detail): Sheet[] {
  const { seed, growth } = land.plan;
  const random = new Random(seed + column * 7919 + row * 104_729);
  const cellArea = (land.width / land.columns) * (land.depth / land.rows);
  const perCell = Math.min(DENSITY.most, cellArea * (isFine(detail) ? DENSITY.fine : DENSITY.coarse));
  return Array.from({ length: Math.round(columns * rows * perCell * growth) }).flatMap(() => {
    const point = land.point(column + random.between(0, columns), row + random.between(0, rows));
    return sprigAt(land, point, random, isFine(detail)) ?? [];
  });
}

/** The ground and what grows on it, tile by tile. */
export function terrainParts(land: Land): Part[] {
  const parts: Part[] = [];
  const lay = (material: 'turf' | 'matte', sheets: (detail: Detail) => Sheet[]): number =>
    parts.push(part({ kind: 'ground', sheets }, [0, 0, 0], [1, 1, 1], { material, color: '#ffffff' }));
  for (let column = 0; column < land.columns; column += TILE) {
    for (let row = 0; row < land.rows; row += TILE) {
      const tile = {
        column,
        row,
        columns: Math.min(TILE, land.columns - column),
        rows: Math.min(TILE, land.rows - row),
      };
      // From far enough off to want big cells, the texture would only show as a grid.
      lay(land.plan.cell > 4 ? 'matte' : 'turf', (detail) => [surface(land, tile, detail)]);
      if (land.plan.growth > 0) lay('matte', (detail) => plants(land, tile, detail));
    }
  }
  return parts;
}
