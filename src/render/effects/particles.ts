import { Constants } from '@babylonjs/core/Engines/constants';
import { getQuaternion, getVector } from '../../components/field';
import { rotate } from '../../math/quaternion';
import { lerp } from '../../math/scalar';
import { add, addScaled, fromTriple, UP, vector } from '../../math/vector';
import type { GameEvent } from '../../world/events';
import type { World } from '../../world/world';
import type { Shaders } from '../materials/glsl';
import { colorOf, MOST_PARTICLES, ParticlePool } from './particle-pool';
import { RECIPES, type Kind } from './recipes';
import type { Easel } from '../props/easel';
import { ORDER } from '../order';
import { Sprites } from './sprites';

const VERTEX = `
attribute vec3 position;
attribute vec4 spot;
attribute vec4 smear;
attribute vec4 tint;
uniform mat4 view;
uniform mat4 projection;
varying vec2 vCorner;
varying vec4 vTint;

void main() {
  vec4 centre = view * vec4(spot.xyz, 1.0);
  vec2 along = (mat3(view) * smear.xyz).xy;
  float stretch = length(along);
  along = stretch > 1e-4 ? along / stretch : vec2(1.0, 0.0);
  centre.xy += along * position.x * (spot.w + stretch) + vec2(-along.y, along.x) * position.y * spot.w;
  vCorner = position.xy;
  // One that drifts up to the camera thins out instead of filling the screen.
  vTint = vec4(show(tint.rgb), smear.w) * tint.a * smoothstep(0.8, 3.0, -centre.z);
  gl_Position = projection * centre;
}`;

const FRAGMENT = `
varying vec2 vCorner;
varying vec4 vTint;

void main() {
  gl_FragColor = vTint * smoothstep(1.0, 0.15, dot(vCorner, vCorner));
}`;

/** What answers an event: the kind, how many, and how far under the event's point. */
const ANSWERS: Partial<Record<GameEvent['type'], readonly (readonly [Kind, number, number])[]>> = {
  boost: [
    ['dust', 9, 0.45],
    ['puff', 12, 0.45],
  ],
  impact: [['dust', 5, 0]],
  hit: [
    ['sparks', 7, 0],
    ['dust', 2, 0],
  ],
  latched: [['charge', 24, 0]],
  refilled: [['charge', 20, -0.4]],
  burned: [
    ['embers', 16, 0],
    ['flames', 10, 0],
  ],
  dispensed: [['dust', 8, 0.3]],
  'magnet-on': [['charge', 14, 0]],
  'magnet-fitted': [
    ['charge', 60, 0],
    ['sparks', 30, 0],
  ],
};
/** Steam has to hide things, and fireworks are the reward. */
const UNTHINNED: readonly Kind[] = ['jet', 'fireworks'];
/** A gentler bump than this, in m/s, raises no dust. */
const DUSTY = 2.5;

/** Feeds the pool from emitters and events, and draws it in one call. */
export class Particles {
  readonly pool = new ParticlePool();
  private readonly sprites: Sprites;

  /** `share` thins out what emitters give off. */
  constructor(
    shaders: Shaders,
    private readonly share: number,
  ) {
    const attributes = ['spot', 'smear', 'tint'];
    const material = shaders.make('particles', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', ...attributes],
      uniforms: ['view', 'projection'],
      blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    });
    this.sprites = new Sprites(material, attributes, MOST_PARTICLES, ORDER.particles);
  }

  tick(world: World, dt: number): void {
    const { pool } = this;
    const { emitter, position, rotation, size } = world.columns;
    pool.step(dt);
    for (const id of world.having('emitter')) {
      for (let i = 0; i < emitter.due[id]; i++) {
        if (pool.random.next() > this.share && !UNTHINNED.includes(emitter.effect[id])) continue;
        const turn = getQuaternion(rotation, id);
        const [x, z] = [size.x[id], size.z[id]].map((side) => side * pool.random.between(-0.5, 0.5));
        // Fire starts at the bottom of its volume.
        const y = size.y[id] * pool.random.between(-0.5, emitter.effect[id] === 'flames' ? -0.3 : 0.5);
        pool.emit(emitter.effect[id], add(getVector(position, id), rotate(turn, vector(x, y, z))), 1, rotate(turn, UP));
      }
    }
    for (const event of world.events) {
      if (!('point' in event) || (event.type === 'impact' && event.speed < DUSTY)) continue;
      for (const [kind, count, drop] of ANSWERS[event.type] ?? [])
        pool.emit(kind, addScaled(fromTriple(event.point), UP, -drop), count);
    }
  }

  /** `sinceTick` is the frame's time less the latest tick's, in seconds. */
  draw(sinceTick: number, easel: Easel): void {
    const { pool, sprites } = this;
    for (let i = 0; i < pool.alive; i++) {
      const particle = pool.particles[i];
      const { radius, cover, streak = 0 } = RECIPES[particle.kind];
      if (!easel.sees(particle.position, Math.max(...radius))) continue;
      const { x, y, z } = addScaled(particle.position, particle.velocity, sinceTick);
      const { r, g, b, strength } = colorOf(particle);
      const { velocity } = particle;
      const size = lerp(radius[0], radius[1], particle.age / particle.life);
      sprites.add(
        x,
        y,
        z,
        size,
        velocity.x * streak,
        velocity.y * streak,
        velocity.z * streak,
        cover,
        r,
        g,
        b,
        strength,
      );
    }
    sprites.flush();
  }
}
