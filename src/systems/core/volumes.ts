import type { Placed } from '../../components/core/solid';
import { holds } from '../../ecs/condition';
import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { forEachTouch, type TouchContext } from './touches';

/** Whether a player or a body is one that a volume looks for. */
export function isNoticed(
  thing: number,
  id: number,
  { volume }: Columns<'volume'>,
  world: Pick<World, 'has' | 'labelOf'>,
): boolean {
  const only = volume.only[id];
  if (only !== '' && only !== world.labelOf(thing).name && only !== world.labelOf(thing).prefab) return false;
  return volume.notices[id] !== (world.has(thing, 'player') ? 'bodies' : 'players');
}

/** Marks the volumes that something which they notice is touching, or went right through. */
export function volumes(
  ids: Ids,
  columns: Columns<Placed | 'volume'>,
  _dt: number,
  world: TouchContext & Pick<World, 'flags' | 'having' | 'labelOf'>,
): void {
  const { volume } = columns;
  let forBodies: number[] | undefined;
  const { occupied, everywhere, notices } = volume;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    occupied[id] = everywhere[id] && holds(volume.when[id], world.flags) ? 1 : 0;
    if (notices[id] !== 'players') (forBodies ??= []).push(id);
  }
  const notice = (id: number, thing: number): void => {
    if (isNoticed(thing, id, columns, world) && holds(volume.when[id], world.flags)) volume.occupied[id] = 1;
  };
  forEachTouch(ids, world.having('player'), columns, world, notice);
  if (forBodies) forEachTouch(forBodies, world.having('body'), columns, world, notice);
}
