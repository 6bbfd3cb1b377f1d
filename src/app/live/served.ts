import { LIVE, type LiveState } from '../../formats/live';
import type { Ui } from '../../ui/mount';
import { CUSTOM, fetchLevel, type OpenedLevel } from '../downloads';
import type { Play } from '../play';
import { GAME } from '../temporary';
import { Reviser, type Revision } from './reviser';

/** Milliseconds between tries to reach a command that has stopped, and may be started again. */
const RETRY_AFTER = 2000;

function filesOf({ revision = '' }: OpenedLevel): string {
  return revision.split('-')[1];
}

/** Keeps the page up with the file that `offcut play` is watching. `first` is the level that it has now. */
export function followServed(play: Play, ui: Ui, first: OpenedLevel): void {
  const reviser = new Reviser(play, ui);
  let latest = first;
  const read = async (wanted: string): Promise<Revision | undefined> => {
    if (wanted === latest.revision) return undefined;
    const file = await fetchLevel(CUSTOM.id, GAME);
    const keepsShapes = filesOf(file) === filesOf(latest);
    return { file, replaces: latest.level.name, keepsShapes, onDone: () => void (latest = file) };
  };
  const connect = (): void => {
    const socket = new WebSocket(new URL(LIVE.socket, location.href).href.replace(/^http/, 'ws'));
    socket.onmessage = ({ data }: MessageEvent<string>): void => {
      const { revision, mistake } = JSON.parse(data) as LiveState;
      reviser.showMistake(mistake);
      reviser.ask(() => read(revision));
    };
    socket.onclose = (): void => void setTimeout(connect, RETRY_AFTER);
  };
  connect();
}
