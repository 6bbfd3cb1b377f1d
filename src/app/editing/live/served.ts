import { diff } from '../../../document/diff';
import { LIVE, type LiveState } from '../../../formats/live';
import type { Ui } from '../../../ui/mount';
import { CUSTOM, fetchCustomLevel } from '../../downloads';
import { editLevel, type EditHost } from '../editing';
import { LiveUpdater } from './updater';

/** Milliseconds between tries to reach a command that has stopped, and may be started again. */
const RETRY_AFTER = 2000;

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
      levelId === CUSTOM.id ? { edits: diff(game.document, level), readFile, filesChanged } : undefined,
    );
    if (changed) current = revision;
    return changed;
  };
  const connect = (): void => {
    const socket = new WebSocket(new URL(LIVE.socket, location.href).href.replace(/^http/, 'ws'));
    socket.onmessage = ({ data }: MessageEvent<string>): void => {
      const { revision, mistake } = JSON.parse(data) as LiveState;
      updater.showError(mistake);
      updater.request(() => update(revision));
    };
    socket.onclose = (): void => void setTimeout(connect, RETRY_AFTER);
  };
  connect();
}
