import type { Columns, Ids } from '../ecs/registry';
import type { DirectCalls } from './direct';
import type { Havok } from './havok';
import { readPose } from './poses';

/** In the body buffer, the 4-byte word after a pose that holds a body's flags, and the flag that says it is awake. */
const FLAGS = 21;
const AWAKE = 8;
/** Numbers in a body's state: position, velocity, spin and rotation. */
const STATE = 13;

/** Copies dynamic bodies into the arrays. One that stays asleep cannot change, so Havok is asked about it only once. */
export class Readback {
  private ids: Ids | undefined;
  /** In the order of `ids`: each body's handle, the word offset of its pose, and its state when it fell asleep. */
  private readonly bodies: bigint[] = [];
  private readonly words: number[] = [];
  private sleepStates = new Float64Array(0);
  /** By id: whether `sleepStates` holds its state. */
  private hasSleepState = new Uint8Array(0);

  /** `offset` is where a body lies in the body buffer, in bytes. */
  constructor(
    private readonly havok: Havok,
    private readonly direct: DirectCalls,
    private readonly columns: Columns<'position' | 'rotation' | 'velocity' | 'spin'>,
    private readonly handleOf: (id: number) => { body: readonly [bigint]; offset: number },
  ) {}

  /** Call when a body is added or removed. */
  invalidateList(): void {
    this.ids = undefined;
  }

  /** Call after changing a body, since a change does not always wake it. */
  invalidateBody(id: number): void {
    if (id < this.hasSleepState.length) this.hasSleepState[id] = 0;
  }

  pull(ids: Ids): void {
    if (ids !== this.ids) this.list(ids);
    const { columns, direct, bodies, words, hasSleepState } = this;
    const buffer = direct.bodyBuffer() >> 2;
    const { HEAPF32: floats, HEAPU32: integers } = this.havok;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const at = buffer + words[i];
      const isAsleep = (integers[at + FLAGS] & AWAKE) === 0;
      // Havok's state is authoritative even for a sleeping body, so any other write to its arrays is overwritten.
      if (isAsleep && hasSleepState[id]) this.restoreSleepState(id, i * STATE);
      else {
        readPose(floats, at, columns, id);
        direct.pullMotion(bodies[i], id);
        if (isAsleep) this.saveSleepState(id, i * STATE);
        hasSleepState[id] = Number(isAsleep);
      }
    }
  }

  private list(ids: Ids): void {
    let highest = 0;
    for (let i = 0; i < ids.length; i++) {
      const { body, offset } = this.handleOf(ids[i]);
      this.bodies[i] = body[0];
      this.words[i] = offset >> 2;
      highest = Math.max(highest, ids[i]);
    }
    if (this.sleepStates.length < ids.length * STATE) this.sleepStates = new Float64Array(2 * ids.length * STATE);
    if (this.hasSleepState.length <= highest) this.hasSleepState = new Uint8Array(2 * highest + 1);
    this.hasSleepState.fill(0);
    // Set last, so that a list with an entity that has no body throws every time.
    this.ids = ids;
  }

  private saveSleepState(id: number, at: number): void {
    const { position, rotation, velocity, spin } = this.columns;
    for (const { x, y, z } of [position, velocity, spin, rotation]) {
      this.sleepStates[at++] = x[id];
      this.sleepStates[at++] = y[id];
      this.sleepStates[at++] = z[id];
    }
    this.sleepStates[at] = rotation.w[id];
  }

  private restoreSleepState(id: number, at: number): void {
    const { sleepStates } = this;
    const { position, rotation, velocity, spin } = this.columns;
    position.x[id] = sleepStates[at];
    position.y[id] = sleepStates[at + 1];
    position.z[id] = sleepStates[at + 2];
    velocity.x[id] = sleepStates[at + 3];
    velocity.y[id] = sleepStates[at + 4];
    velocity.z[id] = sleepStates[at + 5];
    spin.x[id] = sleepStates[at + 6];
    spin.y[id] = sleepStates[at + 7];
    spin.z[id] = sleepStates[at + 8];
    rotation.x[id] = sleepStates[at + 9];
    rotation.y[id] = sleepStates[at + 10];
    rotation.z[id] = sleepStates[at + 11];
    rotation.w[id] = sleepStates[at + 12];
  }
}
