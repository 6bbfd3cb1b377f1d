import { createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';

/** In pixels, each way. */
const SIZE = 320;

/** The canvas that the speaker is drawn in. It outlives the panel, so a conversation's first frame has a face too. */
export const PortraitCanvas = createContext<HTMLCanvasElement | undefined>(undefined);

export function makePortraitCanvas(page: Document): HTMLCanvasElement {
  return Object.assign(page.createElement('canvas'), { className: 'portrait', width: SIZE, height: SIZE });
}

export function Portrait(): VNode {
  const canvas = useContext(PortraitCanvas);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => canvas && frame.current?.append(canvas), [canvas]);
  return <div class="portrait-frame" ref={frame} aria-hidden="true" />;
}
