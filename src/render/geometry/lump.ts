import { noise } from '../../math/noise';
import { Random } from '../../math/random';
import { addScaled, cross, normalize, scale, toTriple, UP, vector, type Vector } from '../../math/vector';
import { dim, mixRgb, WHITE, type Rgb } from '../colors';
import { isFine, type Detail } from '../presets';
import { fit } from './curved';
import type { Part, Point2 } from './part';
import type { Sheet, Vertex } from './sheet';

/** What a lump's colour is multiplied by underneath, and on top. */
const UNDER: Rgb = [0.42, 0.56, 0.66];
const OVER: Rgb = [1.25, 1.12, 0.9];
/** A lump less than this many metres across is too small for many faces. */
const SMALL = 1.2;
/** One more than this is a distant wood, whose leaves would not show. */
const VAST = 7;
const LEAF: readonly Point2[] = [
  [0, 0],
  [0.7, 0.52],
  [1.25, 0],
  [0.7, -0.52],
];
/** Leaves for each square metre of a lump's outline, and the most on one. */
const LEAVES = { density: 22, most: 150 };

/** A ball of `rings` rings of `sides` corners, each turned half a step from the last, and a corner at each pole. */
function globe(rings: number, sides: number): { ways: Vector[]; triangles: number[] } {
  const ways = [UP, scale(UP, -1)];
  const triangles: number[] = [];
  const at = (ring: number, side: number): number => 2 + ring * sides + (side % sides);
  for (let ring = 0; ring < rings; ring++) {
    const down = (Math.PI * (ring + 1)) / (rings + 1);
    for (let side = 0; side < sides; side++) {
      const round = (2 * Math.PI * (side + ring / 2)) / sides;
      ways.push(vector(Math.sin(down) * Math.sin(round), Math.cos(down), Math.sin(down) * Math.cos(round)));
      const [here, next] = [at(ring, side), at(ring, side + 1)];
      if (ring === 0) triangles.push(0, here, next);
      if (ring === rings - 1) triangles.push(1, next, here);
      else triangles.push(here, at(ring + 1, side), next, next, at(ring + 1, side), at(ring + 1, side + 1));
    }
  }
  return { ways, triangles };
}

function seedOf({ centre }: Part): number {
  return Math.round(centre.x * 131 + centre.y * 71 + centre.z * 37);
}

/** Where a lump's surface is in a direction, within its unit box. */
function reach(part: Part, way: Vector): Vector {
  return scale(way, 0.38 + 0.22 * noise(seedOf(part), way.x * 2 + way.y, way.z * 2 - way.y));
}

function vertexOf(part: Part, { x, y, z }: Vector, way: Vector, tint: Rgb): Vertex {
  const { size } = part;
  return { ...fit(part, [x, y, z], [...toTriple(way)], x * size.x + z * size.z, y * size.y), tint };
}

function greenAt(way: Vector): Rgb {
  return mixRgb(UNDER, OVER, 0.5 + way.y / 2);
}

/** Diamonds that lie over a lump like tiles, and are lit as it is. */
function leaves(part: Part, across: number, random: Random): Sheet {
  const litAt = addScaled(part.centre, UP, part.size.y * 0.4);
  const sheet: Sheet = { vertices: [], triangles: [], litAt, grain: 0.02 + 0.01 * across };
  const count = Math.min(LEAVES.most, Math.ceil(across * part.size.y * LEAVES.density));
  const length = Math.min(0.2, 0.13 / Math.sqrt(across) + 0.03 / across);
  for (let i = 0; i < count; i++) {
    const [y, round] = [0.98 - (1.8 * i) / count, i * 2.4];
    const way = vector(Math.sqrt(1 - y * y) * Math.sin(round), y, Math.sqrt(1 - y * y) * Math.cos(round));
    const side = normalize(cross(way, vector(random.between(-0.7, 0.7), 1, random.between(-0.7, 0.7))));
    const along = normalize(addScaled(cross(way, side), way, random.between(0.25, 0.75)));
    const [root, tint] = [reach(part, way), dim(greenAt(way), random.between(0.75, 1.15))];
    const [a, b, c, d] = LEAF.map(([out, aside]) => {
      const point = addScaled(addScaled(root, along, out * length), side, aside * length);
      return sheet.vertices.push(vertexOf(part, point, way, tint)) - 1;
    });
    sheet.triangles.push(a, b, c, a, c, d, a, c, b, a, d, c);
  }
  return sheet;
}

/** An uneven ball. A `leafy` one is paler on top, and with fine detail has leaves. */
export function lumpSheets(part: Part, leafy: boolean, detail: Detail): Sheet[] {
  const across = Math.max(part.size.x, part.size.z);
  const { ways, triangles } = across < SMALL ? globe(2, 5) : isFine(detail) ? globe(4, 8) : globe(3, 6);
  const random = new Random(seedOf(part));
  const vertices = ways.map((way) =>
    vertexOf(part, reach(part, way), way, dim(leafy ? greenAt(way) : WHITE, random.between(0.7, 1.05))),
  );
  return [{ vertices, triangles }, ...(leafy && isFine(detail) && across < VAST ? [leaves(part, across, random)] : [])];
}
