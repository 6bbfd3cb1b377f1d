import { getQuaternion, getVector, setQuaternion, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { between, IDENTITY, inverse, multiply, rotate, unrotate } from '../../math/quaternion';
import { overlapsBox } from '../../math/solid';
import { add, distance, fromTriple, normalize, subtract, toTriple, vector, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** Two placements this many metres apart, or nearer, are touching. */
const TOUCHING = vector(0.05, 0.05, 0.05);

type Needs = Columns<'joint' | 'position' | 'rotation'>;
type Context = Pick<World, 'named' | 'serialOf' | 'has'> & { solids: Pick<World['solids'], 'outline'> };

/** Moves what is jointed to a player, directly or not, to the checkpoint that a restart has put the player at. */
export function bringAlong(ids: Ids, columns: Needs, world: Pick<World, 'named' | 'motion'>): void {
  const { joint, position, rotation } = columns;
  const { motion } = world;
  const held = new Map<number, number[]>();
  for (const id of ids) {
    const other = joint.to[id] === '' ? undefined : world.named(joint.to[id]);
    if (other !== undefined && !held.get(other)?.push(id)) held.set(other, [id]);
  }
  const moved = new Set([...held.keys()].filter((id) => motion.hasMoved(id)));
  // A set's loop also visits what is added along the way.
  for (const other of moved) {
    for (const id of held.get(other) ?? []) {
      if (motion.has(id)) continue;
      const carry = (point: Vector): Vector => add(point, motion.travel(other, point));
      const at = joint.at[id];
      motion.mark(id);
      setVector(position, id, carry(getVector(position, id)));
      setQuaternion(rotation, id, multiply(motion.turn(other), getQuaternion(rotation, id)));
      setVector(joint.axis, id, rotate(motion.turn(other), getVector(joint.axis, id)));
      joint.at[id] = at && toTriple(carry(fromTriple(at)));
      moved.add(id);
    }
  }
}

/** Fixes each new joint's frame in the two things that it joins, as they stand now. */
export function makeJoints(ids: Ids, columns: Needs, world: Context): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!columns.joint.made[id]) make(id, columns, world);
  }
}

function make(id: number, { joint, position, rotation }: Needs, world: Context): void {
  const other = joint.to[id] === '' ? undefined : world.named(joint.to[id]);
  joint.made[id] = 1;
  joint.broken[id] = Number(other === id || (joint.to[id] !== '' && other === undefined));

  const isRope = joint.type[id] === 'rope';
  const [centre, turn] = [getVector(position, id), getQuaternion(rotation, id)];
  const origin = other === undefined ? ZERO : getVector(position, other);
  const otherTurn = other === undefined ? IDENTITY : getQuaternion(rotation, other);
  const given = joint.at[id];
  // A rope to the body's own centre would have no length.
  const at = given ? fromTriple(given) : isRope && other !== undefined ? origin : centre;
  const frame = between(vector(1, 0, 0), normalize(getVector(joint.axis, id)));

  joint.other[id] = other === undefined ? 0 : world.serialOf(other);
  setVector(joint.anchor, id, unrotate(otherTurn, subtract(at, origin)));
  setQuaternion(joint.anchorTurn, id, multiply(inverse(otherTurn), frame));
  setVector(joint.pivot, id, isRope ? ZERO : unrotate(turn, subtract(at, centre)));
  setQuaternion(joint.pivotTurn, id, multiply(inverse(turn), frame));
  if (isRope) joint.length[id] ??= distance(at, centre);
  joint.collides[id] = Number(other === undefined || isRope || !wouldJam(id, other, world));
}

/** Two bodies, or two things that touch, could not move about the joint if they collided. */
function wouldJam(id: number, other: number, world: Context): boolean {
  if (world.has(other, 'body')) return true;
  const around = world.solids.outline(other);
  return overlapsBox(world.solids.outline(id), { ...around, shape: 'box', half: add(around.half, TOUCHING) });
}
