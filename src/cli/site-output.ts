// Writes a built site to a folder or a zip, and replaces nothing that an earlier build did not write.
import { lstatSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { isRecord } from '../ecs/record';
import { InputError } from '../formats/errors';
import { decodeText, parseJson } from '../formats/json';
import type { Files } from './bundle/compile';
import { digest, isPrecompressed, WORKER } from './bundle/offline';
import { explainErrors, replaceFile } from './output-files';

/** Lists the files that a build wrote to its folder, each with a hash of its contents. */
const RECORD = '.offcut-build.json';
/** Fixed, so that the same game always gives the same zip. */
const ZIP_DATE = new Date(2000, 0, 1);

function withCompressed(site: Files): Files {
  const compressed = [...site].filter(([name]) => isPrecompressed(name));
  return new Map([
    ...site,
    ...compressed.map(([name, bytes]) => [`${name}.gz`, gzipSync(bytes, { level: 9 })] as const),
  ]);
}

function hashAt(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? digest(readFileSync(path)) : 'not a file');
}

/** The files in the folder that an earlier build wrote, and that nobody has changed since. */
function earlierFiles(folder: string): Set<string> {
  const path = join(folder, RECORD);
  const record = hashAt(path) === undefined ? {} : parseJson(decodeText(readFileSync(path)), path);
  const listed = Object.entries(isRecord(record) ? record : {}).filter(([name]) => !name.includes('..'));
  return new Set(listed.filter(([name, hash]) => hashAt(join(folder, name)) === hash).map(([name]) => name));
}

export function writeFolder(folder: string, site: Files): void {
  explainErrors(folder, () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) throw new Error('this is not a folder');
    const [files, earlier] = [withCompressed(site), earlierFiles(folder)];
    const record = new Map([...files].map(([name, bytes]) => [name, digest(bytes)]));
    for (const [name, hash] of record) {
      if (earlier.has(name) || (hashAt(join(folder, name)) ?? hash) === hash) continue;
      throw new InputError(
        `${join(folder, name)}: this is not as a build wrote it, so it is not replaced; move it, or choose another folder`,
      );
    }
    // Old files go first, so that the record can go before the new ones and cover a build that is cut short.
    for (const name of earlier) rmSync(join(folder, name));
    for (const [name, bytes] of [[RECORD, JSON.stringify(Object.fromEntries(record))] as const, ...files]) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
  });
}

function isZipOfSite(file: string): boolean {
  try {
    const worker = unzipSync(readFileSync(file), { filter: ({ name }) => name === WORKER })[WORKER];
    return decodeText(worker).startsWith('self.offcutGameId=');
  } catch {
    return false;
  }
}

export function checkZipPath(file: string): void {
  const stats = explainErrors(file, () => statSync(file, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) throw new InputError(`${file}: this is a folder, and --zip needs the name of a file`);
  if (stats?.isFile() && stats.size > 0 && !isZipOfSite(file))
    throw new InputError(`${file}: --zip replaces only an empty file or an earlier build's zip; choose another name`);
}

export function writeZip(file: string, site: Files): void {
  explainErrors(file, () => mkdirSync(dirname(file), { recursive: true }));
  replaceFile(file, zipSync(Object.fromEntries(site), { mtime: ZIP_DATE }));
}
