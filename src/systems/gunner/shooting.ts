import { actionBit } from '../../components/core/actions';
import { driverOf } from '../../components/core/player';
import { boxOf, solidOf, type Placed } from '../../components/core/solid';
import { getTriple } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { direction } from '../../math/heading';
import { normalsAt, rayDistance } from '../../math/solid';
import { addScaled, dot, scale, toTriple, type Vector } from '../../math/vector';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';
import { eyeOf } from '../core/control';
import { actsOn } from '../core/volumes';

const FIRE = actionBit('fire');
const TRACER_WIDTH = 0.02; // metres
/** A tolerance in metres: larger than rounding errors, and smaller than any feature of a level. */
const EPSILON = 1e-7;
const MARKS = ['breakable', 'pipe', 'latch', 'body'] as const;

type Needs = Columns<Placed | 'gun' | 'player' | 'collider' | 'renderable' | 'body'>;
type Context = Pick<World, 'has' | 'having' | 'hits' | 'emit' | 'spawn' | 'isFull' | 'targetOf'> & {
  solids: Pick<World['solids'], 'cast' | 'blocks'>;
};

/** Casts one ray along the view for each press of `fire`, and lists what it hit for the systems that follow. */
export function shooting(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  const { gun, player, position } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!(player.pressed[id] & FIRE)) continue;
    world.emit({
      type: gun.ammo[id] > 0 ? 'shot' : 'empty',
      target: world.targetOf(id),
      point: getTriple(position, id),
      ...driverOf(player, id),
    });
    if (gun.ammo[id] === 0) continue;
    gun.ammo[id]--;

    const eye = eyeOf(columns, id, world);
    const [yaw, pitch] = [player.yaw[id], player.pitch[id]];
    const aim = direction(yaw, pitch);
    const stops = stopsShotsOf(id, columns, world);
    const hit = world.solids.cast(eye, aim, gun.range[id] + EPSILON, 0, stops);
    const reach = Math.max(hit?.distance ?? gun.range[id], TRACER_WIDTH);
    if (!world.isFull) {
      world.spawn({
        prefab: 'tracer',
        position: toTriple(addScaled(eye, aim, reach / 2)),
        size: [TRACER_WIDTH, TRACER_WIDTH, reach],
        yaw,
        pitch,
      });
    }
    for (const { id: camera, distance } of camerasPassed(eye, aim, reach, columns, world)) {
      const point = addScaled(eye, aim, distance);
      world.hits.push({ id: camera, point, normal: scale(aim, -1), direction: aim, impulse: gun.impulse[id] });
    }
    if (!hit) continue;

    const point = addScaled(eye, aim, hit.distance);
    const normal = hit.normal ?? faceMet(normalsAt(solidOf(columns, hit.id), point), point, aim, stops, world);
    world.hits.push({ id: hit.id, point, normal, direction: aim, impulse: gun.impulse[id] });
    const surface = substanceOf(hit.id, columns, world);
    world.emit({
      type: 'hit',
      target: world.targetOf(hit.id),
      point: toTriple(point),
      normal: toTriple(normal),
      surface,
    });
  }
}

/** A camera is not solid, so a shot hits it and continues. */
function camerasPassed(
  eye: Vector,
  aim: Vector,
  reach: number,
  columns: Columns<Placed>,
  world: Pick<World, 'has' | 'having'>,
): { id: number; distance: number }[] {
  return world
    .having('watcher')
    .filter((id) => !world.has(id, 'collider'))
    .map((id) => ({ id, distance: rayDistance(boxOf(columns, id), eye, aim) }))
    .filter(({ distance }) => distance <= reach);
}

/** Whether a shot now would do more than leave a hole. */
export function hasMark(id: number, columns: Needs, world: Pick<Context, 'has' | 'having' | 'solids'>): boolean {
  const { gun, player } = columns;
  const [eye, aim] = [eyeOf(columns, id, world), direction(player.yaw[id], player.pitch[id])];
  const hit = world.solids.cast(eye, aim, gun.range[id] + EPSILON, 0, stopsShotsOf(id, columns, world));
  return hit !== undefined && MARKS.some((name) => world.has(hit.id, name));
}

function stopsShotsOf(
  gunner: number,
  { collider }: Columns<'collider'>,
  { solids }: Pick<Context, 'solids'>,
): (id: number) => boolean {
  return (id) => solids.blocks(id, gunner) && !collider.grille[id];
}

/**
 * On an edge, a shot hits the face that most directly faces it, unless a neighbour covers that face, as at a seam in a
 * wall.
 */
function faceMet(
  normals: Vector[],
  point: Vector,
  aim: Vector,
  stops: (id: number) => boolean,
  world: Context,
): Vector {
  if (normals.length === 1) return normals[0];
  const isOpen = (normal: Vector): boolean => {
    const beside = normals.reduce((at, each) => addScaled(at, each, each === normal ? EPSILON : -EPSILON), point);
    return !world.solids.cast(beside, normal, 0, 0, stops);
  };
  const squarest = normals.toSorted((a, b) => dot(a, aim) - dot(b, aim));
  return squarest.find(isOpen) ?? squarest[0];
}

/** Tops up the guns of players who touch a refill. */
export function refills(
  ids: Ids,
  columns: Columns<Placed | 'refill' | 'volume' | 'gun' | 'player'>,
  _dt: number,
  world: Parameters<typeof actsOn>[3] & Pick<World, 'having' | 'emit' | 'targetOf'>,
): void {
  const { refill, volume, gun, player, position } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!volume.occupied[id]) continue;
    const guns = world.having('gun');
    for (let j = 0; j < guns.length; j++) {
      const armed = guns[j];
      if (gun.ammo[armed] >= refill.ammo[id] || !actsOn(id, armed, columns, world)) continue;
      gun.ammo[armed] = refill.ammo[id];
      world.emit({
        type: 'refilled',
        target: world.targetOf(id),
        point: getTriple(position, id),
        ...driverOf(player, armed),
      });
    }
  }
}
