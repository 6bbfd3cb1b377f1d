import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { EDITED } from '../formats/edited-file';
import { InputError } from '../formats/errors';
import type { ResolvedGame } from '../rules/game-definition';
import { parseCall, UsageError, wholeNumber, type Terminal } from './arguments';
import { LiveSiteBuilder } from './bundle/live-site';
import { ServedLevelFile } from './edited-file';
import { readSubject } from './files';
import { checkLevels, isResolvedGame } from './games';
import { ROOT } from './root';
import { serve } from './serve';
import { serveGame } from './serve-game';
import type { RunningServer, ServerOptions } from './server';

export interface EditOptions {
  port?: number;
  /** The module of a game whose prefabs and components the level may use. */
  game?: string;
  siteDirectory: string;
}

/** Serves the editor on a level file, which need not exist yet. */
export async function editFile(
  name: string,
  stock: ResolvedGame,
  terminal: Terminal,
  { port, game: module, siteDirectory }: EditOptions,
): Promise<RunningServer> {
  if (!['.json', '.jsonc'].includes(extname(name).toLowerCase()))
    throw new InputError(
      `${name}: the editor saves to a .json file. To start from another level, run "offcut play ${name}" and choose Remix`,
    );
  if (!existsSync(dirname(name))) throw new InputError(`${name}: there is no folder "${dirname(name)}"`);
  const game = module === undefined ? stock : await readSubject(module, stock);
  if (!isResolvedGame(game))
    throw new InputError(`${module ?? ''}: this is a level, and --game needs a module that exports a game`);
  const file = new ServedLevelFile(name, game.rules);
  const { mistake } = file.read();
  if (mistake !== undefined) throw new InputError(mistake);

  const intercept: ServerOptions<unknown>['intercept'] = (request, response) => {
    const [pathname, query] = (request.url ?? '/').split('?');
    const searchParams = new URLSearchParams(query);
    // No other page may frame the editor and pass clicks on to it.
    response.setHeader('X-Frame-Options', 'DENY');
    if (pathname !== '/' || searchParams.get('edit') || searchParams.has('level'))
      return file.handle(request, response);
    searchParams.set('edit', EDITED.id);
    response.writeHead(302, { Location: `/?${searchParams.toString()}` }).end();
    return true;
  };
  if (module === undefined) return serve({ siteDirectory, port, intercept });
  const site = await new LiveSiteBuilder(() => undefined).build(await checkLevels(game, module, terminal));
  return serveGame({ site, port, intercept, follow: () => undefined });
}

/** `offcut edit`: serves the editor on loopback, which saves to one file. */
export async function edit(args: string[], terminal: Terminal, stock: ResolvedGame): Promise<void> {
  const { flags, subject } = parseCall(args, { port: { type: 'string' }, game: { type: 'string' } });
  if (subject === undefined) throw new UsageError('edit needs a level file, such as level.json');
  const options = {
    port: wholeNumber('port', flags.port, 0, 65535),
    game: flags.game,
    siteDirectory: join(ROOT, 'dist/site'),
  };
  const { url } = await editFile(subject, stock, terminal, options);
  terminal.out(`The editor for ${subject} is at ${url}?edit=${EDITED.id}`);
}
