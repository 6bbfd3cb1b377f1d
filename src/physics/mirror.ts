import { getQuaternion, setQuaternion } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { unit } from '../math/quaternion';
import type { DirectCalls } from './direct';
import type { Havok } from './havok';
import { readPose } from './poses';

/** In the body buffer, the 4-byte word after a pose that holds a body's flags, and the flag that says it is awake. */
const FLAGS = 21;
const AWAKE = 8;
/** Where the parts of a body's state lie among its numbers. */
const [POSITION, VELOCITY, SPIN, ROTATION, STATE] = [0, 3, 6, 9, 13];

const MIRRORED = ['position', 'rotation', 'velocity', 'spin'] as const;

type Vectors = Columns<'position'>['position'];

/**
 * Keeps the arrays and Havok's dynamic bodies alike. It remembers what they last agreed on, so a difference from that is
 * something that a system wrote. A body that stays asleep cannot change, so Havok is asked about it only once.
 */
export class Mirror {
  /** By id. */
  private readonly bodies: bigint[] = [];
  private readonly words: number[] = [];
  private agreed = new Float64Array(0);
  private readAsleep = new Uint8Array(0);

  constructor(
    private readonly havok: Havok,
    private readonly direct: DirectCalls,
    private readonly columns: Columns<'position' | 'rotation' | 'velocity' | 'spin'>,
  ) {}

  /** Takes a body that has the arrays' pose. `offset` is where it lies in the body buffer, in bytes. */
  add(id: number, body: bigint, offset: number): void {
    if (id >= this.readAsleep.length) {
      const [agreed, readAsleep] = [this.agreed, this.readAsleep];
      (this.agreed = new Float64Array(2 * (id + 1) * STATE)).set(agreed);
      (this.readAsleep = new Uint8Array(2 * (id + 1))).set(readAsleep);
    }
    this.bodies[id] = body;
    this.words[id] = offset >> 2;
    this.direct.pushMotion(body, id);
    this.changed(id);
  }

  /** Hands Havok whatever has been written to a body, and wakes it. */
  push(id: number): void {
    const { position, rotation, velocity, spin } = this.columns;
    const at = id * STATE;
    const isTurned = this.differs(rotation, id, at + ROTATION) || rotation.w[id] !== this.agreed[at + ROTATION + 3];
    const isMoved = this.differs(position, id, at + POSITION);
    if (!isTurned && !isMoved && !this.differs(velocity, id, at + VELOCITY) && !this.differs(spin, id, at + SPIN))
      return;
    this.checkFinite(id);
    if (isTurned) {
      setQuaternion(rotation, id, unit(getQuaternion(rotation, id)));
      this.direct.setPose(this.bodies[id], id);
    } else if (isMoved) this.direct.setPosition(this.bodies[id], id);
    this.direct.pushMotion(this.bodies[id], id);
    this.changed(id);
  }

  /** Call after changing a body's motion in Havok. A save holds only the arrays, and may be made before the next step. */
  pullMotion(id: number): void {
    this.direct.pullMotion(this.bodies[id], id);
    this.changed(id);
  }

  pull(ids: Ids): void {
    const { columns, direct, bodies, words, readAsleep } = this;
    const buffer = direct.bodyBuffer() >> 2;
    const { HEAPF32: floats, HEAPU32: integers } = this.havok;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const at = buffer + words[id];
      const isAsleep = (integers[at + FLAGS] & AWAKE) === 0;
      if (isAsleep && readAsleep[id]) continue;
      readPose(floats, at, columns, id);
      direct.pullMotion(bodies[id], id);
      this.remember(id);
      readAsleep[id] = Number(isAsleep);
    }
  }

  private changed(id: number): void {
    this.remember(id);
    this.readAsleep[id] = 0;
  }

  private differs({ x, y, z }: Vectors, id: number, at: number): boolean {
    const { agreed } = this;
    return x[id] !== agreed[at] || y[id] !== agreed[at + 1] || z[id] !== agreed[at + 2];
  }

  private remember(id: number): void {
    const { position, rotation, velocity, spin } = this.columns;
    const at = id * STATE;
    this.keep(position, id, at + POSITION);
    this.keep(velocity, id, at + VELOCITY);
    this.keep(spin, id, at + SPIN);
    this.keep(rotation, id, at + ROTATION);
    this.agreed[at + ROTATION + 3] = rotation.w[id];
  }

  private keep({ x, y, z }: Vectors, id: number, at: number): void {
    const { agreed } = this;
    agreed[at] = x[id];
    agreed[at + 1] = y[id];
    agreed[at + 2] = z[id];
  }

  /** One such number would spread to every body that this one touches. */
  private checkFinite(id: number): void {
    for (const name of MIRRORED) {
      const { x, y, z } = this.columns[name];
      if (!Number.isFinite(x[id] + y[id] + z[id]))
        throw new RangeError(`A system set the ${name} of entity ${id} to [${x[id]}, ${y[id]}, ${z[id]}].`);
    }
  }
}
