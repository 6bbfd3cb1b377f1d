import type { Ui } from '../../ui/mount';
import { fetchCode, type OpenedLevel } from '../downloads';
import type { Play } from '../play';

/** Whether this level may be saved again while it is played. On a static host it never is. */
export function isLive(file: OpenedLevel): boolean {
  return file.revision !== undefined || import.meta.webpackHot !== undefined;
}

/** Has the game follow its sources, if anything is watching them. Otherwise no code is fetched, and nothing connects. */
export async function followSaves(play: Play, ui: Ui, file: OpenedLevel): Promise<void> {
  if (import.meta.webpackHot) (await import('./hot')).followSources(play, ui, import.meta.webpackHot);
  if (file.revision === undefined) return;
  (await fetchCode(import(/* webpackChunkName: "live" */ './served'))).followServed(play, ui, file);
}
