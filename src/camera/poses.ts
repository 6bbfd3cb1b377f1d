import { getQuaternion, getVector } from '../ecs/field';
import { blend, type Quaternion } from '../math/quaternion';
import { mix, type Vector } from '../math/vector';
import type { Selection } from '../world/selection';
import type { World } from '../world/world';

/** Position, rotation, and the serial number that they belong to. */
const STRIDE = 8;

/** Where moving things are between two ticks, so that any frame rate looks smooth. */
export class Poses {
  /** How far the frame is from the tick before to the latest one, 0 to 1. */
  alpha = 1;
  /** The ticks that `alpha` covers. While rewinding, the tick before is a later one, and this is negative. */
  span = 1;
  private before = new Float64Array(0);
  private readonly moving: readonly Selection[];

  constructor(private readonly world: World) {
    const { entities } = world;
    // A crowd is too large to copy each tick. Its members with no renderable are placed by their velocity instead.
    this.moving = [
      entities.select(['velocity'], ['crowd']),
      entities.select(['crowd', 'renderable']),
      entities.select(['attached']),
    ];
  }

  /** Call just before each tick. */
  remember(): void {
    for (let i = 0; i < this.moving.length; i++) {
      const select = this.moving[i];
      const ids = select();
      for (let i = 0; i < ids.length; i++) this.keep(ids[i]);
    }
  }

  /** Call when serial numbers may be given out again, as after a rewind. */
  forget(): void {
    this.before.fill(0);
    this.span = 1;
  }

  /** The frame's time less the latest tick's, in ticks. It is above zero only while rewinding. */
  get sinceTick(): number {
    return (this.alpha - 1) * this.span;
  }

  position(id: number): Vector {
    const now = getVector(this.world.columns.position, id);
    const { before } = this;
    const at = id * STRIDE;
    return this.knows(id) ? mix({ x: before[at], y: before[at + 1], z: before[at + 2] }, now, this.alpha) : now;
  }

  rotation(id: number): Quaternion {
    const now = getQuaternion(this.world.columns.rotation, id);
    if (!this.knows(id)) return now;
    const { before } = this;
    const at = id * STRIDE + 3;
    return blend({ x: before[at], y: before[at + 1], z: before[at + 2], w: before[at + 3] }, now, this.alpha);
  }

  private keep(id: number): void {
    const { position, rotation } = this.world.columns;
    const at = id * STRIDE;
    if (at >= this.before.length) {
      const grown = new Float64Array(2 * (at + STRIDE));
      grown.set(this.before);
      this.before = grown;
    }
    const { before } = this;
    before[at] = position.x[id];
    before[at + 1] = position.y[id];
    before[at + 2] = position.z[id];
    before[at + 3] = rotation.x[id];
    before[at + 4] = rotation.y[id];
    before[at + 5] = rotation.z[id];
    before[at + 6] = rotation.w[id];
    before[at + 7] = this.world.serialOf(id);
  }

  /** False for what was spawned in the latest tick, even under a reused id. */
  private knows(id: number): boolean {
    return this.before[id * STRIDE + 7] === this.world.serialOf(id);
  }
}
