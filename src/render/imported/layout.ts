import { valueAt, type Attribute, type Primitive } from '../../formats/models/nodes';
import { cross, dot, subtract, vector, type Vector } from '../../math/vector';

/** The vertices that a primitive is drawn with: those that it uses, and three of its own for each flat triangle. */
export interface Layout {
  /** The primitive's vertex for each. */
  sources: readonly number[];
  /** The smooth ones come first. */
  smooth: number;
  indices: readonly number[];
}

const layouts = new WeakMap<Primitive, Layout>();

function vectorAt(attribute: Attribute, vertex: number): Vector {
  return vector(valueAt(attribute, vertex, 0), valueAt(attribute, vertex, 1), valueAt(attribute, vertex, 2));
}

export function isTwoSided({ material }: Primitive): boolean {
  return material?.doubleSided ?? true;
}

function layOut(primitive: Primitive): Layout {
  const { positions, normals } = primitive;
  const [sources, indices, flat]: number[][] = [[], [], []];
  const numbers = new Map<number, number>();
  for (let at = 0; at < primitive.indices.length; at += 3) {
    const corners = [primitive.indices[at], primitive.indices[at + 1], primitive.indices[at + 2]];
    const given = normals && corners.map((vertex) => vectorAt(normals, vertex));
    if (!given?.every((normal) => dot(normal, normal) > 0)) {
      flat.push(...corners);
      continue;
    }
    // Files are wound either way, and each side of a triangle must get the normals that face it.
    if (isTwoSided(primitive)) {
      const [a, b, c] = corners.map((vertex) => vectorAt(positions, vertex));
      const facing = cross(subtract(b, a), subtract(c, a));
      if (given.reduce((sum, normal) => sum + dot(normal, facing), 0) < 0) corners.reverse();
    }
    for (const vertex of corners) {
      const number = numbers.get(vertex) ?? sources.push(vertex) - 1;
      numbers.set(vertex, number);
      indices.push(number);
    }
  }
  const smooth = sources.length;
  for (const vertex of flat) indices.push(sources.push(vertex) - 1);
  return { sources, smooth, indices };
}

export function layoutOf(primitive: Primitive): Layout {
  const layout = layouts.get(primitive) ?? layOut(primitive);
  layouts.set(primitive, layout);
  return layout;
}
