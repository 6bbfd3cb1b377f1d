// The site that `offcut play` serves. The game's own code is a module apart from the engine, so the page can import it
// again in a moment.
import { resolve } from 'node:path';
import { LIVE } from '../../formats/live';
import type { CheckedGame } from '../games';
import type { OnPathTried } from '../locate';
import { hashOf } from '../server';
import { trimLibraries } from './babylon';
import { compile, fromPackage, generated, outputsOf, sourcePath, type Bundle, type Files } from './compile';
import { compileOwn, sharedImportsOf } from './own-code';
import { pageFiles } from './page-files';
import { modelFiles } from './site';

export interface LiveSite {
  files: Files;
  /** The page's part, a dash, and the game's. A page has to reload for a change in the first. */
  revision: string;
}

interface Engine {
  bundle: Bundle;
  /** The modules that a game may import from it, in the order of its entries. */
  shared: readonly string[];
}

/** These only return what they are given, so a view that imports a constant from beside one does not depend on it. */
const PURE = ['defineComponent', 'defineMechanic', 'defineLevel', 'definePrefab'];

async function compileEngine(shared: readonly string[]): Promise<Engine> {
  const entries = shared.map((specifier, index) => [`shared-${index}`, specifier] as const);
  const bundle = await compile({
    entryPoints: { main: sourcePath('page/live.ts'), ...Object.fromEntries(entries) },
    splitting: true,
    plugins: [fromPackage, trimLibraries],
  });
  return { bundle, shared };
}

/** The modules that a game imports on demand, which are its views. */
function viewsOf({ metafile }: Bundle): string[] {
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  return imports.filter(({ kind, external }) => kind === 'dynamic-import' && !external).map(({ path }) => path);
}

/** Changes with any code or file that the views use, and with nothing else. */
async function hashOfViews(own: Bundle): Promise<string> {
  const options = { minifySyntax: true, minifyWhitespace: true, pure: PURE };
  const bundles = await Promise.all(viewsOf(own).map((file) => compileOwn(file, options)));
  return hashOf(bundles.flatMap(({ files }) => [...files.values()]));
}

export class LiveSiteBuilder {
  private engine: Engine | undefined;

  constructor(private readonly note: OnPathTried) {}

  async build(checked: CheckedGame): Promise<LiveSite> {
    const { game, file } = checked;
    const own = await compileOwn(file);
    for (const path of Object.keys(own.metafile.inputs)) this.note(resolve(path));
    const { bundle, shared } = await this.engineWith(sharedImportsOf(own));
    const models = modelFiles(checked);
    const entry = `export { default } from ${JSON.stringify(resolve(file))};
export const models = ${JSON.stringify(models.addresses)};`;
    const module = await compileOwn(
      file,
      { entryPoints: { game: 'generated:entry' }, sourcemap: 'linked', plugins: [generated({ entry })] },
      (specifier) => `./${outputsOf(bundle, `shared-${shared.indexOf(specifier)}`).script}`,
    );

    const [page, { script, styles }] = [outputsOf(bundle, 'main'), outputsOf(module, 'game')];
    const links = { script: page.script, styles: [...page.styles, ...styles] };
    const { id, levels, rules } = game;
    const fixed = JSON.stringify([id, levels.map((level) => level.id), [...rules.actions.declared]]);
    const frame = [...pageFiles(game, file, { ...links, meta: {} }, this.note).values()];
    const revision = `${hashOf([fixed, await hashOfViews(own), ...frame])}-${script.split('.')[1]}`;
    const pages = pageFiles(game, file, { ...links, meta: { [LIVE.header]: revision } });
    return { revision, files: new Map([...bundle.files, ...module.files, ...models.site, ...pages]) };
  }

  /** It takes seconds to compile, so that is done again only for a module that the game has not imported before. */
  private async engineWith(imports: readonly string[]): Promise<Engine> {
    const known = this.engine?.shared ?? ['offcut', 'offcut/views'];
    const shared = [...new Set([...known, ...imports])];
    if (!this.engine || shared.length > known.length) this.engine = await compileEngine(shared);
    return this.engine;
  }
}
