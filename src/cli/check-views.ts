import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { InputError } from '../formats/errors';
import type { Terminal } from './arguments';
import { compile, fromPackage, generated, sourcePath } from './bundle/compile';
import type { ViewsVerdict } from './bundle/judge-views';
import { codeOf } from './bundle/own-code';

/** Milliseconds. A view may wait, as it loads, for something that only a page has. */
const PATIENCE = 30_000;

/**
 * Throws an InputError for what a page would refuse in a game's views. They are compiled as for a page, and loaded in a
 * process of their own, so that nothing which they start outlasts the check.
 */
export async function checkViews(file: string, terminal: Terminal): Promise<void> {
  const main = `import { writeSync } from 'node:fs';
import { judgeViews } from ${JSON.stringify(sourcePath('cli/bundle/judge-views.ts'))};
import game from ${JSON.stringify(resolve(file))};
writeSync(3, JSON.stringify(await judgeViews(game)));
process.exit();`;
  const plugins = [generated({ main }), fromPackage];
  const bundle = await compile({ entryPoints: { main: 'generated:main' }, external: ['node:fs'], plugins });
  const { output } = spawnSync(process.execPath, ['--input-type=module'], {
    input: codeOf(bundle),
    // The verdict has a pipe of its own, since the game may print.
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
    timeout: PATIENCE,
    encoding: 'utf8',
  });
  const { mistake, failure } = output[3] ? (JSON.parse(output[3]) as ViewsVerdict) : { failure: 'they never loaded' };
  if (mistake !== undefined) throw new InputError(mistake.replace(/^/gm, `${file}, `));
  if (failure !== undefined)
    terminal.error(`warning: ${file}: its views were not checked, as they do not load without a page: ${failure}`);
}
