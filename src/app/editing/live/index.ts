import type { Ui } from '../../../ui/mount';
import { fetchCode, type OpenedLevel } from '../../downloads';
import type { EditHost } from '../editing';

/** Follows the level's file, if `offcut play` is watching it. Otherwise no code is fetched, and nothing connects. */
export async function followSaves(host: EditHost, ui: Pick<Ui, 'update' | 'flash'>, file: OpenedLevel): Promise<void> {
  if (file.revision === undefined) return;
  (await fetchCode(import(/* webpackChunkName: "live" */ './served'))).followServed(host, ui, file.revision);
}
