import type { Columns, ComponentName } from '../../ecs/registry';
import { direction, yawOf } from '../../math/heading';
import { nearestFace } from '../../math/quaternion';
import { boundsOf } from '../../math/solid';
import { distance, DOWN, vector } from '../../math/vector';
import { Constants } from '../constants';
import type { Frame } from '../frame';
import type { Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import { Sprites } from './sprites';

const VERTEX = `
attribute vec3 position;
attribute vec4 spot;
attribute vec4 ground;
attribute vec4 shape;
varying vec3 vBlob;

void main() {
  // Trimmed to what it lies on, so that it never hangs over a ledge.
  vec2 corner = min(max(spot.xz + position.xy * spot.w * 1.3, ground.xy), ground.zw);
  vec2 offset = (corner - spot.xz) / spot.w;
  vBlob = vec3(dot(offset, shape.xy), dot(offset, vec2(shape.y, -shape.x)), shape.z);
  gl_Position = viewProjection * vec4(corner.x, spot.y, corner.y, 1.0);
}`;

const FRAGMENT = `
varying vec3 vBlob;

void main() {
  vec2 squared = vBlob.xy * vBlob.xy;
  gl_FragColor = vec4(0.02, 0.015, 0.03, vBlob.z * (1.0 - smoothstep(0.25, 1.0, length(squared))));
}`;

const MOST_BLOBS = 48;
// In metres.
const LONGEST_DROP = 12;
const FARTHEST = 30;
/** A floor wider than this probably goes on into the next box. */
const OPEN_FLOOR = 6;

/** A soft patch straight under the player and nearby things, which shows in the shade how high they are. */
export class BlobShadows {
  private readonly sprites: Sprites;

  constructor(
    shaders: Shaders,
    private readonly darkness: number,
    /** The components that get one, besides the player. */
    private readonly under: readonly ComponentName[],
  ) {
    const attributes = ['spot', 'ground', 'shape'];
    const source = {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', ...attributes],
      blend: Constants.ALPHA_COMBINE,
    };
    this.sprites = new Sprites(shaders.make('blob shadows', source), attributes, 2 * MOST_BLOBS, ORDER.blobs);
  }

  /** Adds one to the next draw, under something that stands on open ground. */
  addUnder(
    id: number,
    { position, velocity, size }: Columns<'position' | 'velocity' | 'size'>,
    sinceTick: number,
    scale: number,
  ): void {
    const x = position.x[id] + velocity.x[id] * sinceTick;
    const y = position.y[id] - size.y[id] / 2 + 0.02;
    const z = position.z[id] + velocity.z[id] * sinceTick;
    const radius = (size.x[id] + size.z[id]) * 0.34 * scale;
    this.sprites.add(x, y, z, radius, x - radius, z - radius, x + radius, z + radius, 0, 1, this.darkness, 0);
  }

  draw({ world, poses, viewpoint, eyesOf }: Frame): void {
    const { size } = world.columns;
    const isNear = (id: number): boolean =>
      !world.has(id, 'player') && distance(poses.position(id), viewpoint.position) < FARTHEST;
    const others = this.under.flatMap((name) => world.having(name).filter(isNear));
    for (const id of [...world.having('player'), ...others].slice(0, MOST_BLOBS)) {
      const centre = poses.position(id);
      const hit = world.solids.cast(centre, DOWN, LONGEST_DROP, 0, (other) => world.solids.blocks(other, id));
      // Machines that stand in one place would pile their shadows up.
      const isShared = world.has(id, 'player') && !world.isLive(id) && world.columns.player.inside[id].length > 0;
      if (!hit || id === eyesOf || isShared) continue;
      const { low, high } = boundsOf(world.solids.outline(hit.id));
      const spill = Math.min(high.x - low.x, high.z - low.z) > OPEN_FLOOR ? 1 : 0;
      // The ray met the ground where the latest tick has it, and a moving floor is drawn a little behind that.
      const lag = poses.position(hit.id).y - world.columns.position.y[hit.id];
      const along = direction(yawOf(nearestFace(poses.rotation(id), vector(0, 0, 1))));
      const radius = (size.x[id] + size.z[id]) * 0.39;
      const strength = this.darkness / (1 + 0.25 * hit.distance);
      const [x, y, z] = [centre.x, centre.y - hit.distance + lag + 0.03, centre.z];
      this.sprites.add(
        x,
        y,
        z,
        radius,
        low.x - spill,
        low.z - spill,
        high.x + spill,
        high.z + spill,
        along.x,
        along.z,
        strength,
        0,
      );
    }
    this.sprites.flush();
  }
}
