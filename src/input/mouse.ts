import { SpikeFilter, type Delta } from './spike-filter';

export interface MouseSink {
  isEnabled(): boolean;
  onLook(pixels: Delta): void;
  onZoom(notches: number): void;
}

/** What one notch of a wheel reports, by `deltaMode`: pixels, lines, pages. */
const UNITS_PER_NOTCH = [100, 3, 1];

function notches(event: WheelEvent): number {
  const unit = UNITS_PER_NOTCH[event.deltaMode] ?? 1;
  // Shift holds the magnet, and also makes some systems turn the wheel sideways.
  return (event.deltaY || (event.shiftKey ? event.deltaX : 0)) / unit;
}

/** Reports looking, under pointer lock or by dragging the canvas, and zooming, until `signal` aborts. */
export function listenToMouse(canvas: HTMLElement, sink: MouseSink, signal: AbortSignal): void {
  const page = canvas.ownerDocument;
  const filter = new SpikeFilter();
  let dragging = false;

  function onMove(event: MouseEvent): void {
    // A button released outside the window may send no mouseup.
    if (event.buttons === 0) dragging = false;
    if (!sink.isEnabled()) return;
    const delta = { x: event.movementX, y: event.movementY };
    if (page.pointerLockElement === canvas) sink.onLook(filter.pass(delta, event.timeStamp));
    else if (dragging) sink.onLook(delta);
  }

  function onWheel(event: WheelEvent): void {
    // Ctrl and the wheel zoom the page.
    if (!sink.isEnabled() || event.ctrlKey) return;
    event.preventDefault();
    sink.onZoom(notches(event));
  }

  canvas.addEventListener('mousedown', () => (dragging = true), { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  page.addEventListener('mouseup', () => (dragging = false), { signal });
  page.addEventListener('mousemove', onMove, { signal });
  page.addEventListener('pointerlockchange', () => filter.reset(), { signal });
}
