import type { Land } from '../../generators/terrain';
import { noise } from '../../math/noise';
import type { Random } from '../../math/random';
import { smoothstep } from '../../math/scalar';
import { add, addScaled, normalize, UP, vector, type Vector } from '../../math/vector';
import { linear, type Rgb } from '../../render/colors';
import type { Sheet } from '../../render/geometry/sheet';
import { paintAt, times } from './paint';

const PETALS = ['#fffaf0', '#f59ac0', '#fff0a0', '#a99af5', '#fffaf0'].map((color) => linear(color));
const PEBBLE = linear('#d8cdb8');
/** What the ground's colour is multiplied by at the root of a blade, and at its tip. */
const ROOT: Rgb = [0.72, 0.78, 0.75];
const TIP: Rgb = [1.5, 1.3, 1.15];

/** These have a plant drawn out to about 17 m and 30 m, on the presets that use them. */
const GRAIN = { coarse: 0.24, fine: 0.034 };

function toward(angle: number): Vector {
  return vector(Math.sin(angle), 0, Math.cos(angle));
}

/** One small plant. It is lit like the ground that it grows from, so that it does not speckle. */
class Sprig implements Sheet {
  readonly vertices: Sheet['vertices'] = [];
  readonly triangles: number[] = [];

  constructor(
    readonly litAt: Vector,
    private readonly normal: Vector,
    readonly grain: number,
  ) {}

  /** A leaf that is seen from both sides. Gives its tip. */
  blade(angle: number, height: number, width: number, lean: number, ground: Rgb): Vector {
    const [out, across] = [toward(angle), toward(angle + Math.PI / 2)];
    const root = addScaled(addScaled(this.litAt, out, lean * 0.35), UP, -0.04);
    const tip = addScaled(addScaled(root, out, lean), UP, height);
    const [a, b] = [-1, 1].map((side) => this.corner(addScaled(root, across, (side * width) / 2), times(ground, ROOT)));
    const c = this.corner(tip, times(ground, TIP), out);
    this.triangles.push(a, b, c, a, c, b);
    return tip;
  }

  /** A low pyramid, for a flower's head or a pebble. */
  cap(centre: Vector, radius: number, sides: number, rim: Rgb, middle: Rgb): void {
    const top = this.corner(addScaled(centre, UP, radius * 0.55), middle);
    for (let i = 0; i < sides; i++) {
      const out = toward((2 * Math.PI * i) / sides + centre.x * 9);
      this.triangles.push(top, this.corner(addScaled(centre, out, radius), rim, out), top + 1 + ((i + 1) % sides));
    }
  }

  private corner(position: Vector, tint: Rgb, bent = UP): number {
    const normal = normalize(addScaled(this.normal, bent, 0.25));
    return this.vertices.push({ position, normal, u: 0, v: 0, tint }) - 1;
  }
}

/** What grows or lies at a point of the ground, if anything does. `fine` spends more triangles on it. */
export function sprigAt(land: Land, point: Vector, random: Random, fine: boolean): Sheet | undefined {
  const { x, z } = point;
  const { seed } = land.plan;
  if (land.isRim(x, z)) return undefined;
  const normal = land.normalAt(x, z);
  const { color, wild } = paintAt(land, point, normal);
  const sprig = new Sprig(point, normal, fine ? GRAIN.fine : GRAIN.coarse);
  if (wild < 0.55) {
    if (random.next() > 0.12 || land.fromBare(x, z) > 0) return undefined;
    sprig.cap(point, random.between(0.04, 0.11), 5, times(PEBBLE, [0.5, 0.48, 0.45]), PEBBLE);
    return sprig;
  }
  const rank = smoothstep(0.3, 0.75, noise(seed + 20, x / 3.5, z / 3.5));
  if (random.next() > 0.4 + rank) return undefined;
  const [height, turn, blades] = [0.2 + 0.32 * rank, random.between(0, 7), fine ? 5 : 3];
  for (let i = 0; i < blades; i++) {
    const angle = turn + (2 * Math.PI * i) / blades;
    sprig.blade(angle, height * random.between(0.65, 1.25), fine ? 0.09 : 0.13, random.between(0.08, 0.3), color);
  }
  if (random.next() < 0.03 + 0.6 * smoothstep(0.55, 0.8, noise(seed + 21, x / 4.5, z / 4.5))) {
    const petal = PETALS[Math.floor(noise(seed + 22, x / 6, z / 6) * 9) % PETALS.length];
    for (let i = 0; i < (fine ? 2 : 1); i++) {
      const tip = sprig.blade(turn + i * 2.5, height + random.between(0.08, 0.22), 0.04, 0.14, color);
      sprig.cap(add(tip, vector(0, -0.03, 0)), fine ? 0.07 : 0.09, fine ? 5 : 4, petal, times(petal, [1, 0.9, 0.55]));
    }
  }
  return sprig;
}
