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

/** A package that is linked in from a folder of the user's own is as likely to be edited as the level. */
function ownPackage(name: string, from: string): string[] {
  try {
    const file = createRequire(from).resolve(name);
    return name === 'offcut' || file === name || file.includes('node_modules') ? [] : [file];
  } catch {
    return [];
  }
}

/**
 * Tells `note` of a module, of all that it imports at any depth, and of the places where a missing import could turn up,
 * and has Node forget them. It reads the text and runs nothing, so it works on a module with a mistake in it.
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
      const meant = /^[./]/.test(name) ? candidates(resolve(dirname(real), name)) : ownPackage(name, real);
      for (const each of meant) files.add(each);
    }
  }
}
