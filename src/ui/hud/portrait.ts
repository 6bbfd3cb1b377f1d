import { createContext } from 'preact';

/** In pixels, each way. */
const SIZE = 320;

/** The canvas that the renderer draws a close-up into. It outlives the item that shows it, whose first frame is thus not blank. */
export const PortraitCanvas = createContext<HTMLCanvasElement | undefined>(undefined);

export function makePortraitCanvas(page: Document): HTMLCanvasElement {
  return Object.assign(page.createElement('canvas'), { className: 'portrait', width: SIZE, height: SIZE });
}
