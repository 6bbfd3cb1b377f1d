import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { InputError } from '../formats/errors';

const HOST = '127.0.0.1';
/** Browsers keep settings per origin, so the same port every time is worth a first try. */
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

/** A built-in level, or the text of a level file that has passed its checks, with the files that its models use. */
export type ServedLevel = { id: string } | { json: string; files?: ReadonlyMap<string, Uint8Array> };

export interface ServeOptions {
  siteDirectory: string;
  /** Left out: the default port, or any free one if that is taken. */
  port?: number;
  /** The level to open in place of the title screen. */
  level?: ServedLevel;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

/** Serves the built site on loopback. Rejects with an `InputError` if the site or the chosen port is not to be had. */
export async function serve({ siteDirectory, port, level }: ServeOptions): Promise<RunningServer> {
  if (!existsSync(join(siteDirectory, 'index.html'))) {
    throw new InputError(`${siteDirectory}: the game has not been built; run "npm run build"`);
  }
  const server = createServer(createHandler(siteDirectory, level));
  if (port === undefined) await listen(server, DEFAULT_PORT).catch(() => listen(server, ANY_FREE_PORT));
  else await listen(server, port);

  const query = level ? `?level=${encodeURIComponent(levelParameter(level))}` : '';
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/${query}`, close: () => close(server) };
}

function createHandler(siteDirectory: string, level: ServedLevel | undefined): RequestListener {
  // The build writes the .gz files. `dev` looks at the disk on each request, so an edited settings.json shows at once.
  const serveFile = sirv(siteDirectory, { dev: true, etag: true, gzip: true });
  const files = [...(level && 'json' in level ? (level.files ?? []) : [])];
  const byUrl = new Map(files.map(([path, bytes]) => [CUSTOM_FILES_PATH + encodeURIComponent(path), bytes]));
  return (request, response) => {
    const [path, ...query] = (request.url ?? '/').split('?');
    const parameters = new URLSearchParams(query.join('?'));
    const named = byUrl.get(path);
    if (level && path === '/' && !parameters.has('level')) {
      parameters.set('level', levelParameter(level));
      response.writeHead(302, { Location: `/?${parameters.toString()}` }).end();
    } else if (level && 'json' in level && path === CUSTOM_LEVEL_PATH) {
      sendJson(request, response, level.json);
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
