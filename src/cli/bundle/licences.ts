import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root';
import type { Bundle, Files } from './compile';

const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;
const LICENCE = /^(?:licen[cs]e|notice|copying)(?:\.\w+)?$/i;

/** The licence texts that a site has to carry: the engine's, and those of every package in the bundle. */
export function licencesOf({ metafile }: Bundle): Files {
  const packages = new Map([[ROOT, 'offcut']]);
  for (const { inputs } of Object.values(metafile.outputs)) {
    for (const match of Object.keys(inputs).map((path) => PACKAGE.exec(path)))
      if (match) packages.set(match[1], match[2].replace('@', '').replace('/', '-'));
  }
  return new Map(
    [...packages].flatMap(([folder, name]) =>
      readdirSync(folder)
        .filter((file) => LICENCE.test(file))
        .map((file) => [
          `licenses/${name}${/^notice/i.test(file) ? '-notice' : ''}.txt`,
          readFileSync(join(folder, file)),
        ]),
    ),
  );
}
