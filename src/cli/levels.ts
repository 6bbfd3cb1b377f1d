import type { ResolvedGame } from '../rules/game-definition';
import { parseCall, type Terminal } from './arguments';
import { readGame } from './games';

/** `offcut levels`: lists a game's levels, or else Offcut's own. */
export async function levels(args: string[], terminal: Terminal, stock: ResolvedGame): Promise<void> {
  const { flags, subject } = parseCall(args, { json: { type: 'boolean' } });
  const game = subject === undefined ? stock : await readGame(subject, stock);
  const rows = game.levels.map(({ id, name, set }) => ({ id, name, set }));
  const widthOf = (key: 'id' | 'set'): number => Math.max(...rows.map((row) => row[key].length));
  if (flags.json) terminal.out(JSON.stringify(rows));
  else
    for (const { id, name, set } of rows)
      terminal.out(`${id.padEnd(widthOf('id'))}  ${set.padEnd(widthOf('set'))}  ${name}`);
}
