import type { Placed } from '../components/core/solid';
import { holds } from '../ecs/condition';
import { getQuaternion, getVector, setQuaternion, setVector } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { unrotate } from '../math/quaternion';
import { mix, subtract, type Vector } from '../math/vector';
import type { World } from '../world/world';
import { isNoticed } from './core/volumes';

type Needs = Columns<Placed | 'gate' | 'volume'>;

/** Where things were as this tick began. A velocity would not do: a collision changes it after the move. */
const STARTS = new WeakMap<object, { thing: number; from: Vector }[]>();

export function noteStarts(ids: Ids, { position, volume }: Needs, _dt: number, world: Pick<World, 'having'>): void {
  if (ids.length === 0) {
    STARTS.delete(world);
    return;
  }
  const bodies = ids.some((id) => volume.notices[id] !== 'players') ? world.having('body') : [];
  STARTS.set(
    world,
    [...world.having('player'), ...bodies].map((thing) => ({ thing, from: getVector(position, thing) })),
  );
}

/** Whether a move, in the gate's own axes, goes forwards through its ring. */
function isThrough(from: Vector, to: Vector, width: number, height: number): boolean {
  if (from.z > 0 || to.z <= 0) return false;
  const { x, y } = mix(from, to, from.z / (from.z - to.z));
  return (x * x) / (width * width) + (y * y) / (height * height) <= 1 / 4;
}

/** A gate's volume is occupied only on the tick in which what it notices goes through its ring, whichever moved. */
export function passing(ids: Ids, columns: Needs, _dt: number, world: Pick<World, 'flags' | 'has' | 'labelOf'>): void {
  const { gate, volume, position, rotation, size } = columns;
  const starts = STARTS.get(world) ?? [];
  for (const id of ids) {
    const [centre, facing] = [getVector(position, id), getQuaternion(rotation, id)];
    if (!volume.everywhere[id] && holds(volume.when[id], world.flags)) {
      const lastCentre = gate.checked[id] ? getVector(gate.checkedAt, id) : centre;
      const lastFacing = gate.checked[id] ? getQuaternion(gate.checkedFacing, id) : facing;
      const isPassed = starts.some(
        ({ thing, from }) =>
          isNoticed(thing, id, columns, world) &&
          isThrough(
            unrotate(lastFacing, subtract(from, lastCentre)),
            unrotate(facing, subtract(getVector(position, thing), centre)),
            size.x[id],
            size.y[id],
          ),
      );
      volume.occupied[id] = isPassed ? 1 : 0;
    }
    gate.checked[id] = 1;
    setVector(gate.checkedAt, id, centre);
    setQuaternion(gate.checkedFacing, id, facing);
  }
}
