import type { ShapeBuilder } from '../shape-builder';
import { IRON, LAMP, NEONS, paint } from '../paints';
import { garden, hoop, roofClutter, spread } from '../parts';
import type { Site } from '../site';
import { streets } from '../streets';

const COLORS = ['#7a4fc9', '#c2479a', '#4a55c4', '#9a3f78'];
const WALLS = COLORS.map((color) => paint(color, 'homes'));
const FOYER = paint('#ff9ad0', 'shops', 0.25);
const ROOF = paint('#4a3f78');
const CARPET = paint('#a07ab8', 'stone');
const ACTS = [
  'THE PLANK\nWalk in',
  'HOTEL\nFull board',
  'OPEN ALL NIGHT\n(nearly over)',
  'CHIPS',
  'THE OLD BLOCK',
  'BINGO\nEyes on the road',
  'LIVE TONIGHT\nThe Two-by-Fours',
  'SAW IT?\nSee it again',
  'NOODLES',
];
const SIDE = 29;

function frontage(site: Site, wall: ShapeBuilder, height: number): void {
  const [light, other, z] = [site.pick(NEONS), site.pick(NEONS), SIDE / 2];
  wall.mid.box([0, 5.4, z + 1], [20, 0.9, 2.6], other, ROOF);
  wall.sign([0, 8, z + 0.4], 21, 7, site.pick(ACTS), light);
  for (const x of spread(7, 3)) wall.near.box([x, 4.9, z + 1.8], [0.5, 0.5, 0.5], LAMP);
  // A sign at right angles to the wall, to be read from along the street.
  const blade = wall.at(12.5, 8, z + 1.6);
  blade.mid.box([0, 0, 0], [0.7, height - 9, 3.2], IRON);
  for (let y = 1; y < height - 12; y += 3.4) blade.mid.box([0, y, 0], [1.1, 2.2, 2.2], y % 2 < 1 ? light : other);
}

function club(site: Site, lot: ShapeBuilder, height: number): void {
  const light = site.pick(NEONS);
  lot.box([0, 0, 0], [SIDE, height, SIDE], site.pick(WALLS), ROOF);
  lot.mid.box([0, 0, 0], [SIDE + 0.8, 5, SIDE + 0.8], FOYER, ROOF);
  lot.box([0, height, 0], [SIDE + 1, 0.9, SIDE + 1], light, ROOF);
  for (const yaw of [0, 90]) frontage(site, lot.at(0, 0, 0, yaw), height);
  const roof = lot.at(0, height + 0.9, 0, site.pick([0, 90]));
  if (site.chance(0.6)) {
    roofClutter(site, roof, 11);
  } else {
    roof.mid.box([0, 0, 0], [1, 3, 1], IRON);
    hoop(roof.mid.at(0, 9, 0), 6, site.pick([3, 5, 8]), 0.8, site.pick(NEONS));
  }
}

/** Clubs and hotels, outlined in neon. */
export function strip(site: Site): void {
  streets(site, CARPET);
  for (const lot of site.quarters()) {
    const height = Math.min(site.pick([22, 29, 36, 47]), site.headroom(lot, SIDE / 2) - 16);
    if (height < 17) garden(site, lot, 13);
    else club(site, lot, height);
  }
}
