import type { ShapeBuilder, ProfilePoint } from '../shape-builder';
import { CONTAINERS } from '../districts/docks';
import { CREAM, SHORTCUT, IRON, LAMP, ORANGE, paint, RED, STEEL, STONE } from '../paints';
import { beacon, chevron, drum, SIDES, truss } from '../parts';

const CRANE = paint('#ff7a2b', 'plain', 0.45);
const CAB = paint('#f4ead2', 'shops', 0.2);
const HOLDER = paint('#3fb09a', 'ribs', 0.22);
const CONCRETE = paint('#e8dccb', 'stone', 0.22);

/** It straddles a street that runs along Z. */
export function gantry(builder: ShapeBuilder): void {
  for (const z of [-6, 6]) {
    for (const x of [-17, 17]) builder.box([x, 0, z], [2.4, 36, 2.4], CRANE);
    truss(builder.at(-10, 36, z), 76, 6, 8, CRANE);
    builder.beam([17, 42, z], [-4, 64, 0], 1.3, CRANE);
    builder.beam([-17, 42, z], [-4, 64, 0], 1.3, CRANE);
    builder.mid.beam([-46, 42, z], [-4, 64, 0], 0.3, STEEL);
    builder.mid.box([0, 34.6, z], [31, 0.5, 0.6], LAMP);
  }
  for (const x of [-17, 17]) {
    builder.mid.box([x, 0, 0], [3.4, 2.6, 19], IRON);
    for (const side of SIDES) builder.mid.beam([x, 4, side * 6], [x, 32, -side * 6], 0.9, CRANE);
  }
  builder.box([20, 37, 0], [14, 5, 10], CAB, RED);
  builder.mid.box([-32, 22, 0], [3.8, 3.4, 13], CONTAINERS[1]);
  for (const z of [-5.5, 5.5]) builder.near.box([-32, 25.4, z], [0.1, 10.6, 0.1], STEEL);
  beacon(builder, [-4, 64.6, 0]);
}

const MAST = 4.5;
const BAY = 10;

/** Its mast is braced all the way up, but for the second bay, which is `open` along Z. */
export function towerCrane(builder: ShapeBuilder, open = false): void {
  for (const [i, side] of builder.around(4).entries()) {
    side.box([MAST, 0, MAST], [1, 7 * BAY + 1, 1], CRANE);
    for (let bay = 0; bay < 7; bay++) {
      const [y, lean] = [1 + bay * BAY, bay % 2 === 0 ? MAST : -MAST];
      side.mid.beam([-MAST, y, MAST], [MAST, y, MAST], 0.6, CRANE);
      if (!open || bay !== 1 || i % 2 === 1) side.mid.beam([-lean, y, MAST], [lean, y + BAY, MAST], 0.5, CRANE);
    }
  }
  builder.box([0, 71, 0], [10, 4.4, 10], CAB, CRANE);
  builder.taper([0, 75.4, 0], [4, 15, 4], [0.8, 0.8], CRANE);
  truss(builder.at(22, 76, 0), 90, 4.5, 12, CRANE);
  for (const x of [-21, 52]) builder.mid.beam([0, 90, 0], [x, 80.5, 0], 0.25, STEEL);
  builder.box([-19, 70, 0], [7, 6, 4], STONE);
  builder.near.box([50, 54, 0], [0.1, 22, 0.1], STEEL);
  builder.mid.box([50, 53, 0], [14, 1, 1], RED);
  beacon(builder, [0, 90.4, 0]);
  if (open) shortcutMarker(builder.at(0, 11.3, -MAST - 0.8), 8, 9.4, 'STAFF ONLY\nand you');
}

/** Green lights around an opening that is entered along +Z, and a sign above it, `signOffset` metres from the wall. */
export function shortcutMarker(
  sill: ShapeBuilder,
  width: number,
  height: number,
  text: string,
  signOffset = 0.6,
): void {
  for (const side of SIDES) sill.box([side * (width / 2 + 0.5), 0, 0], [0.6, height, 0.6], SHORTCUT);
  sill.at(0, height + 1, -signOffset, 180).sign([0, 0, 0], 19, 7, text, SHORTCUT);
}

export function gasometer(builder: ShapeBuilder): void {
  builder.lathe([0, 0, 0], drum(27, 38, 5), 12, HOLDER, CREAM);
  for (const post of builder.around(12)) {
    post.box([0, 0, 30], [1.5, 56, 1.5], RED);
    const bay = post.at(0, 0, 0, 15);
    for (const y of [28, 55]) bay.mid.box([0, y, 29], [15.6, 1.4, 0.9], RED);
    for (const side of SIDES) bay.near.beam([side * 7.6, 29, 29], [-side * 7.6, 55, 29], 0.3, STEEL);
    post.glint([0, 57, 30], LAMP, 5);
  }
}

export function coolingTower(builder: ShapeBuilder): void {
  // prettier-ignore
  const outline: ProfilePoint[] = [[32, 0], [24, 28], [19.5, 54], [19, 70], [19.4, 76], [20.5, 86], [18, 86], [0, 74]];
  builder.lathe([0, 0, 0], outline, 14, CONCRETE, CONCRETE, CONCRETE, RED, CONCRETE, IRON, ORANGE);
  for (const side of builder.around(4)) beacon(side, [0, 86, 19]);
}

/** Narrower than a ship, and wider than one on its side. */
const SLOT = 1.9;
const SILO = 10;
/** From the middle of an eight-sided silo to one of its flats. */
const FLAT = SILO * 0.92388;

/** A row of silos across the street, with a slot down the middle. Their corners funnel a ship into it. */
export function silos(builder: ShapeBuilder): void {
  for (const side of SIDES) {
    for (const out of [1, 3])
      builder.lathe([side * (SLOT / 2 + out * FLAT), 0, 0], drum(SILO, 46, 4), 8, CONCRETE, RED);
  }
  builder.box([0, 48, 0], [62, 6, 8], paint('#c4553a', 'mill'), IRON);
  for (const x of [8, 12, 26, 30]) chevron(builder.at(x, 38, -FLAT - 0.4), [2.4, 0]);
  shortcutMarker(builder.at(0, 1, -5.4), 4.4, 25, 'THE LETTERBOX\nInsert sideways', 4.3);
}
