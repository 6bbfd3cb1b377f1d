import { around, type Bounds } from './bounds';
import { localBounds, type PlacedMesh } from './placed-mesh';
import { isUnturned, rotate, unrotate } from './quaternion';
import { boundsOf, boxesOverlap, grown, type Solid } from './solid';
import { treeOf } from './solid-tree';
import { add, distance, subtract, type Vector } from './vector';

// A tick takes time for each contact, and a pile makes as many as the square of its size. A contact here is one of a
// rigid body with a solid or a triangle: about a microsecond a tick, and a kilobyte in Havok.

/** The limit on contacts beyond each mover's free ones. About 400 crates at one spot make this many. */
export const MOST_CONTACTS = 75_000;
/** In a tidy stack a box shares a contact with each of 26 neighbours, so a stack of any size stays within this. */
const FREE_CONTACTS = 16;
/** Solids this near, in metres, are in contact. */
const CONTACT_GAP = 0.04;
/** What a pair counts for if only its axis-aligned bounds touch. */
const NEAR_MISS = 0.05;
/** What each piece counts for that a swept mover is inside, since it searches for a way out in every tick. */
const EMBEDDED = 48;

/** What moves a thing against solids: Havok, its own sweeps, or the crowd's systems. One of a crowd is not solid. */
export type Mover = 'body' | 'swept' | 'crowd';

export interface ContactShape {
  mover: Mover | undefined;
  outline: Solid;
  /** Its triangles, unless it is convex. */
  mesh: PlacedMesh | undefined;
  /** Movers make contacts with it, but it does not stop them. */
  isZone?: boolean;
  /** Metres that it may move before it is next counted. */
  travel?: number;
}

/** A mover with more than its free contacts, and the nearest solid of those that it has most with. Both are indices. */
export interface Overload {
  item: number;
  other: number;
}

/** How many contacts one pair counts for, by measured time. Two of a kind each count the other. */
function weightOf({ mover }: ContactShape, other: ContactShape): number {
  if (mover === 'swept') return 2;
  if (mover === 'crowd') return 0.1;
  return other.mover === 'body' ? 0.5 : 1;
}

function cornersOf({ mesh, origin, rotation }: PlacedMesh, index: number): Vector[] {
  const { a, b, c } = mesh.triangle(index);
  return [a, b, c].map((corner) => add(origin, rotate(rotation, corner)));
}

function mayTouch({ centre, rotation, half }: Solid, corners: readonly Vector[]): boolean {
  const { low, high } = around(corners.map((corner) => unrotate(rotation, subtract(corner, centre))));
  return (['x', 'y', 'z'] as const).every((axis) => low[axis] <= half[axis] && high[axis] >= -half[axis]);
}

function someTriangle(placed: PlacedMesh, near: Bounds, test: (index: number) => boolean): boolean {
  return placed.mesh.some(localBounds(placed, near), test);
}

/** The pairs of pieces of two shapes that are within `gap` metres. It stops once there are more than `most`. */
function countPairs(a: ContactShape, b: ContactShape, gap: number, most: number): number {
  if (a.mesh && (!b.mesh || b.mesh.mesh.count < a.mesh.mesh.count)) return countPairs(b, a, gap, most);
  const [box, own, other] = [grown(a.outline, gap), a.mesh, b.mesh];
  if (!other) return boxesOverlap(box, b.outline) ? 1 : NEAR_MISS;
  let count = NEAR_MISS;
  if (own) {
    someTriangle(own, boundsOf(grown(b.outline, gap)), (index) =>
      someTriangle(other, around(cornersOf(own, index), gap), () => ++count > most),
    );
  } else {
    const isAligned = isUnturned(box.rotation) && isUnturned(other.rotation);
    someTriangle(
      other,
      boundsOf(box),
      (index) => (count += isAligned || mayTouch(box, cornersOf(other, index)) ? 1 : NEAR_MISS) > most,
    );
  }
  return count;
}

function countContacts(shape: ContactShape, other: ContactShape, gap: number, most: number): number {
  const weight = weightOf(shape, other);
  const touching = weight * countPairs(shape, other, gap, most / weight);
  if (shape.mover !== 'swept' || other.mover || other.isZone) return touching;
  return touching + EMBEDDED * Math.floor(countPairs(shape, other, -CONTACT_GAP, most / EMBEDDED));
}

/**
 * Empty while the shapes keep within `MOST_CONTACTS`. Otherwise it lists every mover that has more than its free
 * contacts, the worst first. Counting stops at the limit, so the time taken is about linear in the number of shapes.
 */
export function findOverloads(shapes: readonly ContactShape[]): Overload[] {
  const solids = [...shapes.keys()].filter((item) => shapes[item].mover !== 'crowd');
  const tree = treeOf(
    solids.map((item) => shapes[item].outline),
    solids,
  );
  const found: (Overload & { contacts: number })[] = [];
  let left = MOST_CONTACTS;
  for (const [item, shape] of shapes.entries()) {
    if (!shape.mover) continue;
    const gap = CONTACT_GAP + (shape.travel ?? 0);
    const most = FREE_CONTACTS + Math.max(0, left);
    const { low, high } = boundsOf(grown(shape.outline, gap));
    let [contacts, largest, other] = [0, -1, item];
    const distanceTo = (near: number): number => distance(shape.outline.centre, shapes[near].outline.centre);
    tree.some(low, high, (near) => {
      if (near === item) return false;
      const added = countContacts(shape, shapes[near], gap, most - contacts);
      const rank = Math.round(added);
      if (rank > largest || (rank === largest && distanceTo(near) < distanceTo(other))) [largest, other] = [rank, near];
      return (contacts += added) > most;
    });
    if (contacts <= FREE_CONTACTS) continue;
    left -= contacts - FREE_CONTACTS;
    found.push({ item, other, contacts });
  }
  return left < 0 ? found.sort((a, b) => b.contacts - a.contacts) : [];
}
