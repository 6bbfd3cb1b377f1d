import type { ResolvedGame } from '../rules/game-definition';
import { parseCall, UsageError, type Terminal } from './arguments';
import { buildSite } from './bundle/site';
import { checkViews } from './check-views';
import { checkLevels, readGame } from './games';
import { checkZipPath, writeFolder, writeZip } from './site-output';

const DEFAULT_FOLDER = 'dist';

/** `offcut build`: writes a game's static site. */
export async function build(args: string[], terminal: Terminal, stock: ResolvedGame): Promise<void> {
  const { flags, subject } = parseCall(args, { out: { type: 'string' }, zip: { type: 'string' } });
  const { zip, out = zip === undefined ? DEFAULT_FOLDER : undefined } = flags;
  if (subject === undefined) throw new UsageError('build needs a game, such as src/game.ts');
  if (out === '' || zip === '') throw new UsageError(`--${out === '' ? 'out' : 'zip'} needs a name`);
  if (zip !== undefined) checkZipPath(zip);

  const game = await readGame(subject, stock);
  const checked = await checkLevels(game, subject, terminal);
  await checkViews(subject, terminal);
  const site = await buildSite(checked);
  if (out !== undefined) writeFolder(out, site);
  if (zip !== undefined) writeZip(zip, site);
  terminal.out(`Built "${game.title}" to ${[out, zip].filter(Boolean).join(' and ')}`);
}
