import { InputError } from '../formats/errors';
import { writeLevelFile } from '../formats/save';
import type { ResolvedGame } from '../rules/game-definition';
import type { Terminal } from './arguments';
import type { ServedFile } from './broadcast';
import { readSubject as readLevel, warmUp } from './files';
import { noteImports } from './imports';
import { loadModels } from './models';
import type { Follow } from './serve';
import { warnAbout } from './warn';
import { FileWatcher } from './watch';

/** Reads a level file and its models, and gives the way to keep up with them. The first reading has to succeed. */
export async function openLive(
  name: string,
  game: ResolvedGame,
  terminal: Terminal,
): Promise<{ level: ServedFile; follow: Follow }> {
  const watch = new FileWatcher();
  const read = async (): Promise<ServedFile> => {
    noteImports(name, watch.note);
    const file = await readLevel(name, game);
    const { files } = await loadModels(file, game.rules, name, terminal, undefined, watch.note);
    warnAbout(file.level, name, game.rules, terminal);
    return { json: writeLevelFile(file), ...(files.size > 0 && { files }) };
  };
  const follow: Follow = (publish, signal) => {
    void warmUp(name);
    watch.follow(async () => {
      try {
        publish({ level: await read() });
        terminal.out(`${name}: updated`);
      } catch (error) {
        const mistake = error instanceof InputError ? error.message : `${name}: ${String(error)}`;
        publish({ mistake });
        terminal.error(mistake);
      }
    }, signal);
  };
  return { level: await read(), follow };
}
