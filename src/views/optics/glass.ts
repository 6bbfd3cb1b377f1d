import { boxOf } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import { direction } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { Random } from '../../math/random';
import { clamp } from '../../math/scalar';
import type { Solid } from '../../math/solid';
import {
  add,
  addScaled,
  AXES,
  cross,
  distance,
  dot,
  length,
  mix,
  normalize,
  scale,
  type Vector,
} from '../../math/vector';
import { linear, type Rgb } from '../../render/colors';
import { ParticlePool } from '../../render/effects/particle-pool';
import { STILL, type ParticleRecipe } from '../../render/effects/recipes';
import { spread, type TransparentBatch } from '../../render/effects/transparent-batch';
import type { Mask } from '../../render/effects/transparent-shader';
import type { Frame } from '../../render/frame';
import { cornersOf, pointOn, type Rectangle } from '../../render/geometry/rectangle';
import type { Layer, LayerContext } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import type { World } from '../../world/world';
import { glassMask } from './glass-mask';

/** A thicker block than this, in metres, shows all six faces rather than one sheet. */
const SHEET = 0.25;
/** The opacity of breakable glass. */
const CLEAR = 0.2;
// What is left in the frame, in metres: the width of a tooth, and the longest one.
const TOOTH = 0.34;
const LONGEST_TOOTH = 0.4;
const SHARDS_A_SQUARE_METRE = 14;
const MOST_SHARDS = 90;
const SHARD_COLOR = linear('#bfeeff', 0.8);

const SHARD: ParticleRecipe = {
  ...STILL,
  life: [0.6, 1.1],
  radius: [0.1, 0.1],
  scatter: 1.5,
  gravity: 9.81,
  colors: [],
};

/** Thinnest way first. */
function panesOf({ centre, rotation, half }: Solid): Rectangle[] {
  const edges = AXES.map((axis) => rotate(rotation, scale(axis, dot(half, axis)))).sort(
    (a, b) => length(a) - length(b),
  );
  if (2 * length(edges[0]) < SHEET) return [{ centre, u: edges[1], v: edges[2] }];
  return edges.flatMap((out, i) =>
    [1, -1].map((side) => ({ centre: addScaled(centre, out, side), u: edges[(i + 1) % 3], v: edges[(i + 2) % 3] })),
  );
}

/** Panes, the jagged frames that they leave, and their falling shards. */
export class Glass implements Layer {
  readonly masks: readonly [Mask];
  private readonly shards = new ParticlePool();
  /** How brightly the daylight shows a pane's colour. */
  private readonly glow: number;

  constructor({ daylight, preset }: LayerContext) {
    const { above, sun } = daylight;
    this.masks = [glassMask(daylight, preset.post !== undefined)];
    this.glow = clamp(0.7 * Math.max(...above) + 0.15 * Math.max(...sun), 0.15, 1);
  }

  forget(): void {
    this.shards.clear();
  }

  rewind(_world: World, seconds: number): void {
    this.shards.rewind(seconds);
  }

  tick(world: World, dt: number): void {
    this.shards.step(dt);
    for (const { id } of world.hits) if (world.has(id, 'breakable')) this.shatter(panesOf(boxOf(world.columns, id))[0]);
  }

  draw({ world, poses }: Frame, pass: RenderPass): void {
    const { transparent } = pass;
    const { breakable, pane } = world.columns;
    for (const id of [...world.having('pane'), ...world.entities.select(['breakable'], ['renderable', 'pane'])()]) {
      const box = { ...boxOf(world.columns, id), centre: poses.position(id), rotation: poses.rotation(id) };
      if (!pass.sees(box.centre, length(box.half))) continue;
      const [color, opacity] = world.has(id, 'pane')
        ? [linear(pane.tint[id], this.glow), pane.opacity[id]]
        : [linear(breakable.tint[id], 0.55), CLEAR];
      for (const sheet of panesOf(box)) {
        if (world.has(id, 'breakable') && breakable.broken[id]) {
          const struck = add(box.centre, rotate(box.rotation, getVector(breakable.struck, id)));
          drawTeeth(sheet, struck, new Random(world.serialOf(id)), color, transparent);
        } else drawWhole(sheet, opacity, color, this.masks[0], transparent);
      }
    }
    for (const { position, age, life } of this.shards.particles.slice(0, this.shards.alive)) {
      // Each tumbles at a rate of its own, taken from its lifetime.
      const corner = (turn: number, reach: number): Vector =>
        addScaled(position, direction(life * 9000 + turn + age * 300, age * life * 400 + turn), reach);
      const [a, b, c] = [corner(0, 0.13), corner(130, 0.07), corner(220, 0.09)];
      const strength = 0.7 * Math.min(1, (life - age) * 4);
      transparent.add([a, b, c, c], [strength, strength, strength, strength], SHARD_COLOR, 0.7);
    }
  }

  private shatter(pane: Rectangle): void {
    const { random } = this.shards;
    const count = clamp(4 * length(pane.u) * length(pane.v) * SHARDS_A_SQUARE_METRE, 12, MOST_SHARDS);
    for (let i = 0; i < count; i++)
      this.shards.emit(SHARD, pointOn(pane, random.between(-0.9, 0.9), random.between(-0.9, 0.9)));
  }
}

function drawWhole(pane: Rectangle, opacity: number, color: Rgb, mask: Mask, transparent: TransparentBatch): void {
  const { centre, u, v } = pane;
  const [corners, normal] = [spread(pane, opacity), normalize(cross(u, v))];
  transparent.addPolygon({ corners, centre, normal, mask, color, cover: 1, half: [length(u), length(v)] });
}

/** Splinters along each edge, pointing at where the shot went through. */
function drawTeeth(pane: Rectangle, struck: Vector, random: Random, tint: Rgb, transparent: TransparentBatch): void {
  const corners = cornersOf(pane);
  const middle = mix(struck, pane.centre, 0.6);
  for (const [i, from] of corners.entries()) {
    const to = corners[(i + 1) % 4];
    const teeth = clamp(Math.round(distance(from, to) / TOOTH), 2, 12);
    for (let tooth = 0; tooth < teeth; tooth++) {
      const root = mix(from, to, (tooth + random.between(0.15, 0.85)) / teeth);
      const tip = mix(root, middle, Math.min(0.4, (LONGEST_TOOTH * random.between(0.25, 1)) / distance(root, middle)));
      transparent.add(
        [mix(from, to, tooth / teeth), mix(from, to, (tooth + 1) / teeth), tip, tip],
        [0.35, 0.35, 0.8, 0.8],
        tint,
        0.8,
      );
    }
  }
}
