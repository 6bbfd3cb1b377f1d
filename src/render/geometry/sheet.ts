import type { Vector } from '../../math/vector';
import type { Rgb } from '../colors';

export interface Vertex {
  position: Vector;
  normal: Vector;
  /** In metres, or in whole textures for a label or a stretched face. */
  u: number;
  v: number;
  /** Multiplies its part's colour. */
  tint?: Rgb;
}

/** A piece of surface in its model's or the world's axes, with anticlockwise triangles. */
export interface Sheet {
  vertices: Vertex[];
  triangles: number[];
  /** A sheet too small to shade is all lit as level ground would be at this point. */
  litAt?: Vector;
  /** For a scatter of tiny things: the radius, in metres, by which it is judged too far off to draw. */
  grain?: number;
}

/** Joins vertices that are laid out in rows, where along a row crossed with up the rows points outward. */
export function gridSheet(vertices: Vertex[], perRow: number): Sheet {
  const triangles: number[] = [];
  for (let corner = 0; corner + perRow < vertices.length; corner++) {
    if ((corner + 1) % perRow === 0) continue;
    triangles.push(corner, corner + 1, corner + perRow + 1, corner, corner + perRow + 1, corner + perRow);
  }
  return { vertices, triangles };
}
