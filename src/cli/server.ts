import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../formats/errors';
import { LIVE } from '../formats/live';
import type { Broadcast, Update } from './broadcast';

const HOST = '127.0.0.1';
/** Other host names are refused, to prevent DNS rebinding. Any port is allowed, since it may be forwarded. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;
/** Tried first, because browsers store settings per origin, which includes the port. */
const DEFAULT_PORT = 8080;
const ANY_FREE_PORT = 0;

const PORT_PROBLEMS: Partial<Record<string, string>> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is reserved by the system',
  ERR_SOCKET_BAD_PORT: 'is not a whole number from 0 to 65535',
};

/** Starts to watch files, and publishes each change until `signal` aborts. */
export type Follow<Served> = (publish: (update: Update<Served>) => void, signal: AbortSignal) => void;

export interface ServerOptions<Served> {
  handle: RequestListener;
  /** Sees each request first, and gives true if it has answered. */
  intercept?(this: void, request: IncomingMessage, response: ServerResponse): boolean;
  /** Left out: the default port, or any free one if that is taken. */
  port?: number;
  /** The level that the printed address opens, in place of the title screen. */
  levelId?: string;
  live?: { broadcast: Broadcast<Served>; follow: Follow<Served> };
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

/** A part of a revision. */
export function hashOf(pieces: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(`${piece.length} `).update(piece);
  return hash.digest('hex').slice(0, 16);
}

/** Listens on loopback. Rejects with an `InputError` if the port is unavailable. */
export async function startServer<Served>({
  handle,
  intercept,
  port,
  levelId,
  live,
}: ServerOptions<Served>): Promise<RunningServer> {
  const server = createServer((request, response) => {
    if (!OWN_HOST.test(request.headers.host ?? ''))
      response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`Offcut answers only at ${HOST} and localhost.\n`);
    else if (!intercept?.(request, response)) handle(request, response);
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (live && isOwnSocket(request)) live.broadcast.accept(request, socket, head);
    else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });
  if (port === undefined) await listen(server, DEFAULT_PORT).catch(() => listen(server, ANY_FREE_PORT));
  else await listen(server, port);

  const following = new AbortController();
  live?.follow((update) => live.broadcast.publish(update), following.signal);
  const stop = (): Promise<void> => {
    following.abort();
    live?.broadcast.close();
    return close(server);
  };
  const query = levelId === undefined ? '' : `?level=${encodeURIComponent(levelId)}`;
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/${query}`, close: stop };
}

/** A page on any site may open a socket, so its origin is checked too. */
function isOwnSocket({ url, headers: { host = '', origin } }: IncomingMessage): boolean {
  return url === `/${LIVE.socket}` && OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const problem = PORT_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
    throw problem ? new InputError(`port ${port} ${problem}; choose another with --port`) : error;
  }
}

async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // An open tab keeps its connection alive, which would hold the server up.
  server.closeAllConnections();
  await closed;
}
