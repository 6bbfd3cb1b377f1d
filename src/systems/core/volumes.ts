import type { Placed } from '../../components/core/solid';
import { holds } from '../../ecs/condition';
import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { forEachTouch, touches, type TouchContext } from './touches';

/** Whether a player or a body is one that a volume looks for. */
export function isNoticed(
  thing: number,
  id: number,
  { volume, player }: Columns<'volume' | 'player'>,
  world: Pick<World, 'has' | 'labelOf'>,
): boolean {
  const only = volume.only[id];
  if (only !== '' && only !== world.labelOf(thing).name && only !== world.labelOf(thing).prefab) return false;
  return volume.notices[id] !== (world.has(thing, 'player') && !player.parked[thing] ? 'bodies' : 'players');
}

/** Marks a volume as occupied by a thing. */
export function occupy(
  id: number,
  thing: number,
  { volume }: Columns<'volume'>,
  world: Pick<World, 'has' | 'isLive'>,
): void {
  const isOther = world.has(thing, 'player') && !world.isLive(thing);
  volume.byOthers[id] = Number(isOther && (!volume.occupied[id] || volume.byOthers[id] === 1));
  volume.occupied[id] = 1;
}

/** Whether a volume is occupied by more than echoes and parked machines. Whatever wins, loses or prompts asks this. */
export function isReached({ occupied, byOthers }: Columns<'volume'>['volume'], id: number): boolean {
  return occupied[id] === 1 && byOthers[id] === 0;
}

/** Whether a volume that acts on a machine, as a dock does, acts on this one. It never does on a parked one. */
export function actsOn(
  id: number,
  machine: number,
  columns: Columns<Placed | 'volume' | 'player'>,
  world: TouchContext & Pick<World, 'isLive'>,
): boolean {
  const { volume, player } = columns;
  if (world.isLive(machine)) return isReached(volume, id);
  if (!volume.occupied[id] || player.parked[machine]) return false;
  return volume.everywhere[id] === 1 || touches(id, machine, 0, world);
}

/** Marks the volumes that something which they notice is touching, or went right through. */
export function volumes(
  ids: Ids,
  columns: Columns<Placed | 'volume' | 'player'>,
  _dt: number,
  world: TouchContext & Pick<World, 'flags' | 'having' | 'labelOf' | 'isLive'>,
): void {
  const { volume } = columns;
  const { occupied, byOthers, everywhere, notices } = volume;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    occupied[id] = everywhere[id] && holds(volume.when[id], world.flags) ? 1 : 0;
    byOthers[id] = 0;
  }
  const notice = (id: number, thing: number): void => {
    if (isNoticed(thing, id, columns, world) && holds(volume.when[id], world.flags)) occupy(id, thing, columns, world);
  };
  forEachTouch(ids, world.having('player'), columns, world, notice);
  const bodies = world.having('body');
  if (bodies.length === 0) return;
  const forBodies = ids.filter((id) => notices[id] !== 'players');
  forEachTouch(forBodies, bodies, columns, world, notice);
}
