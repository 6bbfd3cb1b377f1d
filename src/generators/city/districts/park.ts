import { COPPER, CREAM, GRASS, LAMP, paint, STONE, WATER } from '../paints';
import { dome, drum, spread, tree } from '../parts';
import type { Site } from '../site';
import { streets } from '../streets';

const GRAVEL = paint('#e0c596', 'plain', 0.15);

/** Paving, for a landmark to stand on. */
export function square(site: Site): void {
  streets(site);
}

/** Lawns and trees, round a bandstand or a pond. */
export function park(site: Site): void {
  const { builder, random } = site;
  streets(site, GRASS);
  for (const side of builder.around(4)) {
    side.box([0, 0, 21], [5, 0.5, 30], GRAVEL);
    for (const x of spread(3, 9.5)) {
      for (const z of spread(3, 9.5)) {
        if (site.chance(0.75)) tree(site, side.at(20 + x + random.between(-2, 2), 0, 20 + z + random.between(-2, 2)));
      }
    }
    for (const z of [14, 28]) {
      side.near.box([3, 0, z], [0.2, 3, 0.2], CREAM);
      side.glint([3, 3.2, z], LAMP, 3);
    }
  }
  const hasRoom = site.headroom(builder, 8) > 11;
  builder.lathe([0, 0, 0], drum(11, 1), 10, STONE, hasRoom ? GRAVEL : WATER);
  if (!hasRoom) return;
  for (const post of builder.near.around(8)) post.box([0, 1, 6.5], [0.5, 5, 0.5], CREAM);
  builder.mid.lathe([0, 6, 0], [[0, 0], ...dome(8, 4.5, 2)], 8, LAMP, COPPER, COPPER);
}
