import { contextOf } from '../render/context';

const noWebGl = (title: string): string =>
  `This browser has no WebGL2, which ${title} draws with. Turn on its graphics acceleration, or try an up-to-date browser.`;
const NO_WASM =
  'This browser has no WebAssembly, which the physics needs. A locked-down or extra-secure mode may have turned it off.';

/** Names all that the browser lacks, before anything large is fetched. */
export function requireFeatures(canvas: HTMLCanvasElement, title: string): void {
  const lacks = [contextOf(canvas) ? [] : noWebGl(title), typeof WebAssembly === 'object' ? [] : NO_WASM].flat();
  if (lacks.length > 0) throw new Error(lacks.join(' '));
}
