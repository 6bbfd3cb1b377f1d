import { cos, sin } from '../../math/trig';
import { addScaled, cross, fromTriple, normalize, subtract, toTriple, UP, vector } from '../../math/vector';
import type { Triple } from '../../math/vector';
import { FACE, type City, type CityTier, type Glint } from './city';
import { IRON, type CityPaint } from './paints';

/** A radius and a height, on the outline of something round. */
export type ProfilePoint = readonly [radius: number, y: number];

const SQUARE = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;
/** Anything that starts this near street level stands on the ground, and needs no underside. */
const GROUNDED = 0.5;
/** Scratch space for one face, as a city has a quarter of a million. */
const CORNERS = new Float64Array(FACE);

/** The corners of a level rectangle, anticlockwise from above. */
function rectangle(x: number, y: number, z: number, width: number, depth: number): Triple[] {
  return [
    [x - width / 2, y, z + depth / 2],
    [x + width / 2, y, z + depth / 2],
    [x + width / 2, y, z - depth / 2],
    [x - width / 2, y, z - depth / 2],
  ];
}

/** Adds simple solids to a city, relative to its own origin and yaw. Each is positioned by the centre of its base. */
export class ShapeBuilder {
  private readonly sin: number;
  private readonly cos: number;

  constructor(
    private readonly city: City,
    private readonly origin: Triple = [0, 0, 0],
    private readonly yaw = 0,
    private readonly tier: CityTier = 'far',
  ) {
    this.sin = sin(yaw);
    this.cos = cos(yaw);
  }

  /** This builder, for parts that are not drawn from far away. */
  get mid(): ShapeBuilder {
    return new ShapeBuilder(this.city, this.origin, this.yaw, this.tier === 'far' ? 'mid' : this.tier);
  }

  /** This builder, for parts that are drawn only from close by. */
  get near(): ShapeBuilder {
    return new ShapeBuilder(this.city, this.origin, this.yaw, 'near');
  }

  at(x: number, y: number, z: number, yaw = 0): ShapeBuilder {
    return new ShapeBuilder(this.city, this.place([x, y, z]), this.yaw + yaw, this.tier);
  }

  /** `count` builders at this origin, with evenly spaced yaws. */
  around(count: number): ShapeBuilder[] {
    return Array.from({ length: count }, (_, i) => this.at(0, 0, 0, (360 * i) / count));
  }

  place(point: Triple): Triple {
    this.placeCorner(point, 0);
    return [CORNERS[0], CORNERS[1], CORNERS[2]];
  }

  /** Corners go anticlockwise from the bottom left, as seen from outside. */
  face(paint: CityPaint, a: Triple, b: Triple, c: Triple, d: Triple = c): void {
    this.placeCorner(a, 0);
    this.placeCorner(b, 3);
    this.placeCorner(c, 6);
    this.placeCorner(d, 9);
    this.city.add(CORNERS, paint, this.tier);
  }

  floor([x, y, z]: Triple, width: number, depth: number, paint: CityPaint): void {
    const [a, b, c, d] = rectangle(x, y, z, width, depth);
    this.face(paint, a, b, c, d);
  }

  box(base: Triple, size: Triple, paint: CityPaint, top = paint): void {
    this.taper(base, size, [size[0], size[2]], paint, top);
  }

  /** A box whose top has a width and depth of its own. With no width, it is a pitched roof; with neither, a spike. */
  taper([x, y, z]: Triple, size: Triple, peak: readonly [number, number], paint: CityPaint, top = paint): void {
    const low = rectangle(x, y, z, size[0], size[2]);
    const high = rectangle(x, y + size[1], z, peak[0], peak[1]);
    this.skin(low, high, paint);
    if (peak[0] > 0 && peak[1] > 0) this.face(top, high[0], high[1], high[2], high[3]);
    if (Math.abs(this.origin[1] + y) > GROUNDED) this.face(top, low[3], low[2], low[1], low[0]);
  }

  /** Revolves an outline, listed from the bottom up, about Y. Successive bands cycle through `paints`. */
  lathe([x, y, z]: Triple, outline: readonly ProfilePoint[], sides: number, ...paints: CityPaint[]): void {
    const ways = Array.from({ length: sides }, (_, i) => ((i + 0.5) * 360) / sides).map((a) => [sin(a), cos(a)]);
    const rings = outline.map(([r, up]) => ways.map(([u, v]): Triple => [x + u * r, y + up, z + v * r]));
    for (let i = 1; i < rings.length; i++) {
      const paint = paints[(i - 1) % paints.length];
      if (outline[i - 1][0] > 0) this.skin(rings[i - 1], rings[i], paint);
      else rings[i].forEach((corner, k) => this.face(paint, rings[i][(k + 1) % sides], corner, rings[i - 1][0]));
    }
  }

  /** A square bar between two points, with closed ends. */
  beam(from: Triple, to: Triple, thickness: number, paint: CityPaint): void {
    const along = normalize(subtract(fromTriple(to), fromTriple(from)));
    const side = Math.abs(along.y) > 0.999 ? vector(1, 0, 0) : normalize(cross(UP, along));
    const other = cross(side, along);
    const [low, high] = [from, to].map((end) =>
      SQUARE.map(([u, v]) =>
        toTriple(addScaled(addScaled(fromTriple(end), side, (u * thickness) / 2), other, (v * thickness) / 2)),
      ),
    );
    this.skin(low, high, paint);
    this.near.face(paint, high[0], high[1], high[2], high[3]);
    this.near.face(paint, low[3], low[2], low[1], low[0]);
  }

  /** Lit lettering that faces +Z, as large as fits. */
  letter(centre: Triple, width: number, height: number, text: string, { color }: CityPaint): void {
    this.city.signs.push({ text, color, centre: this.place(centre), yaw: this.yaw, width, height });
  }

  /** Lettering on a dark board with a lit rim. */
  sign([x, y, z]: Triple, width: number, height: number, text: string, light: CityPaint): void {
    this.box([x, y, z], [width, height, 0.8], IRON);
    for (const up of [-0.35, height]) this.mid.box([x, y + up, z], [width, 0.35, 1], light);
    this.letter([x, y + height / 2, z + 0.55], width * 0.92, height * 0.8, text, light);
  }

  /** A free-standing sign, lettered on both sides. */
  billboard([x, y, z]: Triple, width: number, height: number, text: string, light: CityPaint): void {
    this.sign([x, y, z], width, height, text, light);
    this.at(x, y, z, 180).letter([0, height / 2, 0.55], width * 0.92, height * 0.8, text, light);
  }

  glint(at: Triple, { color }: CityPaint, size: number, trip?: Glint['trip']): void {
    const turned = trip && { ...trip, travel: new ShapeBuilder(this.city, [0, 0, 0], this.yaw).place(trip.travel) };
    this.city.glints.push({ at: this.place(at), color, size, trip: turned });
  }

  private placeCorner(point: Triple, at: number): void {
    const { origin } = this;
    CORNERS[at] = origin[0] + point[0] * this.cos + point[2] * this.sin;
    CORNERS[at + 1] = origin[1] + point[1];
    CORNERS[at + 2] = origin[2] + point[2] * this.cos - point[0] * this.sin;
  }

  private skin(low: readonly Triple[], high: readonly Triple[], paint: CityPaint): void {
    for (let i = 0; i < low.length; i++) {
      const next = (i + 1) % low.length;
      this.face(paint, low[i], low[next], high[next], high[i]);
    }
  }
}
