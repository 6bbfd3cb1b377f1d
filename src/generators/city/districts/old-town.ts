import type { ShapeBuilder } from '../shape-builder';
import { BRICK, CREAM, GRASS, IRON, paint, RED, SLATE } from '../paints';
import { aerial, garden, SIDES, spread, tree } from '../parts';
import { FRONT } from '../plan';
import type { Site } from '../site';
import { streets } from '../streets';

const WALLS = ['#f6dfae', '#f2a488', '#9fd3c0', '#f4c35e', '#f3e9dc', '#e8a3b5'];
const HOMES = WALLS.map((color) => ({
  wall: paint(color, 'homes'),
  gable: paint(color),
  shop: paint(color, 'shops'),
}));
const ROOFS = [paint('#e0603a', 'tiles'), paint('#c9483a', 'tiles'), paint('#f08a48', 'tiles'), SLATE];
const AWNINGS = [RED, paint('#2fb39a'), paint('#3f93f0'), CREAM].map(({ color }) => paint(color, 'ribs', 0.2));
const ATTIC = paint('#ffcf80', 'plain', 1.1);
const WIDTH = 12.8;
const STOREY = 3.6;
const SHOP = 4.4;
const PITCH = 7;

/** A narrow house with its gable to the street, which is at +Z. */
function house(site: Site, builder: ShapeBuilder): void {
  const storeys = Math.min(2 + site.random.below(4), Math.floor((site.headroom(builder, 7) - SHOP - 11) / STOREY));
  if (storeys < 1) {
    garden(site, builder, WIDTH / 2);
    return;
  }
  const [{ wall, gable, shop }, tiles] = [site.pick(HOMES), site.pick(ROOFS)];
  const [eaves, half] = [SHOP + storeys * STOREY, WIDTH / 2];
  builder.box([0, 0, 0], [WIDTH, eaves, WIDTH], wall);
  builder.taper([0, eaves, 0], [WIDTH + 0.8, PITCH, WIDTH + 0.6], [0, WIDTH + 0.6], tiles);
  const { mid, near } = builder;
  mid.box([0, 0, half], [WIDTH - 0.4, SHOP, 0.8], shop, CREAM);
  mid.face(gable, [0.8 - half, eaves, half + 0.5], [half - 0.8, eaves, half + 0.5], [0, eaves + 6, half + 0.5]);
  near.box([0, eaves + 1.4, half + 0.5], [1.4, 1.8, 0.3], site.chance(0.6) ? ATTIC : IRON);
  near.taper([0, SHOP - 0.6, half + 1], [WIDTH - 3, 1, 2.4], [WIDTH - 3, 0.2], site.pick(AWNINGS));
  const stack = site.pick(SIDES) * 3.4;
  mid.box([stack, eaves + 2, -2], [1.5, 6, 2.8], BRICK, IRON);
  for (const z of [-2.7, -1.3]) near.box([stack, eaves + 8, z], [0.6, 1, 0.6], CREAM);
  if (site.chance(0.5)) {
    near.box([0, eaves * 0.62, half + 0.7], [6, 0.3, 1.4], CREAM);
    near.box([0, eaves * 0.62 + 0.9, half + 1.3], [6, 0.15, 0.15], IRON);
  }
  if (site.chance(0.4)) aerial(builder.at(0, eaves + PITCH - 0.2, 2), 4);
}

/** Painted houses under steep roofs, round a yard. */
export function oldTown(site: Site): void {
  streets(site);
  for (const side of site.builder.around(4)) {
    for (const x of spread(5, WIDTH).slice(1)) house(site, side.at(x, 0, FRONT - WIDTH / 2));
    tree(site, side.at(8, 0, site.random.between(2, 10)));
  }
  site.builder.mid.box([0, 0, 0], [30, 0.7, 30], GRASS);
}
