import { noise } from '../../math/noise';
import { Random } from '../../math/random';
import { addScaled, cross, normalize, scale, UP, vector, type Vector } from '../../math/vector';
import { mixRgb, type Rgb } from '../colors';
import { isFine, type Detail } from '../presets';
import { fit } from './curved';
import type { Part } from './part';
import type { Sheet } from './sheet';

/** What a lump's colour is multiplied by underneath, and on top. */
const UNDER: Rgb = [0.42, 0.56, 0.66];
const OVER: Rgb = [1.4, 1.25, 0.9];
/** A lump less than this many metres across is too small for many faces. */
const SMALL = 1.2;
/** Leaves for each square metre of a lump's outline, and the most on one. */
const LEAVES = { density: 22, most: 130 };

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

/** An uneven ball that is paler on top. With fine detail, a `leafy` one bristles with leaves. */
export function lumpSheet(part: Part, leafy: boolean, detail: Detail): Sheet {
  const { size, centre } = part;
  const seed = Math.round(centre.x * 131 + centre.y * 71 + centre.z * 37);
  const across = Math.max(size.x, size.z);
  const { ways, triangles } = across < SMALL ? globe(2, 5) : isFine(detail) ? globe(4, 8) : globe(3, 7);
  const sheet: Sheet = { vertices: [], triangles };
  const surface = (way: Vector): Vector => scale(way, 0.42 + 0.17 * noise(seed, way.x * 2 + way.y, way.z * 2 - way.y));
  const corner = ({ x, y, z }: Vector, way: Vector, shade: number): number => {
    const [r, g, b] = leafy ? mixRgb(UNDER, OVER, 0.5 + way.y / 2) : [1, 1, 1];
    const vertex = fit(part, [x, y, z], [way.x, way.y, way.z], x * size.x + z * size.z, y * size.y);
    return sheet.vertices.push({ ...vertex, tint: [r * shade, g * shade, b * shade] }) - 1;
  };
  const random = new Random(seed);
  const leaves = leafy && isFine(detail) ? Math.min(LEAVES.most, Math.round(across * size.y * LEAVES.density)) : 0;
  for (const way of ways) corner(surface(way), way, random.between(0.75, 1.1) * (leaves > 0 ? 0.85 : 1));
  const length = Math.min(0.2, 0.13 / Math.sqrt(across) + 0.05 / across);
  for (let i = 0; i < leaves; i++) {
    const [y, round] = [0.98 - (1.8 * i) / leaves, i * 2.4];
    const way = vector(Math.sqrt(1 - y * y) * Math.sin(round), y, Math.sqrt(1 - y * y) * Math.cos(round));
    const side = normalize(cross(way, vector(random.between(-0.7, 0.7), 1, random.between(-0.7, 0.7))));
    const along = normalize(addScaled(cross(way, side), way, random.between(0.4, 1.1)));
    const [root, shade] = [surface(way), random.between(0.85, 1.35)];
    const middle = addScaled(root, along, length * 0.65);
    const [a, b, c, d] = [
      root,
      addScaled(middle, side, length * 0.45),
      addScaled(root, along, length * 1.5),
      addScaled(middle, side, -length * 0.45),
    ].map((point) => corner(point, way, shade));
    sheet.triangles.push(a, b, c, a, c, d, a, c, b, a, d, c);
  }
  return sheet;
}
