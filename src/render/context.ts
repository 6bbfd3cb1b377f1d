/** The canvas's WebGL2 context, the same one every time, or null where the browser has none. */
export function contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  return canvas.getContext('webgl2', {
    antialias: false,
    alpha: false,
    stencil: false,
    powerPreference: 'high-performance',
  });
}
