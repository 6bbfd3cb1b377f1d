import { statSync } from 'node:fs';
import { resolve } from 'node:path';

/** Models that come with Offcut, and where each is under `assets`. The page has them from each view's `stockModels`. */
export const STOCK_MODELS: ReadonlyMap<string, string> = new Map([['offcut:walker.glb', 'models/walker.glb']]);

/** Called with each path that is tried, whether or not the file exists. */
export type OnPathTried = (file: string) => void;

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Where a file that a level names is on disk, if it is there. */
export function locate(folder: string, path: string, note?: OnPathTried): string | undefined {
  const stock = STOCK_MODELS.get(path);
  // Beside the built command, or else in a checkout's sources.
  if (stock) return ['..', '../../assets'].map((home) => resolve(__dirname, home, stock)).find(isFile);
  // File systems differ in their Unicode normalisation of accented letters.
  const spellings = [path, path.normalize('NFC'), path.normalize('NFD')].map((each) => resolve(folder, each));
  for (const file of spellings) note?.(file);
  return spellings.find(isFile);
}

export function absentFrom(folder: string): string {
  return `there is no such file (looked from ${resolve(folder)})`;
}
