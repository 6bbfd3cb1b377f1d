import { DEFAULT_TOUCH_SETTINGS, isStickOnRight } from '../formats/settings-touch';
import { isCommand } from './action-map';
import type { ButtonSink } from './keyboard';
import { withDeadZone, type Tilt } from './pad-reading';
import type { Delta } from './spike-filter';

/** Pixels from the stick's middle to its rim, at the default size. */
export const STICK_REACH = 48;
export const STICK_DEAD_ZONE = 0.12;
/** The share of the picture, from the edge that the stick is nearer to, where a finger takes it. */
const STICK_SIDE = 0.42;
/** Pixels that a finger on a button must slide before it looks, so that pressing Fire does not spoil the aim. */
const SLOP = 10;
const PIXELS_A_NOTCH = 40;
/** Milliseconds after which a press of a toggle is a hold, and ends when the finger lifts. */
const LONG_PRESS = 450;

interface TouchSink extends ButtonSink {
  /** A camera override has the view. */
  isViewHeld(): boolean;
  onLook(pixels: Delta): void;
  onZoom(notches: number): void;
  onLongPressEnd(binding: string): void;
}

/** Where the stick stands, in pixels of the window, and how far its knob is from there. */
interface Stick {
  x: number;
  y: number;
  knob: Delta;
}

interface Finger extends Delta {
  role: 'stick' | 'look' | 'button';
  /** The binding of the button that it landed on. */
  control: string | undefined;
  since: number;
  looks: boolean;
  /** How far it has looked, as if it held a stick that follows it past the rim. */
  drag: Delta;
}

function controlAt(target: EventTarget | null): string | undefined {
  return (target as Partial<Element> | null)?.closest?.('[data-control]')?.getAttribute('data-control') ?? undefined;
}

function isStick(target: EventTarget | null): boolean {
  return (target as Partial<Element> | null)?.matches?.('[data-stick], [data-stick] *') ?? false;
}

/** Fingers on the picture, the `data-stick` and any `data-control`. Each keeps the job it landed on until it lifts. */
export class Touches {
  stick: Stick | null = null;
  settings = DEFAULT_TOUCH_SETTINGS;
  private readonly fingers = new Map<number, Finger>();

  constructor(
    private readonly canvas: HTMLElement,
    private readonly sink: TouchSink,
    signal: AbortSignal,
  ) {
    const page = canvas.ownerDocument;
    page.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    page.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    page.addEventListener('pointerup', (event) => this.onUp(event, true), { signal });
    page.addEventListener('pointercancel', (event) => this.onUp(event, false), { signal });
    // This stops the magnifier, the long-press menu, and a click on whatever menu has opened when the finger lifts.
    const keep = (event: Event): void => {
      const isOurs = event.target === canvas || isStick(event.target) || controlAt(event.target) !== undefined;
      if (isOurs && this.heeds(controlAt(event.target)) && event.cancelable) event.preventDefault();
    };
    page.addEventListener('touchstart', keep, { signal, passive: false });
  }

  get tilt(): Tilt {
    const { x, y } = this.stick?.knob ?? { x: 0, y: 0 };
    return withDeadZone({ x: x / this.reach, y: y / this.reach }, STICK_DEAD_ZONE);
  }

  /** The tilt of the latest finger that is looking, as if it held a stick. */
  get drag(): Tilt | undefined {
    const drag = [...this.fingers.values()].findLast(({ looks }) => looks)?.drag;
    return drag && { x: drag.x / this.reach, y: drag.y / this.reach };
  }

  /** The buttons with a finger on them. */
  get pressed(): string[] {
    return [...this.fingers.values()].flatMap(({ control }) => control ?? []);
  }

  clear(): void {
    for (const id of this.fingers.keys()) this.sink.buttons.release(`Finger${id}`);
    this.fingers.clear();
    this.stick = null;
  }

  private get reach(): number {
    return STICK_REACH * this.settings.touchSize;
  }

  private heeds(control: string | undefined): boolean {
    return this.sink.isEnabled() || (control !== undefined && this.sink.worksInMenu(control));
  }

  private onDown({ pointerId, pointerType, target, clientX: x, clientY: y, timeStamp }: PointerEvent): void {
    const { sink, canvas } = this;
    const control = controlAt(target);
    const onStick = isStick(target);
    if (!this.heeds(control) || (!control && (pointerType === 'mouse' || (target !== canvas && !onStick)))) return;
    const fromEdge = isStickOnRight(this.settings) ? canvas.clientWidth - x : x;
    const takesStick = onStick || fromEdge < canvas.clientWidth * STICK_SIDE;
    const role = control ? 'button' : takesStick && !this.stick ? 'stick' : 'look';
    this.fingers.set(pointerId, {
      role,
      control,
      x,
      y,
      since: timeStamp,
      looks: role === 'look',
      drag: { x: 0, y: 0 },
    });
    if (role === 'stick') this.stick = { x, y, knob: { x: 0, y: 0 } };
    if (control && !isCommand(control)) sink.buttons.press(control, `Finger${pointerId}`);
    if (!control && sink.isViewHeld()) {
      sink.buttons.press('use', 'Tap');
      sink.buttons.release('Tap');
    }
  }

  private onMove({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    const moved = { x: x - finger.x, y: y - finger.y };
    if (finger.role === 'stick') {
      this.pushStick(x, y);
    } else if (finger.looks) {
      const other = [...this.fingers.values()].find((each) => each !== finger && each.role === 'look');
      const gap = (from: Delta, to: Delta): number => Math.hypot(to.x - from.x, to.y - from.y);
      if (other && finger.role === 'look')
        this.sink.onZoom((gap(other, finger) - gap(other, { x, y })) / PIXELS_A_NOTCH);
      else this.sink.onLook(moved);
    } else if (Math.hypot(moved.x, moved.y) < SLOP) {
      return;
    }
    const drag = this.withinReach({ x: finger.drag.x + moved.x, y: finger.drag.y + moved.y });
    Object.assign(finger, { x, y, drag, looks: finger.role !== 'stick' });
  }

  private withinReach({ x, y }: Delta): Delta {
    const scale = Math.min(1, this.reach / Math.hypot(x, y));
    return { x: x * scale, y: y * scale };
  }

  /** A finger that goes past the rim drags the stick after it, so that turning back takes no longer. */
  private pushStick(x: number, y: number): void {
    if (!this.stick) return;
    const knob = this.withinReach({ x: x - this.stick.x, y: y - this.stick.y });
    this.stick = { x: x - knob.x, y: y - knob.y, knob };
  }

  private onUp({ pointerId, timeStamp }: PointerEvent, completed: boolean): void {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    const { role, control } = finger;
    this.fingers.delete(pointerId);
    this.sink.buttons.release(`Finger${pointerId}`);
    if (role === 'stick') this.stick = null;
    if (!control) return;
    if (!isCommand(control) && timeStamp - finger.since > LONG_PRESS) this.sink.onLongPressEnd(control);
    if (isCommand(control) && completed) this.sink.onCommand(control);
  }
}
