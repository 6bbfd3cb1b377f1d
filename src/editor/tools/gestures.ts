import type { Pixel } from '../../camera/projection';
import { clamp } from '../../math/scalar';
import { atan2 } from '../../math/trig';
import { distance } from '../../math/vector';
import { thingAlong } from '../model/picking';
import type { Thing } from '../model/things';
import { pointedAt } from './select';
import type { Drag, Handle, Pointing, Tool, ToolContext } from './tool';

interface Editing extends ToolContext {
  readonly tool: Tool;
  readonly isMany: boolean;
  redraw(): void;
  /** Just what is drawn over the picture. */
  redrawMarks(): void;
}

/** Pixels that a press may move and still be a click, by a mouse and by a finger or a pen. */
const SLOP = { mouse: 4, touch: 10 };
/** In milliseconds. */
const DOUBLE_CLICK = 350;
/** The camera's distance changes by this factor for each pixel of scrolling, and of pinching a trackpad. */
const ZOOM = { wheel: 1.0016, pinch: 1.012 };
const PIXELS_PER_LINE = 33;

/** What a press landed on, besides the picture. */
export interface Pressed {
  handle?: Handle;
  marked?: Thing;
}

interface Press extends Pressed {
  from: Pointing;
  /** Where it has been dragged to. */
  to?: Pointing;
  button: number;
  slop: number;
}

function pixelOf({ clientX: x, clientY: y }: MouseEvent): Pixel {
  return { x, y };
}

