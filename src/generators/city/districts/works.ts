import type { ShapeBuilder, ProfilePoint } from '../shape-builder';
import { BRICK, CREAM, IRON, LAMP, ORANGE, paint, RED, SLATE, STEEL, TIMBER } from '../paints';
import { beacon, drum, garden, roofClutter, spread } from '../parts';
import type { Site } from '../site';
import { streets } from '../streets';

const MILLS = ['#c4553a', '#a8452f', '#d9784a', '#b5603f'].map((color) => paint(color, 'mill'));
const SKYLIGHT = paint('#ffb257', 'ribs', 0.9);
const TANKS = [paint('#3fa08c'), paint('#d9d2c0'), paint('#e08a3c')];
const YARD = paint('#9c8378', 'stone');
const SLOGANS = [
  'GLUE\nWe stick around',
  'NAILS\nGet the point',
  'SAWDUST\nFresh daily',
  'PLANKS & SONS',
  'VARNISH\nA fine finish',
  'NIGHT SHIFT\nStill here',
];
const SIDE = 30;

function chimney(builder: ShapeBuilder, height: number): void {
  // prettier-ignore
  const outline: ProfilePoint[] = [[3.4, 0], [2.5, height - 12], [2.4, height - 8], [2.3, height - 4], [2.2, height], [0, height]];
  builder.lathe([0, 0, 0], outline, 7, BRICK, CREAM, RED, CREAM, IRON);
  beacon(builder, [0, height, 0]);
}

function buttresses(builder: ShapeBuilder, height: number): void {
  for (const wall of builder.near.around(4)) {
    for (const x of spread(4, SIDE / 3 - 0.2)) wall.box([x, 0, SIDE / 2], [1, height, 1], BRICK);
  }
}

/** Under a sawtooth roof, with a lit pane in each tooth. */
function shed(site: Site, builder: ShapeBuilder, room: number): void {
  const [height, half] = [Math.min(site.pick([12, 18]), room - 5), SIDE / 2];
  builder.box([0, 0, 0], [SIDE, height, SIDE], site.pick(MILLS), IRON);
  for (const z of spread(3, 10)) {
    const [back, front, top] = [z - 5, z + 5, height + 5];
    builder.face(SKYLIGHT, [-half, height, front], [half, height, front], [half, top, front], [-half, top, front]);
    builder.face(SLATE, [half, height, back], [-half, height, back], [-half, top, front], [half, top, front]);
    builder.face(BRICK, [half, height, front], [half, height, back], [half, top, front]);
    builder.face(BRICK, [-half, height, back], [-half, height, front], [-half, top, front]);
    for (const x of spread(3, 9)) builder.near.lathe([x, height + 1, z - 2], drum(0.7, 2.6, 0.6), 5, STEEL);
  }
  buttresses(builder, height);
  if (room > 80 && site.chance(0.45)) chimney(builder.at(-11, 0, -11), site.random.between(46, 76));
}

function mill(site: Site, builder: ShapeBuilder, room: number): void {
  const height = Math.min(site.pick([24, 30, 36]), room - 10);
  builder.box([0, 0, 0], [SIDE, height, SIDE], site.pick(MILLS), SLATE);
  builder.mid.box([0, height, 0], [SIDE + 1.6, 1, SIDE + 1.6], CREAM, SLATE);
  buttresses(builder, height);
  const roof = builder.at(0, height + 1, 0, site.pick([0, 90]));
  roofClutter(site, roof, 11);
  if (site.chance(0.4)) roof.billboard([0, 0.4, 13], 24, 8, site.pick(SLOGANS), LAMP);
}

function tanks(site: Site, builder: ShapeBuilder, room: number): void {
  const [height, coat] = [Math.min(site.random.between(12, 24), room - 4), site.pick(TANKS)];
  for (const corner of builder.around(4)) {
    corner.lathe([7.5, 0, 7.5], drum(6.5, height, 2.5), 8, coat, STEEL);
    corner.near.beam([7.5, height + 2.5, 7.5], [-7.5, height + 2.5, 7.5], 0.9, ORANGE);
    corner.near.beam([14.4, 0, 7.5], [14.4, height, 7.5], 0.7, ORANGE);
    corner.near.lathe([7.5, height * 0.6, 7.5], drum(6.8, 1), 8, IRON);
  }
}

function timberYard(site: Site, builder: ShapeBuilder): void {
  for (const x of spread(3, 9)) {
    for (const z of spread(2, 14)) builder.mid.box([x, 0, z], [6, site.random.between(1.5, 3.5), 11], TIMBER);
  }
}

/** Brick mills, sheds, tanks and chimneys. */
export function works(site: Site): void {
  streets(site, YARD);
  for (const lot of site.quarters()) {
    const room = site.headroom(lot, SIDE / 2);
    if (room < 4) garden(site, lot, 12);
    else if (room < 17) timberYard(site, lot);
    else site.pick(room < 34 ? [shed, shed, tanks] : [shed, shed, mill, mill, mill, tanks])(site, lot, room);
  }
}
