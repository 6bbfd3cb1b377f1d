import type { Columns, Ids } from 'offcut';

/** Plays a clip once, from its start. */
export function play({ animation }: Columns<'animation'>, id: number, clip: string): void {
  animation.clip[id] = clip;
  animation.loop[id] = 0;
  animation.time[id] = 0;
}

/** With no clip, a model idles or runs by how it moves. */
export function endingClips(ids: Ids, { animation }: Columns<'animation'>): void {
  for (const id of ids) if (animation.ended[id]) animation.clip[id] = '';
}
