import { getQuaternion, setQuaternion } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { unit } from '../math/quaternion';
import type { DirectCalls } from './direct';
import type { Havok } from './havok';
import { motionAt, readMotion } from './motions';
import { readPose } from './poses';

/** In the body buffer, the 4-byte word after a pose that holds a body's flags, and the flag that says it is awake. */
const FLAGS = 21;
const AWAKE = 8;
/** Numbers in a body's state: position, rotation, velocity, spin and mass. */
const [MASS, STATE] = [13, 14];

const MIRRORED = ['position', 'rotation', 'velocity', 'spin'] as const;

export interface Marks {
  mark(id: number): void;
}

/**
 * Keeps the arrays and Havok's dynamic bodies alike. It remembers what they last agreed on, so a difference from that is
 * something that a system wrote. A body that stays asleep cannot change, so Havok is asked about it only once.
 */
export class Mirror {
  /** How many bodies the last `pull` found to have moved. */
  movedCount = 0;
  /** By id. */
  private readonly bodies: bigint[] = [];
  private readonly words: number[] = [];
  /** The address of Havok's world. */
  private readonly world: number;
  private agreed = new Float64Array(0);
  private readAsleep = new Uint8Array(0);

  constructor(
    private readonly havok: Havok,
    private readonly direct: DirectCalls,
    private readonly columns: Columns<'position' | 'rotation' | 'velocity' | 'spin' | 'body'>,
    private readonly reweigh: (id: number) => void,
  ) {
    this.world = Number(direct.world);
  }

  /** Takes a body that has the arrays' pose. `offset` is where it lies in the body buffer, in bytes. */
  add(id: number, body: bigint, offset: number, isAsleep: boolean): void {
    if (id >= this.readAsleep.length) {
      const [agreed, readAsleep] = [this.agreed, this.readAsleep];
      (this.agreed = new Float64Array(2 * (id + 1) * STATE)).set(agreed);
      (this.readAsleep = new Uint8Array(2 * (id + 1))).set(readAsleep);
    }
    this.bodies[id] = body;
    this.words[id] = offset >> 2;
    this.agreed[id * STATE + MASS] = this.columns.body.mass[id];
    if (!isAsleep) this.direct.pushMotion(body, id);
    this.changed(id);
    this.readAsleep[id] = Number(isAsleep);
  }

  /** Whether a body was asleep after the last step, and has not been written to since. */
  isAsleep(id: number): boolean {
    const { agreed, columns } = this;
    const { position, rotation, velocity, spin, body } = columns;
    const now = [position, rotation, velocity, spin].flatMap((column) => Object.values(column).map((axis) => axis[id]));
    return this.readAsleep[id] === 1 && [...now, body.mass[id]].every((value, i) => value === agreed[id * STATE + i]);
  }

  /** Hands Havok whatever has been written to these bodies, and wakes them. */
  // Written out, because it runs for every body in every tick, asleep or not.
  // prettier-ignore
  push(ids: Ids): void {
    const { agreed } = this;
    const { position: { x, y, z }, rotation: { x: i, y: j, z: k, w } } = this.columns;
    const { velocity: { x: vx, y: vy, z: vz }, spin: { x: sx, y: sy, z: sz } } = this.columns;
    const { mass } = this.columns.body;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      const at = id * STATE;
      const isMoved = x[id] !== agreed[at] || y[id] !== agreed[at + 1] || z[id] !== agreed[at + 2];
      const isTurned = i[id] !== agreed[at + 3] || j[id] !== agreed[at + 4] || k[id] !== agreed[at + 5] || w[id] !== agreed[at + 6];
      const isPushed =
        vx[id] !== agreed[at + 7] || vy[id] !== agreed[at + 8] || vz[id] !== agreed[at + 9] ||
        sx[id] !== agreed[at + 10] || sy[id] !== agreed[at + 11] || sz[id] !== agreed[at + 12];
      const isReweighed = mass[id] !== agreed[at + MASS];
      if (isReweighed) this.sendMass(id);
      if (isMoved || isTurned || isPushed || isReweighed) this.send(id, isMoved, isTurned);
    }
  }

  /** Call after changing a body's motion in Havok. A save holds only the arrays, and may be made before the next step. */
  pullMotion(id: number): void {
    const { HEAPF32: floats, HEAPU32: integers } = this.havok;
    const at = (this.direct.bodyBuffer() >> 2) + this.words[id];
    readMotion(floats, motionAt(integers, this.world, at), this.columns, id);
    this.changed(id);
  }

  /** `marks` is told of each body just before it is moved. */
  pull(ids: Ids, marks: Marks): void {
    const { columns, world, words, readAsleep } = this;
    let count = 0;
    const buffer = this.direct.bodyBuffer() >> 2;
    const { HEAPF32: floats, HEAPU32: integers } = this.havok;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const at = buffer + words[id];
      const isAsleep = (integers[at + FLAGS] & AWAKE) === 0;
      if (isAsleep && readAsleep[id]) continue;
      marks.mark(id);
      readPose(floats, at, columns, id);
      readMotion(floats, motionAt(integers, world, at), columns, id);
      this.remember(id);
      readAsleep[id] = Number(isAsleep);
      count++;
    }
    this.movedCount = count;
  }

  private changed(id: number): void {
    this.remember(id);
    this.readAsleep[id] = 0;
  }

  private sendMass(id: number): void {
    const mass = this.columns.body.mass[id];
    if (!(mass > 0 && mass < Infinity)) throw new RangeError(`A system set the mass of entity ${id} to ${mass}.`);
    this.agreed[id * STATE + MASS] = mass;
    this.reweigh(id);
  }

  private send(id: number, isMoved: boolean, isTurned: boolean): void {
    const { rotation } = this.columns;
    this.checkFinite(id);
    if (isTurned) {
      setQuaternion(rotation, id, unit(getQuaternion(rotation, id)));
      this.direct.setPose(this.bodies[id], id);
    } else if (isMoved) this.direct.setPosition(this.bodies[id], id);
    this.direct.pushMotion(this.bodies[id], id);
    this.changed(id);
  }

  // prettier-ignore
  private remember(id: number): void {
    const { agreed, columns: { position, rotation, velocity, spin } } = this;
    const at = id * STATE;
    agreed[at] = position.x[id]; agreed[at + 1] = position.y[id]; agreed[at + 2] = position.z[id];
    agreed[at + 3] = rotation.x[id]; agreed[at + 4] = rotation.y[id]; agreed[at + 5] = rotation.z[id]; agreed[at + 6] = rotation.w[id];
    agreed[at + 7] = velocity.x[id]; agreed[at + 8] = velocity.y[id]; agreed[at + 9] = velocity.z[id];
    agreed[at + 10] = spin.x[id]; agreed[at + 11] = spin.y[id]; agreed[at + 12] = spin.z[id];
  }

  /** One such number would spread to every body that this one touches. */
  private checkFinite(id: number): void {
    for (let i = 0; i < MIRRORED.length; i++) {
      const name = MIRRORED[i];
      const { x, y, z } = this.columns[name];
      if (!Number.isFinite(x[id] + y[id] + z[id]))
        throw new RangeError(`A system set the ${name} of entity ${id} to [${x[id]}, ${y[id]}, ${z[id]}].`);
    }
  }
}
