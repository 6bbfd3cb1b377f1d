import { axesOf, type Viewpoint } from '../../camera/viewpoint';
import { smoothstep } from '../../math/scalar';
import { alongPlane, cross, dot, length, normalize, scale, subtract, type Vector } from '../../math/vector';
import type { Rgb } from '../colors';
import { spread, type TransparentBatch } from './transparent-batch';

/** Soft spots that face one camera. */
export class Glints {
  private readonly axes: ReturnType<typeof axesOf>;

  constructor(
    private readonly transparent: TransparentBatch,
    private readonly viewpoint: Viewpoint,
  ) {
    this.axes = axesOf(viewpoint);
  }

  /** It is drawn out by `smear` each way. `cover` is 0 for pure light and 1 for a tint. */
  add(centre: Vector, radius: number, smear: Vector, color: Rgb, strength: number, cover = 0): void {
    const [right, up, ahead] = this.axes;
    // One that drifts up to the camera thins out instead of filling the screen.
    const thinning = smoothstep(0.8, 3, dot(subtract(centre, this.viewpoint.position), ahead));
    if (thinning === 0) return;
    const seen = alongPlane(smear, ahead);
    const stretch = length(seen);
    const [along, across] = stretch > 1e-4 ? [normalize(seen), normalize(cross(seen, ahead))] : [right, up];
    const corners = spread(
      { centre, u: scale(along, radius + stretch), v: scale(across, radius) },
      strength * thinning,
    );
    this.transparent.addPolygon({ corners, centre, color, cover });
  }
}
