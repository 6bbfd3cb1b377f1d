import type { RequestListener } from 'node:http';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { posix } from 'node:path';
import { lookup } from 'mrmime';
import { decodeText } from '../formats/json';
import { LIVE } from '../formats/live';
import { Broadcast } from './broadcast';
import type { LiveSite } from './bundle/live-site';
import { startServer, type Follow, type RunningServer, type ServerOptions } from './server';

interface ServeGameOptions extends Pick<ServerOptions<unknown>, 'intercept'> {
  site: LiveSite;
  follow: Follow<LiveSite>;
  port?: number;
  levelId?: string;
}

/** Where a place in the game's compiled module, as a stack trace gives it, is in the user's files. */
function sourceOf({ files }: LiveSite, query: URLSearchParams): string {
  const map = files.get(`${query.get('module') ?? ''}.map`);
  if (!map) return '';
  const [line, column] = ['line', 'column'].map((name) => Number(query.get(name)) - 1);
  const entry = new SourceMap(JSON.parse(decodeText(map)) as SourceMapPayload).findEntry(line, column);
  return 'originalSource' in entry ? `${posix.join('site', entry.originalSource)}, line ${entry.originalLine + 1}` : '';
}

function decodedPath(path: string): string {
  return new URLSearchParams(`path=${path.replaceAll('+', '%2B')}`).get('path') ?? '';
}

/** Serves a user's game from memory. */
export function serveGame({ site, follow, port, levelId, intercept }: ServeGameOptions): Promise<RunningServer> {
  const broadcast = new Broadcast(site, ({ revision }) => revision);
  const handle: RequestListener = ({ url = '/' }, response) => {
    const [path, query] = url.slice(1).split('?');
    const name = decodedPath(path) || 'index.html';
    const { served } = broadcast;
    const body = name === LIVE.source ? sourceOf(served, new URLSearchParams(query)) : served.files.get(name);
    const headers = { 'Content-Type': lookup(name) ?? 'text/plain', 'Cache-Control': 'no-store' };
    response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  };
  return startServer({ handle, intercept, port, levelId, live: { broadcast, follow } });
}
