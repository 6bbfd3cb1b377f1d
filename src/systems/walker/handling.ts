import type { Columns, Ids } from '../../components';
import { getTriple, getVector, setQuaternion, setVector } from '../../components/field';
import { actionBit } from '../../components/intent';
import type { Placed } from '../../components/solid';
import { direction, yawOf } from '../../math/heading';
import { fromAngles } from '../../math/quaternion';
import { distanceTo } from '../../math/solid';
import { addScaled, distance, length, normalize, scale, subtract, toTriple, UP, vector, ZERO } from '../../math/vector';
import type { Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { gather } from '../character/obstacles';
import { advance } from '../character/slide';
import { squeezeOut } from '../character/squeeze';
import { throwOf } from './throw';

const [USE, FIRE] = (['use', 'fire'] as const).map(actionBit);
/** From a walker's centre to the nearest side of what it can pick up, in metres. */
const REACH = 1.6;
/** What is carried rides this many metres above the walker's centre, and this far clear of its box. */
const CHEST = 0.05;
const CLEAR = 0.04;
/** Degrees a second that a thrown thing tumbles at. */
const TUMBLE = 300;

type Needs = Columns<
  Placed | 'hands' | 'walker' | 'player' | 'footing' | 'velocity' | 'spin' | 'body' | 'latch' | 'keepsake'
>;
type Looking = Pick<World, 'has' | 'having'> & { solids: Pick<World['solids'], 'cast' | 'outline'> };
type Context = Looking &
  Pick<World, 'survivor' | 'serialOf' | 'takeUp' | 'putDown' | 'attach' | 'emit' | 'targetOf'> & {
    solids: Pick<World['solids'], 'within' | 'pieces'>;
  };

/** The body that `use` would pick up: the nearest that is small, light and not behind something. */
export function withinReach(
  id: number,
  columns: Columns<Placed | 'hands' | 'body'>,
  world: Looking,
): number | undefined {
  const { hands, body, position, size } = columns;
  const from = getVector(position, id);
  const gap = (thing: number): number => distanceTo(world.solids.outline(thing), from);
  const isOpen = (thing: number): boolean => {
    const to = world.solids.outline(thing).centre;
    return !world.solids.cast(
      from,
      normalize(subtract(to, from)),
      distance(from, to),
      0,
      (other) => other !== id && !world.has(other, 'body'),
    );
  };
  return world
    .having('body')
    .filter(
      (thing) => body.mass[thing] <= hands.heaviest[id] && !world.has(thing, 'player') && !world.has(thing, 'carried'),
    )
    .filter((thing) => Math.max(size.x[thing], size.y[thing], size.z[thing]) <= hands.largest[id])
    .filter((thing) => gap(thing) <= REACH && isOpen(thing))
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

/** Where a thing is held by a walker that faces `yaw`. */
export function holdOf(
  id: number,
  thing: number,
  yaw: number,
  { position, size }: Columns<'position' | 'size'>,
): Vector {
  const chest = addScaled(getVector(position, id), UP, CHEST);
  return addScaled(chest, direction(yaw), (size.z[id] + size.z[thing]) / 2 + CLEAR);
}

/** Has each walker pick things up, put them down and throw them. The press is used up, so that it is no kick as well. */
export function handling(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  const { hands, player, footing, position, walker } = columns;
  for (const id of ids) {
    if (footing.grounded[id]) setVector(hands.footing, id, getVector(position, id));
    const held = world.survivor(hands.holding[id]);
    const pressed = player.pressed[id];
    if (held !== undefined) {
      player.pressed[id] &= ~FIRE;
      if (pressed & FIRE) walker.facing[id] = player.yaw[id];
      if (pressed & (FIRE | USE)) letGo(id, held, (pressed & FIRE) !== 0, columns, world);
      continue;
    }
    const thing = pressed & USE ? withinReach(id, columns, world) : undefined;
    hands.holding[id] = thing === undefined ? 0 : world.serialOf(thing);
    if (thing === undefined) continue;
    walker.facing[id] = yawOf(subtract(getVector(position, thing), getVector(position, id)));
    world.takeUp(thing);
    world.emit({ type: 'picked-up', target: world.targetOf(thing), point: getTriple(position, thing) });
  }
}

function letGo(id: number, thing: number, throws: boolean, columns: Needs, world: Context): void {
  const { hands, walker, position, size, velocity, spin, keepsake } = columns;
  const spot = freeSpot(id, thing, columns, world);
  setVector(position, thing, spot);
  setVector(velocity, thing, throws ? throwOf(id, thing, spot, columns, world).velocity : getVector(velocity, id));
  setVector(spin, thing, throws ? scale(direction(walker.facing[id] + 90), TUMBLE) : ZERO);
  if (world.has(thing, 'keepsake')) {
    keepsake.home[thing] = toTriple(
      addScaled(getVector(hands.footing, id), UP, (size.y[thing] - size.y[id]) / 2 + CLEAR),
    );
  }
  hands.holding[id] = 0;
  world.putDown(thing);
  if (throws) world.attach(thing, 'thrown');
  world.emit({ type: throws ? 'thrown' : 'put-down', target: world.targetOf(thing), point: toTriple(spot) });
}

/** In the hands if there is room, or else overhead: never on the far side of a wall. */
function freeSpot(id: number, thing: number, columns: Needs, world: Context): Vector {
  const { position, size, walker } = columns;
  const centre = getVector(position, id);
  const width = Math.max(size.x[thing], size.z[thing]) / 2;
  const half = vector(width, size.y[thing] / 2, width);
  const way = direction(walker.facing[id]);
  // The walker's box is square to the world, so it reaches further along a diagonal.
  const ahead = scale(way, (size.z[id] / 2 + width + CLEAR) / Math.max(Math.abs(way.x), Math.abs(way.z)));
  const overhead = vector(0, size.y[id] / 2 + half.y + CLEAR, 0);
  const obstacles = gather(id, { centre, half }, length(overhead), columns, world);
  const box = { centre: squeezeOut({ centre, half }, obstacles), half };
  const tries = [ahead, overhead].map((delta) => advance(box, delta, obstacles));
  return (tries.find(({ bump }) => !bump) ?? tries[0]).centre;
}

/** Keeps what each walker holds in its hands, once it has moved. */
export function holding(ids: Ids, columns: Needs, _dt: number, world: Pick<World, 'survivor'>): void {
  const { hands, walker, position, rotation, velocity, spin } = columns;
  for (const id of ids) {
    const thing = world.survivor(hands.holding[id]);
    if (thing === undefined) continue;
    setVector(position, thing, holdOf(id, thing, walker.facing[id], columns));
    setQuaternion(rotation, thing, fromAngles(walker.facing[id]));
    setVector(velocity, thing, getVector(velocity, id));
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
