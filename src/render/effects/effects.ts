import type { Scene } from '@babylonjs/core/scene';
import type { ComponentName } from '../../ecs/registry';
import type { Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Frame } from '../frame';
import type { Daylight, Shaders } from '../materials/glsl';
import type { Preset } from '../presets';
import type { Easel } from '../props/easel';
import { lightWorn, litSpots } from '../spots';
import { BlobShadows } from './blob-shadows';
import { ColliderView } from './collider-view';
import { drawCones } from './cones';
import { Glass } from './glass';
import { Goggles } from './goggles';
import { Haze } from './haze';
import { Particles } from './particles';
import { drawHoles, drawTracers } from './shots';
import { veilMaterial, type Mask } from './veil-shader';
import { Veils } from './veils';

/** All that is blended over the solid picture. */
export class Effects {
  readonly blobs: BlobShadows;
  private readonly haze: Haze;
  readonly veils: Veils;
  private readonly glass: Glass;
  private readonly particles: Particles;
  private readonly goggles: Goggles;
  private readonly colliders: ColliderView;

  constructor(scene: Scene, shaders: Shaders, preset: Preset, daylight: Daylight, world: World) {
    this.haze = new Haze(shaders, daylight, preset.sunbeams ? world : undefined);
    this.blobs = new BlobShadows(shaders, preset.post ? 0.7 : 0.55);
    const has = (...names: ComponentName[]): boolean => names.some((name) => world.having(name).length > 0);
    const masks = [has('gun', 'decal') ? 'hole' : [], has('pane', 'breakable') ? 'glass' : []].flat() as Mask[];
    this.veils = new Veils(scene, masks, (some) => veilMaterial(shaders, daylight, some));
    this.glass = new Glass(daylight);
    this.particles = new Particles(preset.particles);
    this.goggles = new Goggles(shaders, preset.post !== undefined);
    this.colliders = new ColliderView(scene);
  }

  /** Where fireworks burst during the latest tick. */
  get bursts(): readonly Vector[] {
    return this.particles.pool.bursts;
  }

  forget(): void {
    this.particles.pool.alive = 0;
    this.glass.forget();
  }

  tick(world: World, dt: number): void {
    this.particles.tick(world, dt);
    this.glass.tick(world, dt);
  }

  draw(frame: Frame, easel: Easel, sinceTick: number): void {
    const { veils } = this;
    this.haze.draw(litSpots(frame), easel);
    this.blobs.draw(frame);
    drawHoles(frame, easel, veils);
    this.glass.draw(frame, easel, veils);
    drawCones(frame, easel, veils, frame.eyesOf);
    drawTracers(frame, veils);
    this.particles.draw(frame, easel, veils, sinceTick);
    veils.flush(frame.viewpoint.position);
    this.goggles.draw(lightWorn(frame.world) === 'night-vision' && frame.eyesOf === frame.world.having('player').at(0));
    this.colliders.draw(frame);
  }
}
