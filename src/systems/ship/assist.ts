import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';

/**
 * Among a checkpoint's flags while assist is switched, so that restarts, echoes and stored places all have the choice.
 * It is kept out of the world's own flags, whose number is in a replay's checksums.
 */
const SWITCHED = 'assist:switched';

export function switchAssist(id: number, { assist, switched }: Columns['ship']): void {
  assist[id] ^= 1;
  switched[id] ^= 1;
}

/** Notes the player's choice of assist in what a restart returns to. */
export function keepAssist(
  ids: Ids,
  { ship }: Columns<'ship'>,
  _dt: number,
  world: Pick<World, 'progress' | 'localPlayer'>,
): void {
  const { progress, localPlayer: id } = world;
  if (id === undefined || !ids.includes(id) || progress.flags.includes(SWITCHED) === (ship.switched[id] === 1)) return;
  const others = progress.flags.filter((flag) => flag !== SWITCHED);
  world.progress = { ...progress, flags: ship.switched[id] ? [...others, SWITCHED].sort() : others };
}

/** Gives the player's ship that choice again, and each echo the one that its attempt began with. */
export function restoreAssist(
  ids: Ids,
  { ship, player }: Columns<'ship' | 'player'>,
  world: Pick<World, 'progress' | 'flags' | 'echoes'>,
): void {
  world.flags.delete(SWITCHED);
  for (const id of ids) {
    const { flags } = player.echo[id] ? world.echoes.attempts.recordings[player.echo[id] - 1].from : world.progress;
    if (flags.includes(SWITCHED) && !player.parked[id]) switchAssist(id, ship);
  }
}
