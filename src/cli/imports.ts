import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join, resolve } from 'node:path';
import { decodeText } from '../formats/json';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.mjs', '.cjs', '.json'];
/** What follows `from`, `import` or `require`. One in a comment only costs a needless watch. */
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*(['"`])([^'"`\n]+)\1/g;

/** Every file that an import could mean. A module of TypeScript may be named by the file it would compile to. */
function candidates(path: string): string[] {
  const endings = EXTENSIONS.flatMap((extension) => [path + extension, join(path, `index${extension}`)]);
  return [path, path.replace(/\.([cm]?)js$/, '.$1ts'), ...endings];
}

/** Resolves a package that is linked from outside node_modules, since the user may be editing it too. */
function linkedPackage(name: string, from: string): string[] {
  try {
    const file = createRequire(from).resolve(name);
    return name === 'offcut' || file === name || file.includes('node_modules') ? [] : [file];
  } catch {
    return [];
  }
}

/**
 * Calls `note` for a module, its transitive imports and the paths where a missing import could appear, and removes them
 * from Node's require cache. It scans the text without running it, so it works on a module with errors.
 */
export function noteImports(entry: string, note: (file: string) => void): void {
  const { cache } = createRequire(__filename);
  const files = new Set([resolve(entry)]);
  // A set's loop also visits what is added along the way.
  for (const file of files) {
    note(file);
    let text: string, real: string;
    try {
      [text, real] = [EXTENSIONS.includes(extname(file)) ? decodeText(readFileSync(file)) : '', realpathSync(file)];
    } catch {
      continue;
    }
    Reflect.deleteProperty(cache, real);
    if (extname(file) === '.json') continue;
    for (const [, , name] of text.matchAll(SPECIFIER)) {
      const resolved = /^[./]/.test(name) ? candidates(resolve(dirname(real), name)) : linkedPackage(name, real);
      for (const each of resolved) files.add(each);
    }
  }
}
