/** Enters or leaves fullscreen. Entering only works inside a click or key press, and a refusal is harmless. */
export function setFullscreen(document: Document, wanted: boolean): void {
  if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
}
