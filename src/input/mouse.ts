import { clamp } from '../math/scalar';
import { SpikeFilter, type Delta } from './spike-filter';

interface MouseSink {
  isEnabled(): boolean;
  /** Play wants the pointer lock and cannot have it. */
  isLockRefused(): boolean;
  onLook(pixels: Delta): void;
  /** How far into the picture's edges a pointer that could not be locked is, from -1 to 1 each way. */
  onEdge(tilt: Delta): void;
  onZoom(notches: number): void;
}

/** What one notch of a wheel reports, by `deltaMode`: pixels, lines, pages. */
const UNITS_PER_NOTCH = [100, 3, 1];

/** The share of the picture, at each side, in which a pointer that could not be locked keeps the view turning. */
const EDGE = 0.08;
export const NO_TILT: Delta = { x: 0, y: 0 };

/** `share` is 0 at one side of the picture and 1 at the other. */
function edgeTilt(share: number): number {
  return clamp((share - (1 - EDGE)) / EDGE, 0, 1) - clamp((EDGE - share) / EDGE, 0, 1);
}

function notches(event: WheelEvent): number {
  const unit = UNITS_PER_NOTCH[event.deltaMode] ?? 1;
  // Shift may be held for an action, and makes some systems turn the wheel sideways.
  return (event.deltaY || (event.shiftKey ? event.deltaX : 0)) / unit;
}

/** Reports looking and zooming until `signal` aborts. A free pointer looks by dragging, unless the lock was refused. */
export function listenToMouse(canvas: HTMLElement, sink: MouseSink, signal: AbortSignal): void {
  const page = canvas.ownerDocument;
  const filter = new SpikeFilter();
  let dragging = false;
  let hovering = false;

  function onMove(event: MouseEvent): void {
    // A button released outside the window may send no mouseup.
    if (event.buttons === 0) dragging = false;
    if (!sink.isEnabled()) return;
    const delta = { x: event.movementX, y: event.movementY };
    if (page.pointerLockElement === canvas) sink.onLook(filter.pass(delta, event.timeStamp));
    else if (dragging || (hovering && sink.isLockRefused())) sink.onLook(delta);
    // The move that brings the pointer in may be a jump from where it left.
    hovering = event.target === canvas;
    sink.onEdge(hovering && sink.isLockRefused() ? tiltAt(event) : NO_TILT);
  }

  function tiltAt({ offsetX, offsetY }: MouseEvent): Delta {
    return { x: edgeTilt(offsetX / canvas.clientWidth), y: edgeTilt(offsetY / canvas.clientHeight) };
  }

  function onLeave(): void {
    hovering = false;
    sink.onEdge(NO_TILT);
  }

  function onWheel(event: WheelEvent): void {
    // Ctrl and the wheel zoom the page.
    if (!sink.isEnabled() || event.ctrlKey) return;
    event.preventDefault();
    sink.onZoom(notches(event));
  }

  canvas.addEventListener('mousedown', () => (dragging = true), { signal });
  canvas.addEventListener('mouseleave', onLeave, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  page.addEventListener('mouseup', () => (dragging = false), { signal });
  page.addEventListener('mousemove', onMove, { signal });
  page.addEventListener('pointerlockchange', () => filter.reset(), { signal });
}
