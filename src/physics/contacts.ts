import { assign, normalize, vector, type Vector } from '../math/vector';
import type { Havok, HP_BodyId } from './havok';

/** A place where two entities meet. The normal points from `other` toward `id`. */
export interface Contact {
  id: number;
  other: number;
  point: Vector;
  normal: Vector;
}

export interface Proximity extends Contact {
  /** The gap in metres, negative where they overlap. */
  distance: number;
}

export interface Collision extends Contact {
  impulse: number;
}

/** Where the parts of a collision event lie, in 4-byte words. A proximity result has a distance, and no impulse. */
const WORD = { distance: 0, bodyA: 2, bodyB: 18, pointB: 26, normalB: 29, impulse: 34 } as const;
/** Reused by `proximity`. */
const NORMAL = vector();

/** Reads contacts from Havok's memory, and maps their bodies to entities. */
export class ContactReader {
  /** Entity ids by the low 32 bits of a body's handle, which is the only part read from a contact. */
  private readonly owners = new Map<number, number>();

  constructor(private readonly havok: Havok) {}

  register(body: HP_BodyId, id: number): void {
    this.owners.set(lowBits(body), id);
  }

  unregister(body: HP_BodyId): void {
    this.owners.delete(lowBits(body));
  }

  /** The proximity result at an address, for a query round `id`. Undefined if the other body has gone, or is not wanted. */
  proximity(address: number, id: number, isWanted?: (other: number) => boolean): Proximity | undefined {
    const at = address >> 2;
    const other = this.ownerAt(at + WORD.bodyB);
    if (other === undefined || isWanted?.(other) === false) return undefined;
    // In 32 bits it is not quite of length 1, and sliding along it would leave a part into it.
    const normal = normalize(this.vectorAt(at + WORD.normalB, NORMAL));
    const distance = this.havok.HEAPF32[at + WORD.distance];
    return { id, other, point: this.vectorAt(at + WORD.pointB), normal, distance };
  }

  /** The collision event at an address. Undefined if either body has gone. */
  collision(address: number): Collision | undefined {
    const at = address >> 2;
    const id = this.ownerAt(at + WORD.bodyA);
    const other = this.ownerAt(at + WORD.bodyB);
    if (id === undefined || other === undefined) return undefined;
    const impulse = this.havok.HEAPF32[at + WORD.impulse];
    return { id, other, point: this.vectorAt(at + WORD.pointB), normal: this.vectorAt(at + WORD.normalB), impulse };
  }

  private ownerAt(at: number): number | undefined {
    return this.owners.get(this.havok.HEAPU32[at]);
  }

  private vectorAt(at: number, out = vector()): Vector {
    const heap = this.havok.HEAPF32;
    return assign(out, heap[at], heap[at + 1], heap[at + 2]);
  }
}

function lowBits(body: HP_BodyId): number {
  return Number(BigInt.asUintN(32, body[0]));
}
