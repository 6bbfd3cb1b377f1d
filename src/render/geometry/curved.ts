import { rotate } from '../../math/quaternion';
import { clamp, lerp } from '../../math/scalar';
import { faceNormal, type Triangle } from '../../math/triangle';
import { add, AHEAD, length, normalize, toTriple, UP, vector, type Vector } from '../../math/vector';
import type { Detail } from '../presets';
import type { CellSize } from './box';
import type { Part, Point2 } from './part';
import { gridSheet, type Sheet, type Vertex } from './sheet';

/** Takes a vertex from the part's unit box to its place. A normal scales by the inverse of the size. */
export function fit(
  { centre, rotation, size }: Part,
  [x, y, z]: number[],
  [nx, ny, nz]: number[],
  u: number,
  v: number,
): Vertex {
  return {
    position: add(centre, rotate(rotation, vector(x * size.x, y * size.y, z * size.z))),
    normal: rotate(rotation, normalize(vector(nx / size.x, ny / size.y, nz / size.z))),
    u,
    v,
  };
}

/** Takes a sheet from its part's axes to its place. */
export function fitSheet({ centre, rotation }: Part, { vertices, triangles, litAt, grain }: Sheet): Sheet {
  const place = (point: Vector): Vector => add(centre, rotate(rotation, point));
  const moved = vertices.map((each) => ({
    ...each,
    position: place(each.position),
    normal: rotate(rotation, each.normal),
  }));
  return { vertices: moved, triangles, litAt: litAt && place(litAt), grain };
}

function outward([x0, y0]: Point2, [x1, y1]: Point2): Point2 {
  return [y1 - y0, x0 - x1];
}

/** Leaves out the points of a smooth profile that stand out less from it than a ring's corners do from its circle. */
function thinned({ size }: Part, profile: readonly Point2[], sides: number): Point2[] {
  const across = Math.max(size.x, size.z);
  const least = (across / 2) * (1 - Math.cos(Math.PI / sides));
  const kept = [profile[0]];
  for (let from = 0, i = 1; i < profile.length; i++) {
    const [[x0, y0], [x1, y1]] = [profile[from], profile.at(i + 1) ?? profile[i]];
    const chord = Math.hypot((x1 - x0) * across, (y1 - y0) * size.y);
    const standsOut = ([x, y]: Point2): boolean =>
      Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) * across * size.y > least * chord;
    if (i < profile.length - 1 && i - from < profile.length / 4 && !profile.slice(from + 1, i + 1).some(standsOut))
      continue;
    kept.push(profile[(from = i)]);
  }
  return kept;
}

export function latheSheets(
  part: Part,
  whole: readonly Point2[],
  smooth: boolean,
  detail: Detail,
  cellSize: CellSize,
): Sheet[] {
  const { size, centre } = part;
  const across = Math.max(size.x, size.z);
  const share = clamp(Math.sqrt(across), detail.lowPoly ? 0.4 : 0.55, 1.8);
  const sides = Math.max(clamp(Math.floor(detail.sides / 2), 4, 6), Math.round(detail.sides * share));
  const profile = smooth && detail.lowPoly ? thinned(part, whole, sides) : whole;
  // A whole number of metres round, so that the pattern meets itself.
  const girth = Math.max(1, Math.round(Math.PI * across));
  const ring = ([radius, y]: Point2, [out, up]: Point2): Vertex[] =>
    Array.from({ length: sides + 1 }, (_, side) => {
      const [sin, cos] = [Math.sin((2 * Math.PI * side) / sides), Math.cos((2 * Math.PI * side) / sides)];
      const [u, v] =
        out === 0 && !smooth
          ? [radius * sin * size.x, radius * cos * size.z]
          : [(girth * side) / sides, centre.y + y * size.y];
      return fit(part, [radius * sin, y, radius * cos], [out * sin, up, out * cos], u, v);
    });

  if (smooth) {
    const rings = profile.flatMap((point, i) =>
      ring(point, outward(profile[Math.max(0, i - 1)], profile.at(i + 1) ?? point)),
    );
    return [gridSheet(rings, sides + 1)];
  }
  const [floorCell, cell] = [cellSize(centre, UP, across, across), cellSize(centre, AHEAD, girth, size.y)];
  return profile.slice(1).map((to, i) => {
    const from = profile[i];
    // Baked light would streak across a wide top that was a single fan.
    const inward = to[1] === from[1] ? (Math.max(0, from[0] - to[0]) * across) / (1.5 * floorCell) : 0;
    const steps = clamp(Math.round(Math.max(inward, (Math.abs(to[1] - from[1]) * size.y) / (3 * cell))), 1, 16);
    const rings = Array.from({ length: steps + 1 }, (_, step) =>
      ring([lerp(from[0], to[0], step / steps), lerp(from[1], to[1], step / steps)], outward(from, to)),
    );
    return gridSheet(rings.flat(), sides + 1);
  });
}

/** A part thinner than this, in metres, is paint: it has a front and nothing else. */
const FLAT = 0.05;

export function prismSheets(part: Part, outline: readonly Point2[]): Sheet[] {
  const corner = ([x, y]: Point2, z: number, normal: number[]): Vertex =>
    fit(part, [x, y, z], normal, x * part.size.x, y * part.size.y);
  const cap = (side: 1 | -1): Sheet => ({
    vertices: [...outline, [0, 0] as const].map((point) => corner(point, side / 2, [0, 0, side])),
    triangles: outline.flatMap((_, i) => {
      const next = (i + 1) % outline.length;
      return side > 0 ? [outline.length, i, next] : [outline.length, next, i];
    }),
  });
  const rim = (from: Point2, i: number): Sheet => {
    const to = outline[(i + 1) % outline.length];
    const normal = [...outward(from, to), 0];
    return gridSheet(
      [0.5, -0.5].flatMap((z) => [corner(to, z, normal), corner(from, z, normal)]),
      2,
    );
  };
  return part.size.z < FLAT ? [cap(1)] : [cap(1), cap(-1), ...outline.map(rim)];
}

export function facetSheet(part: Part, facets: readonly Triangle[]): Sheet {
  // A loft that ends in a point has triangles with no area, and so no normal.
  const vertices = facets
    .filter((facet) => length(faceNormal(facet)) > 0)
    .flatMap((facet) =>
      [facet.a, facet.b, facet.c].map(({ x, y, z }) =>
        fit(part, [x, y, z], [...toTriple(faceNormal(facet))], x + y, z),
      ),
    );
  return { vertices, triangles: vertices.map((_, i) => i) };
}

/** Where some lettering lies in the atlas, and its width over its height. */
export interface Glyphs {
  u: Point2;
  v: Point2;
  aspect: number;
}

/** As large as fits the part without stretching. */
export function labelSheet(part: Part, { u, v, aspect }: Glyphs): Sheet {
  const width = Math.min(1, (part.size.y * aspect) / part.size.x);
  const height = (width * part.size.x) / aspect / part.size.y;
  const corner = (a: number, b: number): Vertex =>
    fit(part, [(a - 0.5) * width, (b - 0.5) * height, 0.5], [0, 0, 1], u[a], v[b]);
  return gridSheet([corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)], 2);
}
