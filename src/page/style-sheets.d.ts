// The build makes this module from the style sheets that the sources import. See tools/build/style-sheets.js.
import type { BundledStyleSheet } from './bundled';

/** Those of src/game. */
export const story: BundledStyleSheet;
/** All the others, in the order of their imports. */
export const engine: BundledStyleSheet;
