import type { ShapeBuilder } from './shape-builder';
import { IRON, LAMP, neon, paint, PAVING, ROAD, type CityPaint } from './paints';
import { SIDES, spread } from './parts';
import { BLOCK, KERB } from './plan';
import type { Site } from './site';

const CARS = ['#e5483c', '#f4ead2', '#3f93f0', '#2fb39a', '#ff9d3c'].map((color) => paint(color));
const GLASS = paint('#22304f');
const HEADLIGHT = neon('#fff3d6');
const TAIL_LIGHT = neon('#ff4a3a');
const HALF = BLOCK / 2;
/** A car takes this long to pass a block. The next block's car takes over from it, so it seems to drive on. */
const BLOCK_SECONDS = 7;

export function streetLamp(builder: ShapeBuilder): void {
  builder.near.box([0, 0, 0], [0.3, 8, 0.3], IRON);
  builder.near.box([0, 8, 0.9], [0.25, 0.25, 2.2], IRON);
  builder.near.taper([0, 7.4, 1.8], [1.1, 0.6, 1.1], [0.5, 0.5], LAMP);
  builder.glint([0, 7.2, 1.8], LAMP, 4.5);
}

function parkedCar(site: Site, builder: ShapeBuilder): void {
  const body = site.pick(CARS);
  builder.box([0, 0.35, 0], [4.4, 0.9, 1.9], body);
  builder.taper([-0.2, 1.25, 0], [2.8, 0.8, 1.8], [2, 1.6], GLASS, body);
  for (const side of SIDES) builder.box([side * 1.4, 0, 0], [0.8, 0.7, 2], IRON);
}

/** A block's own half of the street on its +Z side, with one of the corners. */
export function street(site: Site, side: ShapeBuilder): void {
  side.floor([(HALF - KERB) / 2, 0, (HALF + KERB) / 2], HALF + KERB, HALF - KERB, ROAD);
  for (const x of spread(3, 24)) {
    const post = side.at(x, 0, KERB - 0.6);
    if (site.headroom(post, 1, 8) > 8) streetLamp(post);
  }
  for (const x of spread(4, 13)) if (site.chance(0.45)) parkedCar(site, side.near.at(x, 0, KERB + 1.4));
}

function traffic(side: ShapeBuilder, light: CityPaint): void {
  for (const phase of [0, 0.27, 0.62]) {
    side.glint([HALF, 1, HALF - 4.5], light, 2.4, { travel: [-BLOCK, 0, 0], seconds: BLOCK_SECONDS, phase });
  }
}

/** Every fourth street has a lane of flying traffic high above it. */
function airLane(site: Site, side: ShapeBuilder, turn: number): void {
  const streetAt = turn % 2 === 0 ? site.z + (1 - turn) * HALF : site.x + (2 - turn) * HALF;
  if (streetAt % (4 * BLOCK) !== 0) return;
  const trip = { travel: [-BLOCK, 0, 0], seconds: BLOCK_SECONDS / 2, phase: (turn * 0.37) % 1 } as const;
  side.glint([HALF, 200 + 14 * turn, HALF], turn < 2 ? HEADLIGHT : TAIL_LIGHT, 4.5, trip);
}

/** The streets round a block, and the `ground` between them. */
export function streets(site: Site, ground: CityPaint = PAVING): void {
  site.builder.floor([0, 0.3, 0], 2 * KERB, 2 * KERB, ground);
  for (const [i, side] of site.builder.around(4).entries()) {
    street(site, side);
    side.face(PAVING, [-KERB, 0, KERB], [KERB, 0, KERB], [KERB, 0.3, KERB], [-KERB, 0.3, KERB]);
    traffic(side, i < 2 ? HEADLIGHT : TAIL_LIGHT);
    airLane(site, side, i);
  }
}
