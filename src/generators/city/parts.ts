import { cos, sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import type { ShapeBuilder, ProfilePoint } from './shape-builder';
import { BEACON, CREAM, IRON, paint, RED, STEEL, TIMBER, WAY_ON, type CityPaint } from './paints';
import type { Site } from './site';

const LEAVES = ['#3f9e5e', '#62b85a', '#2f8a6a', '#f08fb0'].map((color) => paint(color, 'plain', 0.05));
export const SIDES = [-1, 1] as const;

/** `count` offsets, `step` apart and centred on 0. */
export function spread(count: number, step: number): number[] {
  return Array.from({ length: count }, (_, i) => (i - (count - 1) / 2) * step);
}

// prettier-ignore
export function drum(radius: number, height: number, cap = 0): ProfilePoint[] {
  return [[radius, 0], [radius, height], [0, height + cap]];
}

export function dome(radius: number, height: number, bands = 4): ProfilePoint[] {
  return Array.from({ length: bands + 1 }, (_, i) => [radius * cos((90 * i) / bands), height * sin((90 * i) / bands)]);
}

export function tree(site: Site, builder: ShapeBuilder): void {
  const size = site.random.between(2.6, 4);
  if (site.headroom(builder, size, 9) < size * 3) return;
  builder.near.box([0, 0, 0], [0.7, size, 0.7], TIMBER);
  // prettier-ignore
  const crown: ProfilePoint[] = [[0, 0], [size, size * 0.6], [size * 0.8, size * 1.6], [0, size * 2.2]];
  const leaves = site.pick(LEAVES);
  builder.mid.lathe([0, size * 0.7, 0], crown, 5, leaves);
  // From afar a tree is a spike, which hides inside its crown.
  // prettier-ignore
  builder.lathe([0, size * 1.3, 0], [[size * 0.8, 0], [0, size * 1.55]], 3, leaves);
}

/** Fills a lot that has no room for a building because a flight path crosses it. */
export function garden(site: Site, builder: ShapeBuilder, half: number): void {
  builder.mid.box([0, 0, 0], [half * 1.8, 0.7, half * 1.8], LEAVES[0]);
  tree(site, builder);
}

/** An aerial 10 cm thick. */
export function aerial(builder: ShapeBuilder, height: number): void {
  builder.near.box([0, 0, 0], [0.1, height, 0.1], STEEL);
  for (const share of [0.7, 0.9]) builder.near.box([0, height * share, 0], [2.6 - 1.6 * share, 0.1, 0.1], STEEL);
}

export function beacon(builder: ShapeBuilder, at: Triple): void {
  builder.near.box(at, [0.6, 0.6, 0.6], BEACON);
  builder.glint([at[0], at[1] + 0.8, at[2]], BEACON, 5);
}

export function mast(builder: ShapeBuilder, height: number): void {
  builder.mid.taper([0, 0, 0], [1, height * 0.6, 1], [0.3, 0.3], RED);
  builder.near.box([0, height * 0.6, 0], [0.1, height * 0.4, 0.1], CREAM);
  beacon(builder, [0, height, 0]);
}

/** An arrow on a wall that runs along X, whose tip is this far across and up from between its tails. */
export function chevron(builder: ShapeBuilder, [x, y]: readonly [number, number]): void {
  for (const side of SIDES) builder.beam([side * y, side * x, 0], [x, y, 0], 0.9, WAY_ON);
}

function waterTank(builder: ShapeBuilder): void {
  for (const leg of builder.near.around(4)) leg.box([1.4, 0, 1.4], [0.3, 2.4, 0.3], IRON);
  builder.mid.lathe([0, 2.4, 0], [[0, 0], ...drum(2.3, 3.2, 1.4)], 7, IRON, TIMBER, RED);
}

/** Up to 7 m of clutter for a flat roof that reaches `half` metres each way. */
export function roofClutter(site: Site, roof: ShapeBuilder, half: number): void {
  const [tank, hut, vents, corner] = roof.at(0, 0, 0, 90 * site.random.below(4)).around(4);
  const out = half * 0.55;
  if (site.chance(0.6)) waterTank(tank.at(out, 0, out));
  hut.mid.box([out, 0, out], [half * 0.5, 3, half * 0.4], STEEL, IRON);
  for (const x of spread(3, 2.2)) vents.near.box([out + x, 0, out], [1.6, 1.3, 2.4], STEEL, IRON);
  aerial(corner.at(out, 0, out), site.random.between(4, 7));
}

interface Arch {
  /** The whole wall. */
  size: Triple;
  /** The opening's width, the height where its curve starts, and the height of its crown. */
  span: number;
  spring: number;
  crown: number;
  wall: CityPaint;
  lining?: CityPaint;
  /** A light round the rim. */
  rim?: CityPaint;
}

const ARCH_STEPS = 8;

/** Points round half an ellipse, from -X to +X. */
export function archCurve({ span, spring, crown }: Pick<Arch, 'span' | 'spring' | 'crown'>): [x: number, y: number][] {
  return Array.from({ length: ARCH_STEPS + 1 }, (_, i) => (180 * i) / ARCH_STEPS).map((angle) => [
    (-span / 2) * cos(angle),
    spring + (crown - spring) * sin(angle),
  ]);
}

/** A wall with a way through it along Z. */
export function arch(builder: ShapeBuilder, shape: Arch): void {
  const { size, span, spring, wall, lining = wall, rim } = shape;
  const [width, height, depth] = size;
  const [pier, z] = [(width - span) / 2, depth / 2];
  for (const side of SIDES) builder.box([(side * (span + pier)) / 2, 0, 0], [pier, height, depth], wall);
  builder.floor([0, height, 0], span, depth, wall);
  const curve = archCurve(shape);
  for (const [i, [x, y]] of curve.slice(1).entries()) {
    const [lastX, lastY] = curve[i];
    builder.face(lining, [lastX, lastY, -z], [x, y, -z], [x, y, z], [lastX, lastY, z]);
    for (const front of builder.around(2)) {
      front.face(wall, [lastX, lastY, z], [x, y, z], [x, height, z], [lastX, height, z]);
      if (rim) front.mid.beam([lastX, lastY, z], [x, y, z], 0.6, rim);
    }
  }
  if (!rim || spring === 0) return;
  for (const front of builder.mid.around(2)) {
    for (const side of SIDES) front.box([(side * span) / 2, 0, z], [0.6, spring, 0.6], rim);
  }
}

/** A ring of bars that faces +Z. Gives its corners. */
export function hoop(
  builder: ShapeBuilder,
  radius: number,
  bars: number,
  thickness: number,
  paint: CityPaint,
): Triple[] {
  const corners = Array.from({ length: bars }, (_, i) => (360 * i) / bars).map((angle): Triple => [
    radius * sin(angle),
    radius * cos(angle),
    0,
  ]);
  corners.forEach((corner, i) => builder.beam(corner, corners[(i + 1) % bars], thickness, paint));
  return corners;
}

/** A zigzag of bars along X, between two chords. */
export function truss(builder: ShapeBuilder, length: number, height: number, bays: number, paint: CityPaint): void {
  const step = length / bays;
  for (const y of [0, height]) builder.beam([-length / 2, y, 0], [length / 2, y, 0], height / 6, paint);
  for (const x of spread(bays, step)) {
    for (const side of SIDES) builder.mid.beam([x + (side * step) / 2, 0, 0], [x, height, 0], height / 10, paint);
  }
}
