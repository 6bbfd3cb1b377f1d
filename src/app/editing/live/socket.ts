import { LIVE, type LiveState } from '../../../formats/live';

/** Milliseconds between tries to reach a command that has stopped, and may be started again. */
const RETRY_AFTER = 2000;

/** Hears from `offcut play` on connecting, and after every change to the files that it watches. */
export function listenToChanges(onState: (state: LiveState) => void): void {
  const socket = new WebSocket(new URL(LIVE.socket, location.href).href.replace(/^http/, 'ws'));
  socket.onmessage = ({ data }: MessageEvent<string>): void => onState(JSON.parse(data) as LiveState);
  socket.onclose = (): void => void setTimeout(() => listenToChanges(onState), RETRY_AFTER);
}
