import type { ShapeBuilder } from '../shape-builder';
import { CREAM, CYAN, IRON, neon, paint, STEEL } from '../paints';
import { SIDES, spread } from '../parts';
import type { Site } from '../site';
import { streets } from '../streets';

export const CONTAINERS = ['#e5483c', '#2f8fe0', '#ff9d3c', '#2fb39a', '#f4ead2', '#8f66d9'].map((color) =>
  paint(color, 'ribs', 0.12),
);
const SHEDS = [paint('#4f86b8', 'ribs'), paint('#5fb0b0', 'ribs')];
const ROOF = paint('#c9d3e0', 'ribs');
const APRON = paint('#7f8ea8', 'stone');
const DOOR = paint('#ffd98a', 'ribs', 0.8);
const FLOODLIGHT = neon('#dff4ff');
const NOTICES = ['THIS WAY UP', 'FRAGILE\n(most of it)', 'LOST PROPERTY\nSheds 1 to 40', 'IMPORTS\nExports next door'];
const TALL = 3.4;

function stacks(site: Site, builder: ShapeBuilder, room: number): void {
  for (const x of spread(6, 4.6)) {
    for (const z of spread(2, 14.5)) {
      const count = Math.min(1 + site.random.below(5), Math.floor(room / TALL));
      if (count < 1) continue;
      // The far level of detail is one box, small enough to be hidden inside the containers when they are drawn.
      if (count > 2) builder.box([x, 0, z], [3.2, count * TALL - 0.4, 12.2], site.pick(CONTAINERS));
      for (let level = 0; level < count; level++) {
        const shift = site.random.between(-0.3, 0.3);
        builder.mid.box([x, level * TALL, z + shift], [3.8, TALL, 13], site.pick(CONTAINERS));
      }
    }
  }
}

function warehouse(site: Site, builder: ShapeBuilder): void {
  builder.box([0, 0, 0], [29, 14, 29], site.pick(SHEDS));
  builder.taper([0, 14, 0], [30, 5, 30], [10, 30], ROOF);
  builder.mid.box([0, 19, 0], [5, 1.4, 24], DOOR, ROOF);
  for (const x of spread(3, 9)) {
    builder.mid.box([x, 0, 14.5], [6, 6, 0.6], DOOR);
    builder.near.box([x, 6.2, 15], [7, 0.4, 2], CREAM);
  }
  builder.sign([0, 7.6, 14.8], 20, 5.6, site.pick(NOTICES), CYAN);
}

function floodlights(builder: ShapeBuilder): void {
  builder.mid.taper([0, 0, 0], [1.2, 30, 1.2], [0.5, 0.5], STEEL);
  builder.mid.box([0, 30, 0], [5, 0.5, 1], IRON);
  for (const side of SIDES) builder.near.box([side * 1.6, 28.8, 0], [1.6, 1.2, 1.4], FLOODLIGHT);
  builder.glint([0, 28, 0], FLOODLIGHT, 13);
}

/** Stacks of containers and tin sheds, under floodlights. */
export function docks(site: Site): void {
  streets(site, APRON);
  for (const lot of site.quarters()) {
    const room = site.headroom(lot, 15);
    if (room > 21 && site.chance(0.3)) warehouse(site, lot);
    else stacks(site, lot, room);
  }
  if (site.headroom(site.builder, 3) > 31) floodlights(site.builder);
}
