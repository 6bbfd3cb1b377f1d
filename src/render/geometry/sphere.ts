import { clamp, lerp } from '../../math/scalar';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import type { Detail } from '../presets';
import { fit, type Glyphs } from './curved';
import type { Part, Point2 } from './part';
import { gridSheet, type Sheet } from './sheet';

/** The sides round a sphere are a multiple of this, so that patches cut in sixths of a turn share their corners. */
const SECTORS = 6;

function steps([from, to]: Point2, step: number): number[] {
  const count = Math.max(1, Math.round((to - from) / step));
  return Array.from({ length: count + 1 }, (_, i) => lerp(from, to, i / count) * RADIANS_PER_DEGREE);
}

export function sphereSheet(part: Part, longitude: Point2, latitude: Point2, detail: Detail): Sheet {
  const across = part.size.x;
  const sides = SECTORS * clamp(Math.round((1.6 * detail.sides * Math.sqrt(across)) / SECTORS), 2, 8);
  const columns = steps(longitude, 360 / sides);
  const vertices = steps(latitude, 360 / sides).flatMap((up) =>
    columns.map((round) => {
      const normal = [Math.cos(up) * Math.sin(round), Math.sin(up), Math.cos(up) * Math.cos(round)];
      const place = normal.map((along) => along / 2);
      return fit(part, place, normal, (round * across) / 2, (up * across) / 2);
    }),
  );
  return gridSheet(vertices, columns.length);
}

/** Lettering on the +Z side of the sphere that fills the part, `width` of it across. */
export function domedLabelSheet(part: Part, { u, v, aspect }: Glyphs, width: number): Sheet {
  const columns = [0, 1, 2, 3, 4, 5, 6].map((i) => i / 6);
  const vertices = [0, 0.5, 1].flatMap((b) =>
    columns.map((a) => {
      const [x, y] = [(a - 0.5) * width, ((b - 0.5) * width) / aspect];
      const place = [x, y, Math.sqrt(Math.max(0, 0.25 - x * x - y * y))];
      return fit(part, place, place, lerp(u[0], u[1], a), lerp(v[0], v[1], b));
    }),
  );
  return gridSheet(vertices, columns.length);
}
