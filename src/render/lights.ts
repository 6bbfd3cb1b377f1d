import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { toTriple } from '../math/vector';
import type { Frame } from './frame';
import { SPOT_FLOATS } from './materials/gouraud';
import type { SceneLights } from './shading/shading';
import { OFF, playerSpot, softness, type Spot } from './spots';

/** Hands the live spotlights to the vertex-lit shader, and to the scene's lights where the preset has those. */
export class Lights {
  /** `uniforms` is what that shader reads. `slots` counts the level's own spots. */
  constructor(
    private readonly uniforms: number[],
    private readonly slots: number,
    private readonly inScene: SceneLights | undefined,
  ) {}

  /** `dawn` is how far the day has broken. */
  update(frame: Frame, spots: readonly Spot[], dawn: number, own = playerSpot(frame)): void {
    const live = [...Array.from({ length: this.slots }, (_, slot) => spots.at(slot) ?? OFF), own];
    for (const [slot, { position, direction, color, angle, range }] of live.entries()) {
      const values = [...toTriple(position), 1 / range, ...toTriple(direction), softness(angle), ...color, 0];
      this.uniforms.splice(slot * SPOT_FLOATS, SPOT_FLOATS, ...values);
    }
    this.inScene?.update(live, dawn, frame.viewpoint.position);
  }

  setCasters(forSun: AbstractMesh[], forSpot: AbstractMesh[]): void {
    this.inScene?.setCasters(forSun, forSpot);
  }
}
