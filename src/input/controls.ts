import { ACTIONS, actionBits, quantise, type Intent } from '../components/intent';
import { clamp, wrapDegrees } from '../math/scalar';
import { DEFAULT_ACTION_MAP, type ActionMap, type Binding, type Command, type Direction } from './action-map';
import { Buttons } from './buttons';
import { labelKeys, readLayout, type KeyLabels } from './key-labels';
import { listenToKeyboard } from './keyboard';
import { listenToMouse } from './mouse';
import { listenToMouseButtons } from './mouse-buttons';
import { PointerLock } from './pointer-lock';
import type { Delta } from './spike-filter';
import { Steering } from './steering';

/** At sensitivity 1 a full turn is 3,000 pixels: about 10 cm of an 800 dpi mouse. */
export const DEGREES_PER_PIXEL = 0.12;
export const LOWEST_PITCH = -80;
export const HIGHEST_PITCH = 60;

export interface ControlsCallbacks {
  onCommand(command: Command): void;
  /** The window lost focus or was hidden. Every key has been released. */
  onFocusLost(): void;
  /** Browsers keep the Escape that ends a pointer lock to themselves, so this is the only sign of it. */
  onLockChange(locked: boolean): void;
}

export interface Move {
  right: number;
  forward: number;
}

/** The player's keyboard and mouse, as one Intent a tick and a view that turns between ticks. */
export class Controls {
  /** Degrees, as in Intent. */
  readonly view = { yaw: 0, pitch: 0 };
  sensitivity = 1;
  /** The lowest and highest pitch, in degrees. It applies from the next turn or `setView`. */
  pitchRange: readonly [low: number, high: number] = [LOWEST_PITCH, HIGHEST_PITCH];
  /** Has the wheel press `faster` and `slower` rather than zoom. */
  wheelShifts = false;
  /** Has the mouse pulse a ship's turning thrusters rather than turn the view. */
  mouseSteers = false;
  /** Drops what the mouse and the wheel do, while the camera is not the player's. */
  viewHeld = false;

  private readonly buttons = new Buttons<Binding>();
  private readonly steering = new Steering();
  private readonly listening = new AbortController();
  private readonly pointerLock: PointerLock;
  private readonly page: Window;
  private active = true;
  private zoom = 0;
  private looked = false;
  /** Part of a notch, as a touchpad sends. */
  private rolled = 0;

  constructor(
    canvas: HTMLCanvasElement,
    callbacks: ControlsCallbacks,
    private readonly map: ActionMap = DEFAULT_ACTION_MAP,
  ) {
    const { ownerDocument } = canvas;
    const { signal } = this.listening;
    this.page = ownerDocument.defaultView ?? window;
    const onLockChange = (locked: boolean): void => {
      if (!locked) this.buttons.clear();
      callbacks.onLockChange(locked);
    };
    this.pointerLock = new PointerLock(canvas, onLockChange, signal);

    const isEnabled = (): boolean => this.active;
    const onCommand = (command: Command): void => callbacks.onCommand(command);
    const sink = { buttons: this.buttons, isEnabled, onCommand };
    listenToKeyboard(this.page, map, sink, signal);
    listenToMouseButtons(canvas, map, sink, signal);
    listenToMouse(canvas, { isEnabled, onLook: (by) => this.turn(by), onZoom: (by) => this.roll(by) }, signal);

    const loseFocus = (): void => {
      this.buttons.clear();
      callbacks.onFocusLost();
    };
    this.page.addEventListener('blur', loseFocus, { signal });
    ownerDocument.addEventListener('visibilitychange', () => ownerDocument.hidden && loseFocus(), { signal });
  }

  /** False in menus: keys and wheel are left to the page and the view holds still. Commands still fire. */
  get enabled(): boolean {
    return this.active;
  }

  set enabled(enabled: boolean) {
    this.active = enabled;
    if (enabled) return;
    this.buttons.clear();
    this.steering.clear();
    this.zoom = 0;
  }

  get locked(): boolean {
    return this.pointerLock.locked;
  }

  setView(yaw: number, pitch: number): void {
    this.view.yaw = wrapDegrees(yaw);
    this.view.pitch = clamp(pitch, ...this.pitchRange);
  }

  /** Wheel notches since the last call; positive is out. */
  takeZoom(): number {
    const { zoom } = this;
    this.zoom = 0;
    return zoom;
  }

  /** Whether the mouse has turned the view since the last call. */
  takeLooked(): boolean {
    const { looked } = this;
    this.looked = false;
    return looked;
  }

  /** Call once a tick: it consumes presses. */
  sample(): Intent {
    if (!this.mouseSteers) this.steering.clear();
    const held = actionBits([...ACTIONS.filter((action) => this.buttons.sample(action)), ...this.steering.take()]);
    return quantise({ ...moveFrom((direction) => this.buttons.sample(direction)), ...this.view, held });
  }

  /** The movement keys that are down now, consuming nothing. */
  peekMove(): Move {
    return moveFrom((direction) => this.buttons.isDown(direction));
  }

  /** Call from a click or a key press. False if the browser refuses; never rejects. */
  lock(): Promise<boolean> {
    return this.pointerLock.request();
  }

  unlock(): void {
    this.pointerLock.release();
  }

  async keyLabels(): Promise<KeyLabels> {
    return labelKeys(this.map, await readLayout(this.page.navigator));
  }

  dispose(): void {
    this.listening.abort();
    this.enabled = false;
    this.unlock();
  }

  private roll(notches: number): void {
    if (this.viewHeld) return;
    if (!this.wheelShifts) {
      this.zoom += notches;
      return;
    }
    this.rolled = notches * this.rolled < 0 ? notches : this.rolled + notches;
    if (Math.abs(this.rolled) < 1) return;
    this.buttons.press(this.rolled < 0 ? 'faster' : 'slower', 'Wheel');
    this.buttons.release('Wheel');
    this.rolled = 0;
  }

  private turn({ x, y }: Delta): void {
    if (this.viewHeld) return;
    this.looked ||= x !== 0 || y !== 0;
    const rate = DEGREES_PER_PIXEL * this.sensitivity;
    // Yaw grows toward +X, which is on the left, and screen y grows downward.
    const [yaw, pitch] = [-x * rate, -y * rate];
    if (this.mouseSteers) this.steering.add({ yaw, pitch });
    else this.setView(this.view.yaw + yaw, this.view.pitch + pitch);
  }
}

function moveFrom(isDown: (direction: Direction) => boolean): Move {
  const right = Number(isDown('right')) - Number(isDown('left'));
  const forward = Number(isDown('forward')) - Number(isDown('back'));
  const scale = right !== 0 && forward !== 0 ? Math.SQRT1_2 : 1;
  return { right: right * scale, forward: forward * scale };
}
