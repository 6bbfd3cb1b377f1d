// The palette's pictures are painted from the parts of each shape, so a game's own prefabs and a player's groups have them too.
import type { Level } from '../../document/level';
import { getQuaternion, getVector } from '../../ecs/field';
import type { ComponentName } from '../../ecs/registry';
import { mergeTables } from '../../ecs/tables';
import { resolveLevel } from '../../formats/resolve';
import { around } from '../../math/bounds';
import { fromAngles, unrotate } from '../../math/quaternion';
import { dot, normalize, vector, type Vector } from '../../math/vector';
import type { Havok } from '../../physics/havok';
import { Appearances } from '../../render/appearances';
import { linear, type Rgb } from '../../render/colors';
import { lookOf, tessellate } from '../../render/geometry/mesh-data';
import { placed, type Part } from '../../render/geometry/part';
import { PRESETS } from '../../render/presets';
import type { DrawingView } from '../../render/view';
import type { Rules } from '../../rules/mechanic';
import { Game } from '../../sim/game';
import { Geometries } from '../../sim/geometries';

/** In pixels. It is shown at half that, which smooths its edges. */
export const THUMBNAIL = 112;
const MARGIN = 6;
/** From the front, the left and above. */
const TOWARD_EYE = fromAngles(32, 30);
const LIGHT = normalize(vector(0.45, 0.8, 0.55));
/** Their colour is all in their textures. */
const TEXTURED: Partial<Record<string, string>> = { magnetic: '#3d9bff', hazard: '#e5402f' };

interface Corner {
  /** Right, up and toward the eye. */
  at: Vector;
  color: Rgb;
}

function trianglesOf(parts: readonly Part[]): Corner[] {
  return parts.flatMap((part) => {
    const { color, glow = 0 } = lookOf(part);
    const paint = linear(part.color ?? TEXTURED[part.material] ?? color);
    return tessellate(part, PRESETS.medium.closeUp, () => undefined).flatMap(({ vertices, triangles }) =>
      triangles.map((index) => {
        const { position, normal, tint = [1, 1, 1] } = vertices[index];
        const light = Math.max(glow > 1 ? 1 : 0, 0.42 + 0.75 * Math.max(0, dot(normal, LIGHT)));
        const shade = (i: number): number => paint[i] * tint[i] * light;
        return { at: unrotate(TOWARD_EYE, position), color: [shade(0), shade(1), shade(2)] as const };
      }),
    );
  });
}

function fill(pixels: Uint8ClampedArray, depths: Float32Array, corners: readonly Corner[]): void {
  const [a, b, c] = corners.map(({ at }) => at);
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  const { low, high } = around([a, b, c]);
  for (let y = Math.ceil(low.y); y <= high.y; y++)
    for (let x = Math.ceil(low.x); x <= high.x; x++) {
      const u = ((b.x - x) * (c.y - y) - (c.x - x) * (b.y - y)) / area;
      const v = ((c.x - x) * (a.y - y) - (a.x - x) * (c.y - y)) / area;
      const w = 1 - u - v;
      const [at, depth] = [y * THUMBNAIL + x, u * a.z + v * b.z + w * c.z];
      if (!(u >= 0 && v >= 0 && w >= -1e-9 && depth > depths[at])) continue;
      depths[at] = depth;
      for (let i = 0; i < 3; i++)
        pixels[4 * at + i] =
          255 * (u * corners[0].color[i] + v * corners[1].color[i] + w * corners[2].color[i]) ** (1 / 2.2);
      pixels[4 * at + 3] = 255;
    }
}

/** RGBA, or undefined if there is nothing to see. */
export function paint(parts: readonly Part[]): Uint8ClampedArray<ArrayBuffer> | undefined {
  const corners = trianglesOf(parts);
  if (corners.length === 0) return undefined;
  const { low, high } = around(corners.map(({ at }) => at));
  const zoom = (THUMBNAIL - 2 * MARGIN) / Math.max(high.x - low.x, high.y - low.y);
  for (const corner of corners) {
    const { x, y, z } = corner.at;
    corner.at = vector(
      THUMBNAIL / 2 + (x - (low.x + high.x) / 2) * zoom,
      THUMBNAIL / 2 - (y - (low.y + high.y) / 2) * zoom,
      z,
    );
  }
  const [pixels, depths] = [
    new Uint8ClampedArray(4 * THUMBNAIL ** 2),
    new Float32Array(THUMBNAIL ** 2).fill(-Infinity),
  ];
  for (let i = 0; i < corners.length; i += 3) fill(pixels, depths, corners.slice(i, i + 3));
  return pixels;
}

/** What a small level is drawn of, without the models and landscapes that take time to make. */
export function partsIn(level: Level, rules: Rules, havok: Havok, views: readonly DrawingView[]): Part[] {
  const geometries = new Geometries(rules);
  const { placed: all } = resolveLevel(level, rules);
  const entities = level.entities.filter(
    (_, index) => geometries.isReady(all[index].values) && !all[index].values.spawner,
  );
  const game = new Game({ havok, rules, geometries, isPreview: true, level: { ...level, entities } });
  const { world } = game;
  const appearances = new Appearances(views);
  const resting = [...mergeTables(views.map(({ restingParts }) => restingParts))];
  const parts = world.entities.all().flatMap((id) => {
    const [position, rotation] = [getVector(world.columns.position, id), getQuaternion(world.columns.rotation, id)];
    const more = resting.flatMap(([name, partsOf]) => (world.has(id, name as ComponentName) ? partsOf(world, id) : []));
    return [...appearances.partsOf(world, id), ...more].map((part) => placed(part, position, rotation));
  });
  game.dispose();
  return parts;
}
