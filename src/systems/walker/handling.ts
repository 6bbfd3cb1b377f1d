import { actionBit } from '../../components/core/actions';
import type { Placed } from '../../components/core/solid';
import { getTriple, getVector, setQuaternion, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { direction, yawOf } from '../../math/heading';
import { fromAngles } from '../../math/quaternion';
import { distanceTo } from '../../math/solid';
import { addScaled, scale, subtract, toTriple, UP, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { isJointed } from '../joints/ends';
import { CHEST, CLEAR, isClear, reachOut, roomFor } from './room';
import { throwOf } from './throw';

const FIRE = actionBit('fire');
/** From a walker's centre to the nearest side of what it can pick up, in metres. */
const REACH = 1.6;
/** Degrees a second that a thrown thing tumbles at. */
const THROW_SPIN = 300;

type Reaching = Columns<'joint' | Placed | 'hands' | 'body' | 'character'>;
type Looking = Pick<World, 'has' | 'having' | 'serialOf'> & {
  solids: Pick<World['solids'], 'cast' | 'outline' | 'blocks'>;
};
type Room = Pick<World, 'has'> & { solids: Pick<World['solids'], 'within' | 'pieces' | 'cast' | 'blocks'> };
type Holding = Columns<Placed | 'hands' | 'walker' | 'velocity' | 'spin'>;
type Needs = Holding & Columns<'player' | 'body' | 'latch'>;
type Context = Room & Pick<World, 'having' | 'putDown' | 'attach' | 'emit' | 'targetOf'>;

export function heldBy(id: number, { hands }: Columns<'hands'>, world: Pick<World, 'survivor'>): number | undefined {
  return hands.holding[id] === 0 ? undefined : world.survivor(hands.holding[id]);
}

/** The held entity for any player, whether or not it has `hands`. */
export function loadOf(world: Pick<World, 'has' | 'survivor' | 'columns'>, id: number): number | undefined {
  return world.has(id, 'hands') ? heldBy(id, world.columns, world) : undefined;
}

function canPickUp(id: number, thing: number, { hands, body, size }: Reaching, world: Looking): boolean {
  return (
    world.has(thing, 'body') &&
    !world.has(thing, 'player') &&
    body.mass[thing] <= hands.heaviest[id] &&
    Math.max(size.x[thing], size.y[thing], size.z[thing]) <= hands.largest[id]
  );
}

/** Whether a body is small, light, loose and near enough to pick up, and not behind something that cannot be. */
export function canReach(id: number, thing: number, columns: Reaching, world: Looking): boolean {
  if (!canPickUp(id, thing, columns, world) || world.has(thing, 'carried')) return false;
  const from = getVector(columns.position, id);
  const outline = world.solids.outline(thing);
  const blocks = (other: number): boolean => world.solids.blocks(other, id) && !canPickUp(id, other, columns, world);
  return (
    distanceTo(outline, from) <= REACH &&
    !isJointed(thing, columns, world) &&
    isClear(from, outline.centre, blocks, world)
  );
}

/** The nearest body that a walker can reach, other than the one it stands on. */
export function withinReach(id: number, columns: Reaching, world: Looking): number | undefined {
  const gap = (thing: number): number => distanceTo(world.solids.outline(thing), getVector(columns.position, id));
  return world
    .having('body')
    .filter((thing) => canReach(id, thing, columns, world) && world.serialOf(thing) !== columns.character.ground[id])
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

function armsOut(id: number, thing: number, yaw: number, { size }: Columns<'size'>): Vector {
  return scale(direction(yaw), (size.z[id] + size.z[thing]) / 2 + CLEAR);
}

/** Where a thing is held by a walker that faces `yaw`, if nothing is in the way. */
export function holdOf(id: number, thing: number, yaw: number, columns: Columns<'position' | 'size'>): Vector {
  return addScaled(addScaled(getVector(columns.position, id), UP, CHEST), armsOut(id, thing, yaw, columns), 1);
}

/** Where a thing would leave the hands of a walker that faces `yaw`. With no room for it anywhere, it stays in them. */
export function releaseOf(
  id: number,
  thing: number,
  yaw: number,
  columns: Columns<Placed | 'velocity'>,
  world: Room,
): Vector | undefined {
  return roomFor(id, thing, yaw, columns, world).at(0);
}

export function pickUp(
  id: number,
  thing: number,
  columns: Columns<'hands' | 'walker' | 'position'>,
  world: Pick<World, 'serialOf' | 'takeUp' | 'detach' | 'emit' | 'targetOf'>,
): void {
  const { hands, walker, position } = columns;
  hands.holding[id] = world.serialOf(thing);
  walker.facing[id] = yawOf(subtract(getVector(position, thing), getVector(position, id)));
  world.detach(thing, 'thrown');
  world.takeUp(thing);
  world.emit({ type: 'picked-up', target: world.targetOf(thing), point: getTriple(position, thing) });
}

export function letGo(id: number, thing: number, how: 'thrown' | 'put-down', columns: Needs, world: Context): void {
  const { hands, walker, player, position, rotation, velocity, spin } = columns;
  const throws = how === 'thrown';
  const yaw = throws ? player.yaw[id] : walker.facing[id];
  const spot = releaseOf(id, thing, yaw, columns, world);
  if (!spot) return;
  walker.facing[id] = yaw;
  setVector(position, thing, spot);
  setQuaternion(rotation, thing, fromAngles(yaw));
  setVector(velocity, thing, throws ? throwOf(id, thing, spot, columns, world).velocity : getVector(velocity, id));
  setVector(spin, thing, throws ? scale(direction(yaw + 90), THROW_SPIN) : ZERO);
  hands.holding[id] = 0;
  world.putDown(thing);
  if (throws) world.attach(thing, 'thrown');
  world.emit({ type: how, target: world.targetOf(thing), point: toTriple(spot) });
}

/** Throws what is held on a press of `fire`. The press is consumed, so that it does not also start a kick. */
export function throwing(ids: Ids, columns: Needs, _dt: number, world: Context & Pick<World, 'survivor'>): void {
  const { player } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const thing = heldBy(id, columns, world);
    if (thing === undefined || !(player.pressed[id] & FIRE)) continue;
    player.pressed[id] &= ~FIRE;
    letGo(id, thing, 'thrown', columns, world);
  }
}

/** Releases what is held by a walker that is removed in this tick. */
export function releasing(
  ids: Ids,
  columns: Columns<'hands'>,
  _dt: number,
  world: Pick<World, 'survivor' | 'serialOf' | 'putDown'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const thing = heldBy(id, columns, world);
    if (thing !== undefined && world.survivor(world.serialOf(id)) === undefined) world.putDown(thing);
  }
}

/** Keeps what each walker holds in its hands once it has moved, and draws it in at a wall. */
export function holding(
  ids: Ids,
  columns: Holding & Columns<'carried'>,
  _dt: number,
  world: Room & Pick<World, 'survivor' | 'serialOf'>,
): void {
  const { hands, walker, position, rotation, velocity, spin } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const thing = heldBy(id, columns, world);
    if (thing === undefined) {
      hands.holding[id] = 0;
      continue;
    }
    const yaw = walker.facing[id];
    columns.carried.by[thing] = world.serialOf(id);
    setVector(position, thing, reachOut(id, thing, yaw, [armsOut(id, thing, yaw, columns)], columns, world)[0].centre);
    setQuaternion(rotation, thing, fromAngles(yaw));
    setVector(velocity, thing, peekVector(velocity, id));
    setVector(spin, thing, ZERO);
  }
}

/** Lists a hit for the first thing that each thrown body meets. */
export function missiles(
  ids: Ids,
  _columns: unknown,
  _dt: number,
  world: Pick<World, 'hits' | 'has'> & {
    physics: Pick<World['physics'], 'collisions'>;
    entities: Pick<World['entities'], 'detach'>;
  },
): void {
  for (const { id, other, point, normal } of ids.length > 0 ? world.physics.collisions() : []) {
    const [missile, struck] = ids.includes(id) ? [id, other] : [other, id];
    if (!world.has(missile, 'thrown') || world.has(struck, 'player')) continue;
    const outward = missile === id ? normal : scale(normal, -1);
    world.hits.push({ id: struck, point, normal: outward, direction: scale(outward, -1), impulse: 0, by: 'throw' });
    world.entities.detach(missile, 'thrown');
  }
}
