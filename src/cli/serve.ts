import { existsSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { InputError } from '../formats/errors';
import { LIVE } from '../formats/live';
import { Broadcast } from './broadcast';
import { hashOf, startServer, type Follow, type RunningServer, type ServerOptions } from './server';

const CUSTOM_LEVEL_PATH = '/custom-level.json';
/** Lists the level's files. Each is under it, as one percent-encoded name, so that `..` in a path means nothing here. */
const CUSTOM_FILES_PATH = '/custom-files/';

/** The text of a level file that has passed its checks, with the files that its models use. */
export interface ServedFile {
  json: string;
  files?: ReadonlyMap<string, Uint8Array>;
}

export interface ServeOptions extends Pick<ServerOptions<unknown>, 'intercept'> {
  siteDirectory: string;
  port?: number;
  /** A built-in level or a level file, to open in place of the title screen. */
  level?: { id: string } | ServedFile;
  /** For a level file that may change. */
  follow?: Follow<ServedFile>;
}

function revisionOf({ json, files = new Map<string, Uint8Array>() }: ServedFile): string {
  return `${hashOf([json])}-${hashOf([...files].flat())}`;
}

/** Serves Offcut's own site. Rejects with an `InputError` if that is missing or the port is unavailable. */
export async function serve({ siteDirectory, port, level, follow, intercept }: ServeOptions): Promise<RunningServer> {
  if (!existsSync(join(siteDirectory, 'index.html'))) {
    throw new InputError(`${siteDirectory}: the game has not been built; run "npm run build"`);
  }
  const broadcast = level && 'json' in level ? new Broadcast(level, revisionOf) : undefined;
  const levelId = level && ('id' in level ? level.id : LIVE.levelId);
  const handle = createHandler(siteDirectory, levelId, broadcast, follow !== undefined);
  return startServer({ handle, intercept, port, levelId, live: broadcast && follow && { broadcast, follow } });
}

function createHandler(
  siteDirectory: string,
  levelId: string | undefined,
  custom: Broadcast<ServedFile> | undefined,
  isLive: boolean,
): RequestListener {
  // The build writes the .gz files. `dev` looks at the disk on each request, so an edited settings.json shows at once.
  const serveFile = sirv(siteDirectory, { dev: true, etag: true, gzip: true });
  return (request, response) => {
    const [path, ...query] = (request.url ?? '/').split('?');
    const parameters = new URLSearchParams(query.join('?'));
    const files = [...(custom?.served.files ?? [])];
    const named = files.find(([name]) => path === CUSTOM_FILES_PATH + encodeURIComponent(name))?.[1];
    if (levelId !== undefined && path === '/' && !parameters.has('level')) {
      parameters.set('level', levelId);
      response.writeHead(302, { Location: `/?${parameters.toString()}` }).end();
    } else if (custom && path === CUSTOM_LEVEL_PATH) {
      if (isLive) response.setHeader(LIVE.header, custom.state.revision);
      sendJson(request, response, custom.served.json);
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

function sendJson(request: IncomingMessage, response: ServerResponse, json: string): void {
  const compress = request.headers['accept-encoding']?.includes('gzip');
  if (compress) response.setHeader('Content-Encoding', 'gzip');
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', Vary: 'Accept-Encoding' });
  response.end(compress ? gzipSync(json) : json);
}
