import '@babylonjs/core/Materials/Textures/baseTexture.polynomial';
import { RawCubeTexture } from '@babylonjs/core/Materials/Textures/rawCubeTexture';
import { CubeMapToSphericalPolynomialTools } from '@babylonjs/core/Misc/HighDynamicRange/cubemapToSphericalPolynomial';
import type { Scene } from '@babylonjs/core/scene';
import { clamp, smoothstep } from '../../math/scalar';
import { normalize, vector, type Vector } from '../../math/vector';
import { dim, mixRgb, type Rgb } from '../colors';
import { Constants } from '../constants';
import type { Daylight } from './glsl';

const SIZE = 32;
/** The brightest light that the cube map's bytes can hold. */
const RANGE = 4;

/** Each face's direction for a texel at (s, t), in WebGL's order. */
const FACES: readonly ((s: number, t: number) => Vector)[] = [
  (s, t) => vector(1, -t, -s),
  (s, t) => vector(-1, -t, s),
  (s, t) => vector(s, 1, t),
  (s, t) => vector(s, -1, -t),
  (s, t) => vector(s, -t, 1),
  (s, t) => vector(-s, -t, -1),
];

/** The ambient gradient, with a ring of bright windows and a dark skirting for metal to reflect. */
function radiance({ above, below }: Daylight, { x, y, z }: Vector): Rgb {
  const panes = smoothstep(0.1, 0.5, Math.sin(5 * Math.atan2(x, z)));
  const band = smoothstep(0.12, 0.22, y) * (1 - smoothstep(0.5, 0.62, y));
  const skirting = 1 - 0.45 * (1 - smoothstep(0, 0.25, Math.abs(y + 0.08)));
  return dim(mixRgb(below, above, smoothstep(-0.6, 0.6, y)), 0.88 * skirting + 2.2 * panes * band);
}

/** What PBR surfaces reflect, and are lit by in the shade. */
export function makeEnvironment(scene: Scene, daylight: Daylight): RawCubeTexture {
  const faces = FACES.map((toward) => {
    const bytes = new Uint8Array(SIZE * SIZE * 4);
    for (let texel = 0; texel < SIZE * SIZE; texel++) {
      const [s, t] = [texel % SIZE, Math.floor(texel / SIZE)].map((along) => (2 * (along + 0.5)) / SIZE - 1);
      const light = radiance(daylight, normalize(toward(s, t)));
      bytes.set([...light.map((channel) => 255 * clamp(channel / RANGE, 0, 1) ** (1 / 2.2)), 255], texel * 4);
    }
    return bytes;
  });
  const [format, type] = [Constants.TEXTUREFORMAT_RGBA, Constants.TEXTURETYPE_UNSIGNED_BYTE];
  const cube = new RawCubeTexture(
    scene,
    faces,
    SIZE,
    format,
    type,
    true,
    false,
    Constants.TEXTURE_TRILINEAR_SAMPLINGMODE,
  );
  const [right, left, up, down, front, back] = faces;
  const info = { right, left, up, down, front, back, size: SIZE, format, type, gammaSpace: true };
  cube.sphericalPolynomial = CubeMapToSphericalPolynomialTools.ConvertCubeMapToSphericalPolynomial(info);
  cube.gammaSpace = true;
  cube.coordinatesMode = Constants.TEXTURE_CUBIC_MODE;
  cube.lodGenerationScale = 0.9;
  scene.environmentIntensity = RANGE;
  return cube;
}
