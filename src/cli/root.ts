import { join } from 'node:path';

/** The package's folder, which is as far from this file in the sources as from the built command and library. */
export const ROOT = join(__dirname, '../..');
