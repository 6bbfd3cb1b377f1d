import { getQuaternion, getVector } from '../ecs/field';
import { peekVector } from '../ecs/peek';
import type { Columns, Ids } from '../ecs/registry';
import { inverse, multiply, rotate, type Quaternion } from '../math/quaternion';
import { add, subtract, vector, ZERO, type Vector } from '../math/vector';

/** Numbers kept of an entity: its position, its rotation, and the round in which it was marked. */
const [ROTATION, ROUND, STRIDE] = [3, 7, 8];

/** Where entities stood when they were marked, and so how they have moved since. An unmarked one has not moved. */
export class MarkedPoses {
  private marks = new Float64Array(0);
  private round = 1;

  constructor(private readonly columns: Columns<'position' | 'rotation'>) {}

  clear(): void {
    this.round++;
  }

  mark(id: number): void {
    const at = id * STRIDE;
    if (at >= this.marks.length) {
      const old = this.marks;
      (this.marks = new Float64Array(2 * (at + STRIDE))).set(old);
    }
    const { marks } = this;
    const { position, rotation } = this.columns;
    marks[at] = position.x[id];
    marks[at + 1] = position.y[id];
    marks[at + 2] = position.z[id];
    marks[at + ROTATION] = rotation.x[id];
    marks[at + ROTATION + 1] = rotation.y[id];
    marks[at + ROTATION + 2] = rotation.z[id];
    marks[at + ROTATION + 3] = rotation.w[id];
    marks[at + ROUND] = this.round;
  }

  markAll(ids: Ids): void {
    for (let i = 0; i < ids.length; i++) this.mark(ids[i]);
  }

  forget(id: number): void {
    if (this.has(id)) this.marks[id * STRIDE + ROUND] = 0;
  }

  has(id: number): boolean {
    return id * STRIDE < this.marks.length && this.marks[id * STRIDE + ROUND] === this.round;
  }

  hasMoved(id: number): boolean {
    return this.distance(id) !== 0 || this.hasTurned(id);
  }

  hasTurned(id: number): boolean {
    const { marks } = this;
    const { x, y, z, w } = this.columns.rotation;
    const at = id * STRIDE + ROTATION;
    return (
      this.has(id) &&
      (x[id] !== marks[at] || y[id] !== marks[at + 1] || z[id] !== marks[at + 2] || w[id] !== marks[at + 3])
    );
  }

  /** How far its position has moved, in metres. */
  distance(id: number): number {
    if (!this.has(id)) return 0;
    const { marks } = this;
    const { position } = this.columns;
    const at = id * STRIDE;
    const x = position.x[id] - marks[at], y = position.y[id] - marks[at + 1], z = position.z[id] - marks[at + 2]; // prettier-ignore
    return Math.sqrt(x * x + y * y + z * z);
  }

  position(id: number): Vector {
    const at = id * STRIDE;
    const { marks } = this;
    return this.has(id) ? vector(marks[at], marks[at + 1], marks[at + 2]) : getVector(this.columns.position, id);
  }

  rotation(id: number): Quaternion {
    const at = id * STRIDE + ROTATION;
    const { marks } = this;
    if (!this.has(id)) return getQuaternion(this.columns.rotation, id);
    return { x: marks[at], y: marks[at + 1], z: marks[at + 2], w: marks[at + 3] };
  }

  /** The rotation that it has made, in world axes. */
  turn(id: number): Quaternion {
    return multiply(getQuaternion(this.columns.rotation, id), inverse(this.rotation(id)));
  }

  /** How far the point of it that was at `point` has moved. Without one, how far its position has. */
  travel(id: number, point?: Vector): Vector {
    if (!this.hasMoved(id)) return ZERO;
    const from = this.position(id);
    const shift = subtract(peekVector(this.columns.position, id), from);
    if (!point || !this.hasTurned(id)) return shift;
    const arm = subtract(point, from);
    return add(shift, subtract(rotate(this.turn(id), arm), arm));
  }
}
