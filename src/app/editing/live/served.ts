import type { Ui } from '../../../ui/mount';
import { CUSTOM, fetchCustomLevel } from '../../downloads';
import { editLevel, type EditHost } from '../editing';
import { followSource } from '../source';
import { listenToChanges } from './socket';
import { LiveUpdater } from './updater';

/** The part of a revision that covers the level's models, materials and textures. */
function filesOf(revision: string): string {
  return revision.split('-')[1];
}

/** Keeps the page up with the file that `offcut play` is watching. `current` is the revision that it has now. */
export function followServed(host: EditHost, ui: Pick<Ui, 'update' | 'flash'>, current: string): void {
  const updater = new LiveUpdater(ui);
  const update = async (wanted: string): Promise<boolean> => {
    if (wanted === current) return false;
    const { level, readFile, revision = '' } = await fetchCustomLevel(host.session.game.rules);
    const filesChanged = filesOf(revision) !== filesOf(current);
    const changed = await editLevel(host, ({ levelId, game }) =>
      levelId === CUSTOM.id ? { ...followSource(game.document, level, game.rules), readFile, filesChanged } : undefined,
    );
    if (changed) current = revision;
    return changed;
  };
  listenToChanges(({ revision, mistake }) => {
    updater.showError(mistake);
    updater.request(() => update(revision));
  });
}
