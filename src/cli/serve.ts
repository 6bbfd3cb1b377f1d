import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { InputError } from '../formats/errors';
import { LIVE } from '../formats/live';
import { Broadcast, type LevelUpdate, type ServedFile } from './broadcast';

const HOST = '127.0.0.1';
/** Other host names are refused, to prevent DNS rebinding. Any port is allowed, since it may be forwarded. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;
/** Tried first, because browsers store settings per origin, which includes the port. */
const DEFAULT_PORT = 8080;
const ANY_FREE_PORT = 0;
const CUSTOM_LEVEL_PATH = '/custom-level.json';
/** Lists the level's files. Each is under it, as one percent-encoded name, so that `..` in a path means nothing here. */
const CUSTOM_FILES_PATH = '/custom-files/';

const PORT_PROBLEMS: Partial<Record<string, string>> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is reserved by the system',
  ERR_SOCKET_BAD_PORT: 'is not a whole number from 0 to 65535',
};

/** A built-in level, or a level file. */
type ServedLevel = { id: string } | ServedFile;

/** Starts to watch a level file, and publishes each change until `signal` aborts. */
export type Follow = (publish: (update: LevelUpdate) => void, signal: AbortSignal) => void;

export interface ServeOptions {
  siteDirectory: string;
  /** Left out: the default port, or any free one if that is taken. */
  port?: number;
  /** The level to open in place of the title screen. */
  level?: ServedLevel;
  /** For a level file that may change. */
  follow?: Follow;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

/**
 * Serves the built site on loopback. Rejects with an `InputError` if the site is missing or the port is unavailable.
 */
export async function serve({ siteDirectory, port, level, follow }: ServeOptions): Promise<RunningServer> {
  if (!existsSync(join(siteDirectory, 'index.html'))) {
    throw new InputError(`${siteDirectory}: the game has not been built; run "npm run build"`);
  }
  const custom = level && 'json' in level ? new Broadcast(level) : undefined;
  const server = createServer(createHandler(siteDirectory, level, custom, follow !== undefined));
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (follow && custom && isOwnSocket(request)) custom.accept(request, socket, head);
    else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });
  if (port === undefined) await listen(server, DEFAULT_PORT).catch(() => listen(server, ANY_FREE_PORT));
  else await listen(server, port);

  const following = new AbortController();
  follow?.((update) => custom?.publish(update), following.signal);
  const stop = (): Promise<void> => {
    following.abort();
    custom?.close();
    return close(server);
  };
  const query = level ? `?level=${encodeURIComponent(levelParameter(level))}` : '';
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/${query}`, close: stop };
}

/** A page on any site may open a socket, so its origin is checked too. */
function isOwnSocket({ url, headers: { host = '', origin } }: IncomingMessage): boolean {
  return url === `/${LIVE.socket}` && OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

function createHandler(
  siteDirectory: string,
  level: ServedLevel | undefined,
  custom: Broadcast | undefined,
  isLive: boolean,
): RequestListener {
  // The build writes the .gz files. `dev` looks at the disk on each request, so an edited settings.json shows at once.
  const serveFile = sirv(siteDirectory, { dev: true, etag: true, gzip: true });
  return (request, response) => {
    const [path, ...query] = (request.url ?? '/').split('?');
    const parameters = new URLSearchParams(query.join('?'));
    const files = [...(custom?.level.files ?? [])];
    const named = files.find(([name]) => path === CUSTOM_FILES_PATH + encodeURIComponent(name))?.[1];
    if (!OWN_HOST.test(request.headers.host ?? '')) {
      response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`Offcut answers only at ${HOST} and localhost.\n`);
    } else if (level && path === '/' && !parameters.has('level')) {
      parameters.set('level', levelParameter(level));
      response.writeHead(302, { Location: `/?${parameters.toString()}` }).end();
    } else if (custom && path === CUSTOM_LEVEL_PATH) {
      if (isLive) response.setHeader(LIVE.header, custom.state.revision);
      sendJson(request, response, custom.level.json);
    } else if (files.length > 0 && path === CUSTOM_FILES_PATH) {
      sendJson(request, response, JSON.stringify(files.map(([name]) => name)));
    } else if (named) {
      response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' }).end(named);
    } else {
      // The game asks for no ranges, and sirv throws on a backwards one.
      delete request.headers.range;
      serveFile(request, response);
    }
  };
}

function levelParameter(level: ServedLevel): string {
  return 'id' in level ? level.id : 'custom';
}

function sendJson(request: IncomingMessage, response: ServerResponse, json: string): void {
  const compress = request.headers['accept-encoding']?.includes('gzip');
  if (compress) response.setHeader('Content-Encoding', 'gzip');
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', Vary: 'Accept-Encoding' });
  response.end(compress ? gzipSync(json) : json);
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