function gap(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The degrees clockwise by which a point has gone round another. */
function twist(about: Pixel, from: Pixel, to: Pixel): number {
  const [a, b] = [from, to].map(({ x, y }) => ({ x: x - about.x, y: y - about.y }));
  return atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

/** Turns a mouse, a trackpad, a pen and fingers into clicks and drags of the tool, and moves of the camera. */
export class Gestures {
  drag: Drag | undefined;
  /** Undefined while the pointer is not over the picture. */
  pointing: Pointing | undefined;
  hovered: Thing | undefined;
  /** What the handle under the pointer is called. */
  handleLabel: string | undefined;
  isTouch = false;
  private press: Press | undefined;
  private readonly down = new Map<number, Pixel>();
  private lastClick = { at: -Infinity, pixel: { x: 0, y: 0 } };

  constructor(private readonly editing: Editing) {}

  get isBusy(): boolean {
    return this.down.size > 0;
  }

  onDown(event: PointerEvent, { handle, marked }: Pressed = {}): void {
    this.isTouch = event.pointerType === 'touch';
    if (event.isPrimary) this.down.clear();
    this.down.set(event.pointerId, pixelOf(event));
    this.cancel();
    if (this.down.size > 1) return;
    const from = this.read(event, marked);
    this.press = {
      from,
      handle,
      marked,
      button: event.button,
      slop: SLOP[event.pointerType === 'mouse' ? 'mouse' : 'touch'],
    };
  }

  onMove(event: PointerEvent, { handle, marked }: Pressed = {}): void {
    this.handleLabel = handle?.label;
    const { press, down, editing } = this;
    const to = this.read(event, marked);
    if (down.size > 1 && down.has(event.pointerId)) this.pinch(event);
    else if (!press) this.hover(down.size === 0 ? to : undefined);
    else if (this.drag ?? gap(press.from.pixel, to.pixel) > press.slop)
      (this.drag ??= this.begin(press)).move((press.to = to));
    if (!down.has(event.pointerId)) return;
    down.set(event.pointerId, to.pixel);
    editing.redraw();
  }

  onUp(event: PointerEvent): void {
    const { press, drag, editing } = this;
    const isFromPanel = !this.down.delete(event.pointerId);
    this.press = this.drag = undefined;
    if (drag) drag.end?.();
    else if (isFromPanel && editing.tool.name === 'place') editing.tool.click(this.read(event), false);
    else if (press?.button === 0 && !press.handle) editing.tool.click(press.from, this.isDouble(event));
    this.hover(this.isTouch ? undefined : this.read(event, press?.marked));
  }

  /** The browser has taken the pointer, or it has left the picture. */
  onLost(event: PointerEvent): void {
    if (event.type === 'pointercancel') {
      this.down.delete(event.pointerId);
      this.cancel();
    }
    if (!this.press) this.hover(undefined);
  }

  /** A trackpad's pinch comes as a wheel with Ctrl. */
  onWheel(event: WheelEvent): void {
    const { camera, projection } = this.editing;
    const [right, down] = [event.deltaX, event.deltaY].map(
      (delta) => delta * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE),
    );
    const metres = projection.scaleAt(camera.target);
    if (event.shiftKey) camera.pan(-right * metres, -down * metres);
    else if (Math.abs(right) > Math.abs(down)) camera.orbit(-right, 0);
    else
      this.zoom(
        pixelOf(event),
        event.ctrlKey ? ZOOM.pinch ** clamp(down, -20, 20) : ZOOM.wheel ** clamp(down, -300, 300),
      );
    this.refresh();
    this.editing.redraw();
  }

  /** Gives up a drag. False if there was none. */
  cancel(): boolean {
    const had = this.drag !== undefined;
    this.press = this.drag = undefined;
    if (had) this.editing.workspace.preview([]);
    return had;
  }

  /** Call when the camera or the tool has changed under a pointer that has not moved. */
  refresh(): void {
    const { press, drag } = this;
    const last = press ? press.to : this.pointing;
    if (!last) return;
    const to = { ...last, ray: this.editing.projection.rayAt(last.pixel) };
    if (drag) drag.move(to);
    else this.hover(to);
  }

  /** Call as the picture goes, when no more events will come. */
  forget(): void {
    this.cancel();
    this.down.clear();
    this.hover(undefined);
  }

  private read(event: PointerEvent, marked?: Thing): Pointing {
    const { projection, isMany } = this.editing;
    const pixel = pixelOf(event);
    return { pixel, ray: projection.rayAt(pixel), isMany: isMany || event.shiftKey, isAlt: event.altKey, marked };
  }

  private hover(at: Pointing | undefined): void {
    const { editing } = this;
    this.pointing = at;
    this.hovered = at && editing.tool.name !== 'place' ? pointedAt(editing, at)?.thing : undefined;
    editing.tool.hover?.(at);
    editing.redrawMarks();
  }

  private isDouble(event: PointerEvent): boolean {
    const { at, pixel } = this.lastClick;
    this.lastClick = { at: event.timeStamp, pixel: pixelOf(event) };
    return event.timeStamp - at < DOUBLE_CLICK && gap(pixel, pixelOf(event)) < SLOP.touch;
  }

  private begin({ from, handle, button }: Press): Drag {
    const { editing } = this;
    editing.tool.hover?.(undefined);
    this.hovered = undefined;
    const own = button === 0 ? (handle?.drag(from) ?? editing.tool.drag?.(from)) : undefined;
    return own ?? this.moveCamera(from, button === 1 || (button === 2 && from.isMany));
  }

  private moveCamera(from: Pointing, pans: boolean): Drag {
    const { camera, projection } = this.editing;
    camera.focus(this.depthAt({ x: projection.width / 2, y: projection.height / 2 }));
    const metres = (projection.scaleAt(camera.target) * this.depthAt(from.pixel)) / camera.reach;
    let last = from.pixel;
    return {
      hint: pans ? 'Sliding the view' : 'Turning the view',
      move({ pixel }): void {
        const [right, down] = [pixel.x - last.x, pixel.y - last.y];
        last = pixel;
        if (pans) camera.pan(right * metres, down * metres);
        else camera.orbit(right, down);
      },
    };
  }

  /** Two fingers slide the view, zoom it, and turn it as they twist. */
  private pinch(event: PointerEvent): void {
    const { camera, projection } = this.editing;
    const [before, now] = [this.down.get(event.pointerId), pixelOf(event)];
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    if (!before || !other) return;
    const metres = projection.scaleAt(camera.target) / 2;
    camera.yaw += twist(other, before, now);
    camera.pan((now.x - before.x) * metres, (now.y - before.y) * metres);
    this.zoom(
      { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 },
      Math.max(1, gap(before, other)) / Math.max(1, gap(now, other)),
    );
  }

  private zoom(pixel: Pixel, factor: number): void {
    const { camera, projection } = this.editing;
    camera.zoom(projection.rayAt(pixel), this.depthAt(pixel), factor);
  }

  /** The metres to what is drawn at a pixel, or else to the camera's target. */
  private depthAt(pixel: Pixel): number {
    const { workspace, projection, camera } = this.editing;
    const hit = thingAlong(workspace.things, projection.rayAt(pixel));
    return hit ? distance(hit.point, projection.eye) : camera.reach;
  }
}
