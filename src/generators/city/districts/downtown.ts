import { SPIRE } from '../landmarks/places';
import type { ShapeBuilder } from '../shape-builder';
import { CREAM, CYAN, IRON, LAMP, paint, STEEL, VIOLET, type CityPaint } from '../paints';
import { drum, garden, mast, roofClutter, spread } from '../parts';
import type { Site } from '../site';
import { streets } from '../streets';

const FACADES = [
  paint('#3f8fd9', 'curtain'),
  paint('#37b8c4', 'curtain'),
  paint('#6a78d9', 'curtain'),
  paint('#dfe6f2', 'offices'),
  paint('#7fa6d9', 'offices'),
  paint('#e8d2ac', 'offices'),
];
const LOBBY = paint('#c5cde0', 'shops');
const DECK = paint('#6c7699');
const CROWNS = [CYAN, CYAN, LAMP, VIOLET];
const FIRMS = ['BOARD\nOF BOARDS', 'KNOT BANK', 'VENEER & CO', 'LONG GRAIN\nSavings', 'SPLINTER\nGroup'];
const PODIUM = 6;
/** What stands on a roof is at most this tall. */
const ROOFTOP_HEIGHT = 22;

type Tower = (site: Site, base: ShapeBuilder, height: number, facade: CityPaint) => void;

function fins(base: ShapeBuilder, side: number, height: number): void {
  for (const wall of base.near.around(4)) {
    for (const x of spread(3, side / 3).slice(0, 2)) wall.box([x + side / 6, 0, side / 2], [0.5, height, 0.9], CREAM);
    wall.box([side / 2, 0, side / 2], [1.2, height, 1.2], CREAM);
  }
}

const slab: Tower = (site, base, height, facade) => {
  const light = site.pick(CROWNS);
  base.box([0, 0, 0], [25, height, 25], facade, DECK);
  base.box([0, height, 0], [26, 1.2, 26], light, DECK);
  fins(base, 25, height);
  for (let y = 20; y < height - 8; y += 20) base.near.box([0, y, 0], [26, 0.7, 26], CREAM);
  const roof = base.at(0, height + 1.2, 0, 90 * site.random.below(4));
  roofClutter(site, roof, 10);
  if (site.chance(0.5)) roof.billboard([0, 0.4, 11.5], 23, 9, site.pick(FIRMS), light);
};

const stepped: Tower = (site, base, height, facade) => {
  const light = site.pick(CROWNS);
  let y = 0;
  for (const [step, share] of [0.55, 0.28, 0.17].entries()) {
    const side = 27 - 6 * step;
    base.box([0, y, 0], [side, height * share, side], facade, DECK);
    fins(base.at(0, y, 0), side, height * share);
    y += height * share;
    base.mid.box([0, y, 0], [side + 1.4, 0.9, side + 1.4], step > 0 ? light : CREAM, DECK);
  }
  base.taper([0, y, 0], [12, 11, 12], [1, 1], paint(light.color, 'ribs', 0.55));
  mast(base.at(0, y + 11, 0), 10);
};

const round: Tower = (site, base, height, facade) => {
  const light = site.pick(CROWNS);
  base.lathe([0, 0, 0], drum(13.5, height, 1), 10, facade, DECK);
  for (let y = height; y > 10; y -= 24) {
    const isTop = y === height;
    (isTop ? base : base.near).lathe(
      [0, y - 1, 0],
      [[13, 0], ...drum(14.4, 1.2)],
      10,
      IRON,
      isTop ? light : CREAM,
      DECK,
    );
  }
  base.mid.lathe([0, height, 0], drum(6, 5, 1), 8, STEEL);
  mast(base.at(0, height + 6, 0), 15);
};

const slantedTower: Tower = (site, base, height, facade) => {
  const light = site.pick(CROWNS);
  base.box([0, 0, 0], [24, height, 24], facade);
  base.taper([0, height, 0], [24, 18, 24], [1, 24], facade, light);
  base.box([0, height + 18, 0], [1.4, 1, 24], light);
  fins(base, 24, height);
  for (const wall of base.mid.around(2)) wall.box([0, 0, 12], [0.8, height + 17, 0.6], light);
};

/** Glass towers, which grow taller toward the Spire. */
export function downtown(site: Site): void {
  streets(site);
  const fromSpire = Math.abs(site.x - SPIRE[0]) + Math.abs(site.z - SPIRE[2]);
  for (const lot of site.quarters()) {
    const wanted = (175 - fromSpire * 0.17) * site.random.between(0.35, 1);
    const height = Math.min(Math.max(28, wanted), site.headroom(lot, 15) - PODIUM - ROOFTOP_HEIGHT);
    if (height < 10) {
      garden(site, lot, 13);
      continue;
    }
    lot.box([0, 0, 0], [30, PODIUM, 30], LOBBY, DECK);
    lot.near.box([0, PODIUM - 0.4, 0], [32, 0.7, 32], CREAM, DECK);
    site.pick([slab, slab, stepped, round, slantedTower])(site, lot.at(0, PODIUM, 0), height, site.pick(FACADES));
  }
}
