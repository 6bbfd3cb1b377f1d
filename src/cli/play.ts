import { join } from 'node:path';
import { InputError } from '../formats/errors';
import { writeLevelFile, type LevelFile } from '../formats/save';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import { parseCall, wholeNumber, type Terminal } from './arguments';
import { LiveSiteBuilder } from './bundle/live-site';
import { readSubject, warmUp } from './files';
import { checkLevels, chooseLevel, isResolvedGame, refuseLevelFlag } from './games';
import { noteImports } from './imports';
import { loadModels } from './models';
import { ROOT } from './root';
import { serve, type ServedFile } from './serve';
import { serveGame } from './serve-game';
import type { Follow, RunningServer } from './server';
import { warnAbout } from './warn';
import { FileWatcher } from './watch';

export interface PlayOptions {
  port?: number;
  /** Of a game's levels, the one to open. */
  level?: string;
  /** Offcut's own site, in which a lone level is played. */
  siteDirectory: string;
}

/** Serves a level file or a game, and follows changes to it. The first reading has to succeed. */
export async function playFile(
  name: string,
  stock: ResolvedGame,
  terminal: Terminal,
  { port, level, siteDirectory }: PlayOptions,
): Promise<RunningServer & { title: string }> {
  const watch = new FileWatcher();
  const read = (): Promise<LevelFile | ResolvedGame> => {
    noteImports(name, watch.note);
    return readSubject(name, stock);
  };
  const following =
    <Served>(prepare: (subject: LevelFile | ResolvedGame) => Promise<Served>): Follow<Served> =>
    (publish, signal) => {
      void warmUp(name);
      watch.follow(async () => {
        try {
          publish({ served: await prepare(await read()) });
          terminal.out(`${name}: updated`);
        } catch (error) {
          const mistake = error instanceof InputError ? error.message : `${name}: ${String(error)}`;
          publish({ mistake });
          terminal.error(mistake);
        }
      }, signal);
    };
  const refuseOtherKind = (): never => {
    throw new InputError(`${name}: has changed between a level and a game; start "offcut play" again`);
  };

  const first = await read();
  if (isResolvedGame(first)) {
    const levelId = level === undefined ? undefined : chooseLevel(first, level, name).id;
    const builder = new LiveSiteBuilder(watch.note);
    const prepare = async (game: LevelFile | ResolvedGame): ReturnType<LiveSiteBuilder['build']> =>
      isResolvedGame(game) ? builder.build(await checkLevels(game, name, terminal, watch.note)) : refuseOtherKind();
    const server = await serveGame({ site: await prepare(first), follow: following(prepare), port, levelId });
    return { ...server, title: first.title };
  }

  refuseLevelFlag(level);
  const prepare = async (file: LevelFile | ResolvedGame): Promise<ServedFile> => {
    if (isResolvedGame(file)) return refuseOtherKind();
    const { files } = await loadModels(file, stock.rules, name, terminal, undefined, watch.note);
    warnAbout(file.level, name, stock.rules, terminal);
    return { json: writeLevelFile(file), ...(files.size > 0 && { files }) };
  };
  const server = await serve({ siteDirectory, port, level: await prepare(first), follow: following(prepare) });
  return { ...server, title: stock.title };
}

/** `offcut play`: serves Offcut, a level or a game on loopback. */
export async function play(args: string[], terminal: Terminal, stock: ResolvedGame): Promise<void> {
  const { flags, subject } = parseCall(args, { port: { type: 'string' }, level: { type: 'string' } });
  const options = { port: wholeNumber('port', flags.port, 0, 65535), siteDirectory: join(ROOT, 'dist/site') };
  if (subject !== undefined && !findLevel(stock, subject)) {
    const { title, url } = await playFile(subject, stock, terminal, { ...options, level: flags.level });
    terminal.out(`${title} is at ${url}`);
    return;
  }
  if (subject !== undefined) refuseLevelFlag(flags.level);
  const id = subject ?? (flags.level === undefined ? undefined : chooseLevel(stock, flags.level, stock.title).id);
  const { url } = await serve({ ...options, level: id === undefined ? undefined : { id } });
  terminal.out(`${stock.title} is at ${url}`);
}
