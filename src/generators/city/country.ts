import type { Random } from '../../math/random';
import { lerp, smoothstep } from '../../math/scalar';
import { sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { channel } from './districts/river';
import type { ShapeBuilder } from './shape-builder';
import { LAMP, paint, RED } from './paints';
import { BLOCK, KERB, onMap, RIVER_Z, ROAD_OUT_Z } from './plan';

/** How far the fields reach past the last street, in metres. */
export const COUNTRY = 1600;

const FIELDS = ['#5fae5c', '#86bd58', '#d9bd5c', '#4a9c6a', '#6cb45a', '#a9c45e'].map((hue) => paint(hue, 'furrows'));
const LANE = paint('#d9b58a');
const FIR = paint('#2a7a5a');
const COTTAGE = paint('#f6dfae', 'homes');
const HALF = BLOCK / 2;

/** Flat beside the town and its river, and rising to hills further out. `town` is half its width and depth. */
function heightAt(x: number, z: number, town: readonly number[]): number {
  const out = Math.max(Math.abs(x) - town[0], Math.abs(z) - town[1]);
  const valley = smoothstep(HALF, 450, Math.abs(onMap(z - RIVER_Z)));
  // The sun rises at the end of the road out, so a pass is left for it.
  const pass = x > 0 ? smoothstep(BLOCK, 650, Math.abs(z - ROAD_OUT_Z)) : 1;
  const roll = 1.1 + 0.6 * sin(x * 0.41 + 60 * sin(z * 0.23)) + 0.5 * sin(z * 0.53 + 70 * sin(x * 0.31));
  return valley * pass * smoothstep(100, 900, out) * roll * 62;
}

/** One field, centred on `x` and `z`. */
export function field(builder: ShapeBuilder, random: Random, x: number, z: number, town: readonly number[]): void {
  const crop = FIELDS[random.below(FIELDS.length)];
  if (onMap(z) === RIVER_Z) {
    channel(builder.at(x, 0, z));
    for (const bank of builder.at(x, 0, z).around(2)) bank.floor([0, 0, (HALF + KERB) / 2], BLOCK, HALF - KERB, crop);
    return;
  }
  const ground = (across: number, along: number): Triple => [
    x + across,
    heightAt(x + across, z + along, town),
    z + along,
  ];
  builder.face(crop, ground(-HALF, HALF), ground(HALF, HALF), ground(HALF, -HALF), ground(-HALF, -HALF));
  const isRoadside = z - HALF === ROAD_OUT_Z && x > town[0];
  if (isRoadside) builder.floor([x, 0.4, ROAD_OUT_Z], BLOCK, 12, LANE);
  if (Math.max(Math.abs(x) - town[0], Math.abs(z) - town[1]) > 600 || isRoadside) return;
  // Things stand on the field's edge, where the ground is a straight line.
  const [from, to] = [ground(-HALF, -HALF)[1], ground(HALF, -HALF)[1]];
  const edge = (share: number): Triple => [x - HALF + BLOCK * share, lerp(from, to, share) - 1, z - HALF];
  for (let count = random.below(5); count > 0; count--) {
    const size = random.between(7, 11);
    builder.mid.taper(edge(random.next()), [size, size * 2, size], [0, 0], FIR);
  }
  if (random.next() > 0.16) return;
  const farm = builder.at(...edge(0.5));
  farm.box([0, 0, 0], [16, 7.2, 10], COTTAGE);
  farm.taper([0, 7.2, 0], [17, 5, 11], [17, 0], RED);
  farm.glint([0, 4, 6], LAMP, 6);
}
