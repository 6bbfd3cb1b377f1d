import { RingBatch } from '../../render/effects/rings';
import type { Frame } from '../../render/frame';
import type { Layer, LayerContext } from '../../render/layer';
import type { World } from '../../world/world';
import { gateJustPassed } from './course';
import { beaconOf, FADE, gateRings } from './gate-rings';

/** Draws the course: its next few gates, and a beacon that shows through buildings. */
export class GateLayer implements Layer {
  private readonly rings: RingBatch;
  private readonly beacons: RingBatch;
  private time = 0;
  private sincePassed = FADE;

  constructor({ shaders }: LayerContext) {
    this.rings = new RingBatch(shaders);
    this.beacons = new RingBatch(shaders, true);
  }

  tick(world: World, dt: number): void {
    this.time += dt;
    this.sincePassed = gateJustPassed(world) === undefined ? this.sincePassed + dt : 0;
  }

  rewind(_world: World, seconds: number): void {
    this.time = Math.max(0, this.time - seconds);
    this.forget();
  }

  forget(): void {
    this.sincePassed = FADE;
  }

  draw({ world, viewpoint }: Frame): void {
    for (const ring of gateRings(world, this.time, this.sincePassed)) this.rings.add(ring);
    const beacon = beaconOf(world, viewpoint);
    if (beacon && world.outcome === 'playing') this.beacons.add(beacon);
    this.rings.flush();
    this.beacons.flush();
  }
}
