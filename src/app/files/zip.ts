import { unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../../formats/errors';
import { refuseIfLarge } from '../../formats/json';

/** A folder, or what macOS adds. */
const NO_FILE = /\/$|^__MACOSX\//;

export function filesIn(zip: string, bytes: Uint8Array): { path: string; file: Blob }[] {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    refuseIfLarge(zip, (size += originalSize));
    return !NO_FILE.test(name);
  };
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([path, data]) => ({
      path,
      file: new Blob([data.slice()]),
    }));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${zip}: this zip is damaged`);
  }
}
