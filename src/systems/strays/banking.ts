import type { Columns, Ids } from '../../components';
import type { World } from '../../world/world';

// A checkpoint keeps only flags, and they go wherever it does: into saves, replays and Continue. So a score is one more.

const BANKED = /^tally:(\d{1,9}),(\d{1,9}),(\d{1,9})$/;

/** Adds the score so far to the flags of a checkpoint that has just been reached. */
export function banking(
  ids: Ids,
  { tally }: Columns<'tally'>,
  _dt: number,
  world: Pick<World, 'events' | 'progress'>,
): void {
  const id = ids.at(0);
  if (id === undefined || tally.caught[id] === 0 || !world.events.some(({ type }) => type === 'checkpoint')) return;
  const { checkpoint, flags } = world.progress;
  world.progress = { checkpoint, flags: [...flags, `tally:${tally.caught[id]},${tally.score[id]},${tally.best[id]}`] };
}

/** After a restart, takes that flag back as the score. The streak is not kept. */
export function unbanking(ids: Ids, { tally }: Columns<'tally'>, dt: number, world: Pick<World, 'flags'>): void {
  if (dt > 0) return;
  for (const flag of world.flags) {
    const banked = BANKED.exec(flag)?.slice(1).map(Number);
    if (!banked) continue;
    world.flags.delete(flag);
    for (const id of ids) [tally.caught[id], tally.score[id], tally.best[id]] = banked;
  }
}
