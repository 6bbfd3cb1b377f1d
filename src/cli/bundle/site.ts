import { basename, resolve } from 'node:path';
import { featuresUsed } from '../../mechanics/uses';
import type { CheckedGame } from '../games';
import { trimLibraries } from './babylon';
import { compile, fromPackage, generated, outputsOf, sourcePath, type Bundle, type Files } from './compile';
import { fewChunks } from './few-chunks';
import { leaveOut } from './leave-out';
import { licencesOf } from './licences';
import { digest, headerFor, WORKER } from './offline';
import { codeOf, compileOwn } from './own-code';
import { pageFiles } from './page-files';

/** The models' files under names that any host can serve, and those names by the paths that levels give. */
export function modelFiles({ files }: CheckedGame): { site: Files; addresses: Record<string, string> } {
  const named = [...files].map(([path, bytes]) => ({ path, bytes, name: `model.${digest(bytes).slice(0, 8)}.bin` }));
  return {
    site: new Map(named.map(({ name, bytes }) => [name, bytes])),
    addresses: Object.fromEntries(named.map(({ path, name }) => [path, name])),
  };
}

function importsOf({ metafile }: Bundle, script: string): string[] {
  const { imports } = metafile.outputs[`site/${script}`];
  return imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => basename(path));
}

/** Every file of a game's static site. */
export async function buildSite(checked: CheckedGame): Promise<Files> {
  const { game, file, levels, decoders } = checked;
  const models = modelFiles(checked);
  const code = codeOf(await compileOwn(file, { minify: true }));
  const features = featuresUsed(levels, game.rules, code);
  const loadEditor = game.opensLevels ? `() => import(${JSON.stringify(sourcePath('editor/index.ts'))})` : 'undefined';
  const main = `import { startGame } from ${JSON.stringify(sourcePath('page/start.ts'))};
import game from ${JSON.stringify(resolve(file))};
startGame(game, ${JSON.stringify(models.addresses)}, ${loadEditor});`;
  const [bundle, worker] = await Promise.all([
    compile({
      entryPoints: { main: 'generated:main' },
      splitting: true,
      minify: true,
      plugins: [
        generated({ main }),
        fromPackage,
        leaveOut({
          code,
          features,
          hasModels: models.site.size > 0,
          hasSets: game.sets !== undefined,
          opensLevels: game.opensLevels === true,
          decoders,
        }),
        fewChunks(['app/page.ts', 'views/index.ts'].map(sourcePath)),
        trimLibraries,
      ],
    }),
    compile({ entryPoints: [sourcePath('page/worker.ts')], format: 'iife', minify: true }),
  ]);

  const { script, styles } = outputsOf(bundle, 'main');
  const links = { script, styles, preloads: importsOf(bundle, script), meta: { 'service-worker': WORKER } };
  const site = new Map([
    // The entry's style sheet holds those of all that it may import.
    ...[...bundle.files].filter(([name]) => !name.endsWith('.css') || styles.includes(name)),
    ...models.site,
    ...pageFiles(game, file, links),
    ...licencesOf(bundle),
  ]);
  return site.set(WORKER, Buffer.from(headerFor(game.id, site) + codeOf(worker)));
}
