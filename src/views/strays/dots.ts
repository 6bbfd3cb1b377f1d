import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Rgb } from '../../render/colors';
import { Constants } from '../../render/constants';
import { makeMesh } from '../../render/geometry/to-mesh';
import { ambientLight, hazeAt, vec3, type Daylight, type Shaders } from '../../render/materials/glsl';
import { ORDER } from '../../render/order';
import { DOT_FLOATS } from './tiers';

const vertex = (daylight: Daylight, [loose, caught]: readonly Rgb[]): string => `
attribute vec4 spot;
uniform mat4 view;
uniform mat4 projection;
uniform float pixelsHigh;
varying vec4 vDot;

void main() {
  gl_Position = viewProjection * vec4(spot.xyz, 1.0);
  vec3 toEye = safeNormalize(-(view * vec4(spot.xyz, 1.0)).xyz * mat3(view));
  vec3 facing = safeNormalize(toEye + vec3(0.0, 0.7, 0.0));
  vec3 light = 0.15 + ${ambientLight(daylight, 'facing')};
  light += ${vec3(daylight.sun)} * max(0.0, 0.15 + 0.6 * dot(facing, ${vec3(daylight.towardSun)}));
  light *= spot.w > 0.0 ? ${vec3(loose)} : ${vec3(caught)};
  gl_PointSize = max(1.0, 0.48 * abs(spot.w) * projection[1][1] * pixelsHigh / gl_Position.w);
  // It is flatter from the side than from above, but never thinner than a pixel.
  float height = max(mix(0.42, 1.0, abs(toEye.y)), 1.1 / gl_PointSize);
  vDot = vec4(show(mix(light, ${vec3(daylight.horizon)}, ${hazeAt(daylight, 'gl_Position.w')})), height);
}`;

const FRAGMENT = `
varying vec4 vDot;

void main() {
  vec2 place = (gl_PointCoord * 2.0 - 1.0) / vec2(1.0, vDot.a);
  place *= place;
  if (dot(place, place) > 1.0) discard;
  gl_FragColor = vec4(vDot.rgb, 1.0);
}`;

/** The farthest strays, as points. It is one draw with no instances, which is what makes it cheap with no GPU. */
export class Dots {
  private readonly mesh: Mesh;
  private buffer: VertexBuffer | undefined;
  private values: Float32Array | undefined;

  /** `colors` are a loose one's and a caught one's. */
  constructor(shaders: Shaders, daylight: Daylight, colors: readonly Rgb[]) {
    const material = shaders.make('stray dots', {
      vertex: vertex(daylight, colors),
      fragment: FRAGMENT,
      attributes: ['spot'],
      uniforms: ['view', 'projection', 'pixelsHigh'],
    });
    const scene = material.getScene();
    material.fillMode = Constants.MATERIAL_PointListDrawMode;
    // Asked as it draws, since a monitor's feed is smaller than the picture.
    material.onBindObservable.add(() =>
      material.getEffect().setFloat('pixelsHigh', scene.getEngine().getRenderHeight()),
    );
    // Babylon draws no mesh that lacks positions.
    this.mesh = makeMesh('stray dots', scene, { position: [[0, 0, 0], 3] }, [0]);
    this.mesh.isUnIndexed = true;
    this.mesh.material = material;
    this.mesh.alphaIndex = ORDER.props;
  }

  show(values: Float32Array, count: number): void {
    const { mesh } = this;
    if (values !== this.values) {
      this.values = values;
      const room = new Float32Array(values.length + DOT_FLOATS);
      this.buffer = new VertexBuffer(mesh.getEngine(), room, 'spot', { updatable: true, size: DOT_FLOATS });
      mesh.setVerticesBuffer(this.buffer);
    }
    mesh.isVisible = count > 0;
    mesh.subMeshes[0].verticesCount = count;
    if (count > 0) this.buffer?.updateDirectly(values.subarray(0, count * DOT_FLOATS), 0);
  }
}
