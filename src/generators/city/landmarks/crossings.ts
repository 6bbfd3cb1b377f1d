import type { ShapeBuilder } from '../shape-builder';
import { foundation } from '../districts/river';
import { BRICK, COPPER, CREAM, CYAN, FLOODLIT, IRON, LAMP, paint, RED, SLATE, STONE } from '../paints';
import { arch, beacon, SIDES, spread, truss } from '../parts';
import { KERB, RIVER_BED, RIVER_DEPTH, RIVER_Z, WATER_LEVEL } from '../plan';
import { streetLamp } from '../streets';

const VAULT = paint('#f0b070', 'stone', 0.45);
const GIRDER = paint('#e5483c', 'plain', 0.45);
const CHAIN = paint('#4fb0f0', 'plain', 0.6);
const TOWER = paint('#f0d3a0', 'homes', 0.3);
const CARRIAGE = paint('#2fb39a', 'shops', 0.2);
const ARCHES = paint('#cf6a48', 'stone', 0.12);
const SPAN = 2 * KERB + 4;

// Each bridge runs along its own X, so the way under it is along Z.

export function stoneBridge(builder: ShapeBuilder): void {
  const shape = { span: 60, spring: 5, crown: 20, wall: FLOODLIT, lining: VAULT, rim: LAMP };
  arch(builder.at(0, WATER_LEVEL, 0), { size: [SPAN, 23, 24], ...shape });
  for (const side of builder.around(2)) {
    foundation(side.at((SPAN + shape.span) / 4, WATER_LEVEL, 0), (SPAN - shape.span) / 2, 24);
    side.mid.box([0, 3, 11.6], [SPAN, 1.2, 1.2], STONE);
    side.taper([SPAN / 2, 0, 0], [22, 2.9, 23], [0.2, 23], STONE);
    for (const x of spread(4, 22)) streetLamp(side.at(x, 3, -10.5));
  }
}

export function ironBridge(builder: ShapeBuilder): void {
  builder.box([0, -0.6, 0], [SPAN, 1.4, 24], IRON);
  for (const side of builder.around(2)) {
    truss(side.at(0, 1, 12), SPAN, 12, 6, GIRDER);
    side.mid.box([0, -1, 12], [SPAN, 0.5, 0.5], LAMP);
    side.box([KERB - 5, RIVER_BED, 0], [5, RIVER_DEPTH + 19.4, 24], BRICK);
  }
  for (const x of spread(6, SPAN / 6)) builder.mid.beam([x, 13, -12], [x, 13, 12], 1, GIRDER);
}

export function towerBridge(builder: ShapeBuilder): void {
  builder.box([0, -1, 0], [SPAN, 2, 14], CHAIN, IRON);
  builder.box([0, 44, 0], [44, 5, 8], CARRIAGE, CHAIN);
  for (const side of builder.around(2)) {
    side.box([28, RIVER_BED, 0], [17, RIVER_DEPTH + 22, 20], STONE);
    side.box([28, 2, 0], [13, 54, 15], TOWER);
    side.taper([28, 56, 0], [14, 15, 16], [1, 3], COPPER);
    beacon(side, [28, 71, 0]);
    for (const turret of side.at(28, 0, 0).around(4)) {
      turret.mid.box([6.8, 2, 6.8], [3, 57, 3], FLOODLIT);
      turret.mid.taper([6.8, 59, 6.8], [3.6, 6, 3.6], [0, 0], COPPER);
    }
    for (const z of [-6, 6]) side.mid.beam([34, 44, z], [64, 0, z], 1, CHAIN);
    side.mid.box([0, 43.4, 4], [43, 0.6, 0.6], CYAN);
  }
}

/** One block's length of railway: an arch over the cross street, and another beside the block. */
export function viaduct(builder: ShapeBuilder, z: number): void {
  for (const x of [0, -50]) {
    const rim = x === 0 ? LAMP : undefined;
    arch(builder.at(x, 0, 0), {
      size: [50, 30, 12],
      span: 38,
      spring: 11,
      crown: 26,
      wall: ARCHES,
      lining: VAULT,
      rim,
    });
    if (z - x !== RIVER_Z) continue;
    for (const side of SIDES) builder.box([x + side * 25, RIVER_BED, 0], [12, -RIVER_BED, 12], STONE);
  }
  builder.box([-25, 30, 0], [100, 1.2, 14], CREAM, IRON);
  for (const side of SIDES) builder.near.box([-25, 31.2, side * 1.4], [100, 0.3, 0.3], CREAM);
}

export function train(builder: ShapeBuilder): void {
  for (const x of spread(4, 17)) {
    builder.box([x, 0.6, 0], [16, 4.2, 4.2], CARRIAGE);
    builder.mid.taper([x, 4.8, 0], [16.4, 0.9, 4.6], [16, 2], SLATE);
  }
  builder.box([41, 0.6, 0], [13, 4, 4], RED);
  builder.mid.box([45, 4.6, 0], [1.6, 2.4, 1.6], IRON);
  builder.glint([48, 3, 0], LAMP, 8);
}
