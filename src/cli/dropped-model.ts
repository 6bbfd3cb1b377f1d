import { existsSync, lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../formats/errors';
import { explainErrors, replaceFile } from './output-files';

/** A model's file may name any other, and must not be able to put code or settings in a project. */
const MODEL_FILE = /\.(?:obj|mtl|gltf|glb|bin|png|jpe?g|webp|avif|gif|bmp|tga|tiff?|ktx2?|dds)$/i;
/** A path that is absolute, leads upward or is hidden. */
const UNSAFE_PATH = /(?:^|\/)[./]|[\\:]/;

function fits(file: string, bytes: Uint8Array): boolean {
  if (!lstatSync(file, { throwIfNoEntry: false })) return true;
  return statSync(file, { throwIfNoEntry: false })?.isFile() === true && readFileSync(file).equals(bytes);
}

/**
 * Copies a model's files into `home`, and replaces nothing. If another file has one of their names, they all go into a
 * folder, such as `model-2/`. Returns that, or else ''.
 */
export function copyModel(home: string, files: readonly (readonly [path: string, bytes: Uint8Array])[]): string {
  for (const [path] of files)
    if (UNSAFE_PATH.test(path) || !MODEL_FILE.test(path))
      throw new InputError(`${path}: no file of this name is copied`);
  return explainErrors(home, () => {
    let folder = '';
    for (let copy = 2; !files.every(([path, bytes]) => fits(join(home, folder, path), bytes)); copy++)
      folder = `model-${copy}/`;
    for (const [path, bytes] of files) {
      const file = join(home, folder, path);
      mkdirSync(dirname(file), { recursive: true });
      if (!existsSync(file)) replaceFile(file, bytes);
    }
    return folder;
  });
}
