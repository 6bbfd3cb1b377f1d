import type { Ui } from '../../ui/mount';
import { fetchCode, type OpenedLevel } from '../downloads';
import type { EditHost } from '../editing';

/** Whether this level may be saved again while it is played. On a static host it never is. */
export function isLive(file: OpenedLevel): boolean {
  return file.revision !== undefined || import.meta.webpackHot !== undefined;
}

/** Follows the level's file, if `offcut play` is watching it. Otherwise no code is fetched, and nothing connects. */
export async function followSaves(host: EditHost, ui: Pick<Ui, 'update' | 'flash'>, file: OpenedLevel): Promise<void> {
  if (file.revision === undefined) return;
  (await fetchCode(import(/* webpackChunkName: "live" */ './served'))).followServed(host, ui, file.revision);
}
