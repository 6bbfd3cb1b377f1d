import { InputError } from '../errors';
import { isKtx2, type ModelImage } from './material';
import type { FileReading } from './model';

/** An address such as `https://…`. One letter before the colon is a Windows drive. */
export function isAddress(path: string): boolean {
  return /^(?:[a-z][a-z\d+.-]+:\/|[\\/]{2})/i.test(path);
}

/** A model that comes with Offcut, so that any level may name it and no file need go with it. */
export function isStockModel(path: string): boolean {
  return path.startsWith('offcut:');
}

/** Normalises a path: forward slashes, no `.`, and `..` only at the start. */
export function tidyPath(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split(/[\\/]/)) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '.' && segment !== '') segments.push(segment);
  }
  return (/^[\\/]/.test(path) ? '/' : '') + segments.join('/');
}

export function extensionOf(path: string): string {
  return /\.[^./\\]*$/.exec(path)?.[0].toLowerCase() ?? '';
}

/**
 * Reads a file that another one names. Exporters often write a path that is valid only on their own machine, so the
 * base name is tried too. An absolute path or a URL is never followed.
 */
export async function readBeside(
  from: string,
  name: string,
  reading: FileReading,
): Promise<{ path: string; bytes: Uint8Array } | undefined> {
  const folder = from.slice(0, from.lastIndexOf('/') + 1);
  const baseName = name.split(/[\\/]/).at(-1) ?? '';
  const isRelative = !isAddress(name) && !/^(?:[a-z]:)?[\\/]/i.test(name);
  for (const each of new Set(isRelative ? [name, baseName] : [baseName])) {
    const path = tidyPath(folder + each);
    const bytes = each === '' ? undefined : await reading.readFile(path);
    if (bytes) return { path, bytes };
  }
  return undefined;
}

/** Like `readBeside`, for an optional file: an InputError becomes a warning. */
export async function readIfThere(from: string, name: string, reading: FileReading): ReturnType<typeof readBeside> {
  try {
    return await readBeside(from, name, reading);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reading.warn(error.message);
    return undefined;
  }
}

/** How PNG, JPEG, WebP, AVIF, GIF and BMP files start. */
const PICTURE = /^(?:.PNG|\xff\xd8|RIFF....WEBP|....ftypavif|GIF8|BM)/s;

/** Warns, and gives undefined, unless the bytes are a picture that can be drawn. */
export function asImage(
  from: string,
  name: string,
  bytes: Uint8Array | undefined,
  reading: FileReading,
): ModelImage | undefined {
  if (bytes && (isKtx2(bytes) || PICTURE.test(String.fromCharCode(...bytes.subarray(0, 12))))) return { name, bytes };
  const missing = isAddress(name) ? 'is at another address, which is never fetched' : 'is missing';
  const fault = bytes ? 'is not a PNG, JPEG, WebP, AVIF, GIF, BMP or KTX2 picture' : missing;
  reading.warn(`${from}: the texture "${name}" ${fault}; drawing without it`);
  return undefined;
}
