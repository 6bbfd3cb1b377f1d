import { getQuaternion, getVector, setQuaternion, setVector } from '../../ecs/field';
import { peekQuaternion, peekVector, readQuaternion } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { inverse, multiply, multiplyInto, quaternion, rotateInto, unrotate } from '../../math/quaternion';
import { subtract, vector } from '../../math/vector';
import type { World } from '../../world/world';
import { keepWrites, notePlaced } from './child-pose';
import { movement } from './movement';
import { turning } from './turning';

type Needs = Columns<'position' | 'rotation' | 'attached'>;
type Family = Pick<World, 'has' | 'survivor'>;

/** Bounds the search for a root, since a save may have parents that go in a circle. */
const DEEPEST_CHILD = 64;
// Reused by `follow`.
const OFFSET = vector();
const TURN = quaternion();

/** Fixes `child` to `parent` as they stand now. */
export function fasten(
  child: number,
  parent: number,
  { position, rotation, attached }: Needs,
  world: Pick<World, 'attach' | 'serialOf'>,
): void {
  const turned = getQuaternion(rotation, parent);
  world.attach(child, 'attached');
  attached.parent[child] = world.serialOf(parent);
  setVector(
    attached.offset,
    child,
    unrotate(turned, subtract(getVector(position, child), getVector(position, parent))),
  );
  setQuaternion(attached.turn, child, multiply(inverse(turned), getQuaternion(rotation, child)));
  setQuaternion(attached.parentStart, child, turned);
  notePlaced(child, { position, rotation, attached });
}

/** Fastens each entity that names a parent, if it is not yet fastened. */
export function parenting(
  ids: Ids,
  columns: Needs & Columns<'parent'>,
  world: Pick<World, 'attach' | 'serialOf' | 'named'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const parent = columns.attached.parent[id] === 0 ? world.named(columns.parent.name[id]) : undefined;
    if (parent !== undefined) fasten(id, parent, columns, world);
  }
}

/** The entities that name this one as their `parent`, then those that name them, and so on. */
export function descendantsOf(
  root: number,
  { parent }: Columns<'parent'>,
  world: Pick<World, 'having' | 'named'>,
): number[] {
  const family = new Set<number | undefined>([root]);
  // A child is always placed after its parent.
  for (const id of world.having('parent')) if (family.has(world.named(parent.name[id]))) family.add(id);
  return world.having('parent').filter((id) => id !== root && family.has(id));
}

/** The entity at the top of a chain of parents. */
export function rootOf(id: number, { attached }: Columns<'attached'>, world: Family): number {
  let root = id;
  for (let depth = 0; depth < DEEPEST_CHILD && world.has(root, 'parent'); depth++)
    root = world.survivor(attached.parent[root]) ?? root;
  return root;
}

/** Moves and turns each child within its parent, by the same systems that move everything else in the world. */
export function localMotion(
  ids: Ids,
  { attached, velocity, spin }: Columns<'attached' | 'velocity' | 'spin'>,
  dt: number,
  world: Pick<World, 'has'>,
): void {
  movement(ids, { position: attached.offset, velocity }, dt);
  turning(
    ids.filter((id) => world.has(id, 'spin')),
    { rotation: attached.turn, spin },
    dt,
  );
}

/** Keeps each attached entity on its parent, and removes it along with the parent. */
export function attachment(ids: Ids, columns: Needs, _dt: number, world: Pick<World, 'survivor' | 'destroy'>): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const parent = world.survivor(columns.attached.parent[id]);
    if (parent === undefined) world.destroy(id);
    else follow(id, parent, columns);
  }
}

/** Brings these children, and the parents above them, to where their parents have moved so far in this tick. */
export function placeChildren(ids: Ids, columns: Needs, _dt: number, world: Family): void {
  let placed: Set<number> | undefined;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const parent = parentOf(id, columns, world);
    if (parent === undefined) continue;
    if (world.has(parent, 'attached')) placeChain(id, (placed ??= new Set()), columns, world);
    else follow(id, parent, columns);
  }
}

function parentOf(id: number, { attached }: Needs, world: Family): number | undefined {
  return world.has(id, 'attached') ? world.survivor(attached.parent[id]) : undefined;
}

/** Places a child and the parents above it that have not been `placed`, from the top down. */
function placeChain(child: number, placed: Set<number>, columns: Needs, world: Family): void {
  const chain: [child: number, parent: number][] = [];
  for (let id = child, parent; !placed.has(id) && (parent = parentOf(id, columns, world)) !== undefined; id = parent) {
    placed.add(id);
    chain.push([id, parent]);
  }
  for (let link; (link = chain.pop());) follow(link[0], link[1], columns);
}

function follow(id: number, parent: number, columns: Needs): void {
  const { position, rotation, attached } = columns;
  keepWrites(id, parent, columns);
  readQuaternion(TURN, rotation, parent);
  const { x, y, z } = rotateInto(OFFSET, TURN, peekVector(attached.offset, id));
  position.x[id] = position.x[parent] + x;
  position.y[id] = position.y[parent] + y;
  position.z[id] = position.z[parent] + z;
  setQuaternion(rotation, id, multiplyInto(TURN, TURN, peekQuaternion(attached.turn, id)));
  notePlaced(id, columns);
}
