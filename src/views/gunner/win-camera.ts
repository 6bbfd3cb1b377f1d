import { CameraCollider } from '../../camera/collision';
import type { CameraContext, CameraOverride, ShotRequest } from '../../camera/view';
import type { Shot, Viewpoint } from '../../camera/viewpoint';
import { direction } from '../../math/heading';
import { moveToward, smoothstep } from '../../math/scalar';
import { addScaled } from '../../math/vector';

const SECONDS = 1.6;
/** Where the camera ends, from the eye: metres away, and degrees to one side of straight behind and above level. */
const [ARM, ASIDE, ABOVE] = [6, 14, 12];
/** Degrees that it tips down, which keeps the gunner above the won screen's card. */
const DIP = 12;

/** Draws back out of a gunner's head after a win. It wins by walking up to something, which then fills its view. */
export class WinCamera implements CameraOverride {
  readonly active = false;
  /** From 0, the gunner's own view, to 1. Undefined until the first frame after a cut. */
  private progress: number | undefined;
  /** Metres from the eye. With a wall just behind, the camera stays in the head, which must then not be drawn. */
  private arm = 0;

  constructor(private readonly context: CameraContext) {}

  get share(): number {
    return this.arm / ARM;
  }

  cut(): void {
    this.progress = undefined;
  }

  apply(player: number, { viewpoint: own, lens }: Shot, { dt, springy }: ShotRequest): Viewpoint {
    const { world, obstacles } = this.context;
    if (world.outcome !== 'won' || !world.has(player, 'gun') || !world.has(player, 'upright')) {
      this.progress = this.arm = 0;
      return own;
    }
    this.progress = springy ? moveToward(this.progress ?? 1, 1, dt / SECONDS) : 1;
    const share = smoothstep(0, 1, this.progress);
    const back = direction(own.yaw + 180 + ASIDE, ABOVE);
    this.arm = new CameraCollider(lens, obstacles.walls, obstacles.slight).extend(own.position, back, ARM * share);
    return { position: addScaled(own.position, back, this.arm), yaw: own.yaw, pitch: own.pitch - DIP * share };
  }
}
