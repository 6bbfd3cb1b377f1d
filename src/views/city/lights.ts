import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Glint, Sign } from '../../generators/city/city';
import { direction } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { addScaled, fromTriple, toTriple, UP } from '../../math/vector';
import { linear } from '../../render/colors';
import { Constants } from '../../render/constants';
import { makeMesh } from '../../render/geometry/to-mesh';
import type { LayerContext } from '../../render/layer';
import { Atlas } from '../../render/materials/atlas';
import { hazeAt } from '../../render/materials/glsl';
import { ORDER } from '../../render/order';
import { CITY_DETAIL } from './detail';
import { placed, type InstanceTransform } from './geometry';
import { darkness } from './material';

const glintVertex = (context: LayerContext): string => `
attribute vec3 position;
attribute vec4 color;
attribute vec3 travel;
attribute vec2 timing;
uniform mat4 projection;
uniform float pixelsHigh;
uniform float time;
varying vec3 vLight;

void main() {
  gl_Position = viewProjection * vec4(position + travel * fract(time * timing.x + timing.y), 1.0);
  float depth = gl_Position.w;
  float pixels = 0.5 * color.a * projection[1][1] * pixelsHigh / depth;
  gl_PointSize = max(2.5, min(pixels, pixelsHigh / 14.0));
  // Traffic is not solid, so it is gone before the player gets there.
  float least = timing.x > 0.0 ? 40.0 : 8.0;
  float reach = ${CITY_DETAIL[context.preset.quality].glints.toFixed(1)};
  float shown = safeSmoothstep(least, 2.0 * least, depth) * (1.0 - safeSmoothstep(0.7 * reach, reach, depth));
  vLight = color.rgb * shown * min(1.0, pixels / 2.5) * ${darkness(context)} * (1.0 - ${hazeAt(context.daylight, 'depth')});
  if (shown == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}`;

const GLINT_FRAGMENT = `
varying vec3 vLight;

void main() {
  vec2 place = gl_PointCoord * 2.0 - 1.0;
  float halo = max(0.0, 1.0 - dot(place, place));
  halo *= halo;
#ifdef LINEAR_TARGET
  halo *= halo * 1.8;
#endif
  gl_FragColor = vec4(vLight * halo, 1.0);
}`;

/** The haloes of lamps, and the lights of traffic: points, in one draw. Set `time` on the material to move them. */
export function makeGlints(
  context: LayerContext,
  glints: readonly Glint[],
  placing: InstanceTransform,
): ShaderMaterial {
  const material = context.shaders.make('city glints', {
    vertex: glintVertex(context),
    fragment: GLINT_FRAGMENT,
    attributes: ['position', 'color', 'travel', 'timing'],
    uniforms: ['projection', 'pixelsHigh', 'time'],
    blend: Constants.ALPHA_ADD,
  });
  material.fillMode = Constants.MATERIAL_PointListDrawMode;
  material.onBindObservable.add(() =>
    material.getEffect().setFloat('pixelsHigh', context.scene.getEngine().getRenderHeight()),
  );
  const attributes = {
    position: [glints.flatMap(({ at }) => toTriple(placed(placing, fromTriple(at)))), 3],
    color: [glints.flatMap(({ color, size }) => [...linear(color), size]), 4],
    travel: [
      glints.flatMap(({ trip }) => toTriple(rotate(placing.rotation, fromTriple(trip?.travel ?? [0, 0, 0])))),
      3,
    ],
    timing: [glints.flatMap(({ trip }) => (trip ? [1 / trip.seconds, trip.phase] : [0, 0])), 2],
  } as const;
  const mesh = makeMesh('city glints', context.scene, attributes, [...glints.keys()]);
  mesh.material = material;
  mesh.alphaIndex = ORDER.haze;
  return material;
}

const signVertex = ({ daylight }: LayerContext): string => `
attribute vec3 position;
attribute vec2 uv;
attribute vec4 color;
varying vec4 vInk;
varying vec2 vUv;

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  vInk = vec4(show(color.rgb), 1.0 - ${hazeAt(daylight, 'gl_Position.w')});
  vUv = uv;
}`;

const SIGN_FRAGMENT = `
varying vec4 vInk;
varying vec2 vUv;
uniform sampler2D letters;

void main() {
  gl_FragColor = vec4(vInk.rgb, vInk.a * texture2D(letters, vUv).r);
}`;

/** In pixels. A city has more lettering than the level's own atlas could hold. */
const SIGN_LINE = 60;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** All of a city's lettering, in one draw. */
export function makeSigns(context: LayerContext, signs: readonly Sign[], placing: InstanceTransform): Mesh {
  const [positions, uvs, colors, indices]: number[][] = [[], [], [], []];
  const atlas = new Atlas(context.scene, SIGN_LINE);
  for (const { text, color, centre, yaw, width, height } of signs) {
    const glyphs = atlas.typeset(text);
    if (!glyphs) continue;
    const tall = Math.min(height, width / glyphs.aspect);
    indices.push(...[0, 1, 2, 2, 3, 0].map((corner) => corner + positions.length / 3));
    for (const [u, v] of CORNERS) {
      const beside = addScaled(fromTriple(centre), direction(yaw + 90), (u - 0.5) * tall * glyphs.aspect);
      positions.push(...toTriple(placed(placing, addScaled(beside, UP, (v - 0.5) * tall))));
      uvs.push(glyphs.u[u], glyphs.v[v]);
      colors.push(...linear(color, 2).map((channel) => channel + 0.1), 1);
    }
  }
  const material = context.shaders.make('city signs', {
    vertex: signVertex(context),
    fragment: SIGN_FRAGMENT,
    attributes: ['position', 'uv', 'color'],
    samplers: ['letters'],
    blend: Constants.ALPHA_COMBINE,
  });
  atlas.upload();
  material.setTexture('letters', atlas.texture);
  material.zOffset = -2;
  const attributes = { position: [positions, 3], uv: [uvs, 2], color: [colors, 4] } as const;
  const mesh = makeMesh('city signs', context.scene, attributes, indices);
  mesh.material = material;
  mesh.alphaIndex = ORDER.blobs;
  return mesh;
}
