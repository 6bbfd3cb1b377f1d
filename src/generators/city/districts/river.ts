import type { ShapeBuilder } from '../shape-builder';
import { CREAM, IRON, LAMP, paint, PAVING, RED, RIVER } from '../paints';
import { spread } from '../parts';
import { BLOCK, KERB, RIVER_BED, RIVER_DEPTH, WATER_LEVEL } from '../plan';
import type { Site } from '../site';
import { street } from '../streets';
import { CONTAINERS } from './docks';

const QUAY = paint('#a99c9c', 'stone');
const CABIN = paint('#f4ead2', 'homes');
const HALF = BLOCK / 2;

/** One block's length of water, between its walls. It flows along X. */
export function channel(builder: ShapeBuilder): void {
  builder.floor([0, WATER_LEVEL, 0], BLOCK, 2 * KERB, RIVER);
  builder.near.floor([0, RIVER_BED, 0], BLOCK, 2 * KERB, IRON);
  for (const bank of builder.around(2)) {
    bank.face(QUAY, [-HALF, RIVER_BED, -KERB], [HALF, RIVER_BED, -KERB], [HALF, 0, -KERB], [-HALF, 0, -KERB]);
  }
}

/** The part under water of something that stands at this builder's origin, on the surface. */
export function foundation(builder: ShapeBuilder, width: number, depth: number): void {
  builder.near.box([0, -RIVER_DEPTH, 0], [width, RIVER_DEPTH, depth], IRON);
}

function barge(site: Site, builder: ShapeBuilder): void {
  foundation(builder, 28, 6);
  builder.mid.taper([0, 0, 0], [28, 2.2, 6], [34, 8], site.pick([RED, IRON]), CREAM);
  builder.mid.box([-12, 2.2, 0], [6, 3.6, 6], CABIN, RED);
  builder.near.box([-12, 5.8, 0], [1.2, 2, 1.2], IRON);
  for (const x of [-2, 9]) builder.mid.box([x, 2.2, 0], [10, 3, 5], site.pick(CONTAINERS));
  builder.glint([16, 3.4, 0], LAMP, 3);
}

export function river(site: Site): void {
  channel(site.builder);
  for (const bank of site.builder.around(2)) {
    street(site, bank);
    bank.floor([-(HALF + KERB) / 2, 0, (HALF + KERB) / 2], HALF - KERB, HALF - KERB, PAVING);
    bank.mid.box([0, RIVER_BED, KERB - 1.5], [BLOCK, RIVER_DEPTH + 1.6, 3], PAVING);
    for (const x of spread(3, 24)) {
      bank.mid.taper([x, WATER_LEVEL, KERB], [3, -WATER_LEVEL - 0.1, 4], [2.4, 1.6], QUAY);
      bank.near.box([x, -9, KERB - 1.7], [1, 1.4, 0.8], LAMP);
      bank.glint([x, -8.3, KERB - 3], LAMP, 5);
    }
    if (site.chance(0.6)) barge(site, bank.at(site.random.between(-14, 14), WATER_LEVEL, KERB - 8.5));
  }
}
