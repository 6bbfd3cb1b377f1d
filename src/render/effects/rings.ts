import { rotate, type Quaternion } from '../../math/quaternion';
import { toTriple, vector, type Vector } from '../../math/vector';
import type { Rgb } from '../colors';
import { Constants } from '../constants';
import type { Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import { Sprites } from './sprites';

// The quad is larger than the ring, whose radius is 1, to leave room for its halo and chevrons.
const VERTEX = `
attribute vec3 position;
attribute vec4 spot;
attribute vec4 across;
attribute vec4 upward;
attribute vec4 tint;
varying vec2 vPlace;
varying vec2 vStyle;
varying vec4 vTint;

void main() {
  vec2 corner = position.xy * 1.5;
  // It turns with the chevrons, which are an eighth of a turn apart.
  float turn = 0.785398 * upward.w;
  vPlace = corner * cos(turn) + vec2(-corner.y, corner.x) * sin(turn);
  vStyle = vec2(spot.w, across.w);
  vTint = vec4(show(tint.rgb), tint.a);
  gl_Position = viewProjection * vec4(spot.xyz + across.xyz * corner.x + upward.xyz * corner.y, 1.0);
#ifdef ON_TOP
  gl_Position.z = -0.999 * gl_Position.w;
#endif
}`;

const FRAGMENT = `
varying vec2 vPlace;
varying vec2 vStyle;
varying vec4 vTint;
// The way to a chevron.
const vec2 SPOKE = vec2(0.92388, 0.38268);

void main() {
  float radius = length(vPlace);
  float pixel = fwidth(radius);
  float off = abs(radius - 1.0);
  // Never thinner than a pixel or two, however far off.
  float width = max(vStyle.x, 1.2 * pixel);
  float ring = 1.0 - safeSmoothstep(width - 0.5 * pixel, width + 0.5 * pixel, off);
  // Its fourth power is near enough an exponential, which with no GPU costs several times as much.
  float fall = width / (width + 0.11 * off);
  fall *= fall;
  float halo = 0.55 * fall * fall * (1.0 - smoothstep(1.1, 1.5, radius));
#ifdef LINEAR_TARGET
  // Faint light counts for far more before tone mapping than after.
  halo *= halo;
#endif

  // Eight chevrons point in at the ring. Mirroring three times lays them all on one.
  vec2 folded = abs(vPlace);
  folded = vec2(max(folded.x, folded.y), min(folded.x, folded.y));
  float aside = abs(folded.y * SPOKE.x - folded.x * SPOKE.y);
  float edge = max(abs(dot(folded, SPOKE) - 1.2 - 0.75 * aside) - 0.055, aside - 0.17);
  float chevron = vStyle.y * (1.0 - safeSmoothstep(-0.5 * pixel, 0.5 * pixel, edge));

  float solid = max(ring, chevron);
  // A dark keyline and a white-hot core keep a ring apart from lights of the same colour.
  float keyline = vStyle.y * (1.0 - safeSmoothstep(1.5 * pixel, 2.5 * pixel, min(off - width, edge)));
  vec3 light = vTint.rgb + vStyle.y * 0.55 * vTint.r * (1.0 - safeSmoothstep(0.0, 0.7 * width, off));
  gl_FragColor = vec4(light * max(solid, halo * (1.0 - keyline)), max(solid, 0.7 * keyline)) * vTint.a;
}`;

const MOST_RINGS = 64;

/** A ring that faces its own +Z. */
export interface Ring {
  centre: Vector;
  rotation: Quaternion;
  /** Across and up, in metres. */
  radii: readonly [number, number];
  /** Half the line's width, as a share of the radius. */
  weight: number;
  color: Rgb;
  strength: number;
  /** How far its chevrons have gone round, in chevrons. Without it there are none. */
  chevrons?: number;
}

/** Rings of light, all in one draw. */
export class RingBatch {
  private readonly sprites: Sprites;

  /** Those `onTop` show through everything. */
  constructor(shaders: Shaders, onTop = false) {
    const attributes = ['spot', 'across', 'upward', 'tint'];
    const material = shaders.make('rings', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', ...attributes],
      defines: onTop ? ['ON_TOP'] : [],
      blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    });
    material.zOffset = onTop ? 0 : -2;
    this.sprites = new Sprites(material, attributes, MOST_RINGS, ORDER.haze);
  }

  add({ centre, rotation, radii, weight, color, strength, chevrons }: Ring): void {
    const [across, up] = [vector(radii[0], 0, 0), vector(0, radii[1], 0)].map((arm) => toTriple(rotate(rotation, arm)));
    const [shown, turned] = chevrons === undefined ? [0, 0] : [1, chevrons % 1];
    this.sprites.add(...toTriple(centre), weight, ...across, shown, ...up, turned, ...color, strength);
  }

  flush(): void {
    this.sprites.flush();
  }
}
