import type { Action } from '../components/core/actions';
import { quantise, type Intent } from '../components/core/intent';
import { DEFAULT_CONTROL_SETTINGS, type ControlSettings } from '../formats/settings-controls';
import type { TouchSettings } from '../formats/settings-touch';
import {
  DEFAULT_ACTION_MAP,
  DEFAULT_PAD_MAP,
  joinMaps,
  type Binding,
  type Command,
  type Direction,
} from './action-map';
import { Buttons } from './buttons';
import { followDevice, type Device } from './device';
import { Gamepads } from './gamepad';
import { labelKeys, readLayout, type KeyLabels } from './key-labels';
import { listenToKeyboard, type ButtonSink } from './keyboard';
import { Look } from './look';
import { DEGREES_PER_FINGER_PIXEL, LONGEST_FRAME } from './look-rates';
import { HOLDS, mapFor } from './machines';
import { listenToMouse, NO_TILT } from './mouse';
import { listenToMouseButtons } from './mouse-buttons';
import type { MenuRequest } from './pad-menu';
import { PointerLock } from './pointer-lock';
import { mapOf } from './rebinding';
import { actionBits, ACTIONS, type MachineName } from './temporary';
import { Toggles } from './toggles';
import { Touches } from './touch';

/** At sensitivity 1 a full turn is 3,000 pixels: about 10 cm of an 800 dpi mouse. */
export const DEGREES_PER_PIXEL = 0.12;

export interface ControlsCallbacks {
  onCommand(command: Command): void;
  /** The window lost focus or was hidden, or the gamepad in use was unplugged. Every key has been released. */
  onFocusLost(): void;
  /** Browsers keep the Escape that ends a pointer lock to themselves, so this is the only sign of it. */
  onLockChange(locked: boolean): void;
  onMenu?(request: MenuRequest): void;
}

export interface Move {
  right: number;
  forward: number;
}

/** The player's keyboard, mouse, gamepads and fingers, as one Intent a tick and a view that turns between ticks. */
export class Controls {
  /** The one last used. */
  device: Device = 'keyboard';
  machine: MachineName = 'cube';
  readonly pads: Gamepads;
  readonly touches: Touches;
  readonly toggles = new Toggles();
  readonly look = new Look((action) => {
    this.buttons.press(action, 'Wheel');
    this.buttons.release('Wheel');
  });

  private settings = DEFAULT_CONTROL_SETTINGS;
  private map = joinMaps(DEFAULT_ACTION_MAP, DEFAULT_PAD_MAP);
  private readonly buttons = new Buttons<Binding>();
  private readonly listening = new AbortController();
  private readonly pointerLock: PointerLock;
  private readonly page: Window;
  private active = true;
  private edgeTilt = NO_TILT;

  constructor(canvas: HTMLCanvasElement, callbacks: ControlsCallbacks) {
    const { ownerDocument } = canvas;
    const { signal } = this.listening;
    this.page = ownerDocument.defaultView ?? window;
    const onLockChange = (locked: boolean): void => {
      if (!locked) this.buttons.clear();
      callbacks.onLockChange(locked);
    };
    this.pointerLock = new PointerLock(canvas, onLockChange, signal);

    const isEnabled = (): boolean => this.active;
    const sink: ButtonSink = {
      buttons: this.buttons,
      map: () => this.map,
      isEnabled,
      onCommand: (command) => callbacks.onCommand(command),
      onMenu: (request) => callbacks.onMenu?.(request),
    };
    const onZoom = (notches: number): void => this.look.roll(notches);
    followDevice(this.page, (device) => (this.device = device), signal);
    listenToKeyboard(this.page, sink, signal);
    const isLockRefused = (): boolean => this.pointerLock.refused;
    listenToMouseButtons(canvas, sink, () => this.locked || isLockRefused(), signal);
    listenToMouse(
      canvas,
      {
        isEnabled,
        isLockRefused,
        onLook: (by) => this.look.turn(by, DEGREES_PER_PIXEL),
        onEdge: (tilt) => (this.edgeTilt = tilt),
        onZoom,
      },
      signal,
    );
    this.touches = new Touches(
      canvas,
      {
        ...sink,
        onZoom,
        isTalking: () => this.look.viewHeld,
        onLook: (by) => this.look.turn(by, DEGREES_PER_FINGER_PIXEL),
        onLongPressEnd: (binding) => binding === this.toggled && this.toggles.set([]),
      },
      signal,
    );

    const loseFocus = (): void => {
      this.buttons.clear();
      this.touches.clear();
      callbacks.onFocusLost();
    };
    this.pads = new Gamepads(this.page, {
      ...sink,
      onUse: () => (this.device = 'pad'),
      onUnplug: () => this.device === 'pad' && loseFocus(),
    });
    this.page.addEventListener('blur', loseFocus, { signal });
    ownerDocument.addEventListener('visibilitychange', () => ownerDocument.hidden && loseFocus(), { signal });
  }

  /** False in menus: keys and wheel are left to the page and the view holds still. Commands still fire. */
  get enabled(): boolean {
    return this.active;
  }

  set enabled(enabled: boolean) {
    if (enabled && !this.active) this.pads.resume();
    this.active = enabled;
    if (enabled) return;
    this.touches.clear();
    this.buttons.clear();
    this.look.clear();
    this.edgeTilt = NO_TILT;
  }

  get locked(): boolean {
    return this.pointerLock.locked;
  }

  /** Whether the browser has ever granted the pointer lock. */
  get canLock(): boolean {
    return this.pointerLock.hasWorked;
  }

  /** The machine's held action, if it is a toggle. Two thumbs cannot also hold a button, so by touch it always is. */
  get toggled(): Action | undefined {
    const hold = HOLDS[this.machine];
    return hold && (this.device === 'touch' || this.settings[hold[1]]) ? hold[0] : undefined;
  }

  apply(settings: ControlSettings & TouchSettings & { sensitivity: number }): void {
    this.settings = settings;
    this.touches.settings = settings;
    this.look.sensitivity = settings.sensitivity;
    this.look.invertY = settings.invertY;
    this.remap();
  }

  /** Takes over a machine that is already holding these bits of Intent, as one in a loaded save may be. */
  takeOver(machine: MachineName, held: number): void {
    this.machine = machine;
    this.remap();
    const { toggled } = this;
    this.toggles.set(toggled && held & actionBits([toggled]) ? [toggled] : []);
  }

  /** Call once a frame: sticks and keys look and zoom for as long as they are held. */
  advance(seconds: number): void {
    if (!this.active) return;
    const dt = Math.min(seconds, LONGEST_FRAME);
    const axis = (more: Binding, less: Binding): number => this.level(more) - this.level(less);
    const edge = this.pointerLock.refused && this.device === 'keyboard' ? this.edgeTilt : NO_TILT;
    const tilt = { x: axis('look-right', 'look-left') || edge.x, y: axis('look-down', 'look-up') || edge.y };
    this.look.hold(tilt, axis('zoom-out', 'zoom-in'), dt);
  }

  /** Call once a tick: it consumes presses. */
  sample(): Intent {
    const { buttons, toggles, toggled, active } = this;
    const isHeld = (action: Action): boolean =>
      toggles.pass(action, buttons.sample(action), action === toggled, this.look.viewHeld || !active);
    const held = actionBits([...ACTIONS.filter(isHeld), ...this.look.takeSteering()]);
    return quantise({ ...this.move((direction) => buttons.sample(direction)), ...this.look.view, held });
  }

  /** The movement asked for now, consuming nothing. */
  peekMove(): Move {
    return this.move((direction) => this.buttons.isDown(direction));
  }

  /** Call from a click or a key press. False if the browser refuses; never rejects. */
  lock(): Promise<boolean> {
    return this.pointerLock.request();
  }

  unlock(): void {
    this.pointerLock.release();
  }

  async keyLabels(): Promise<KeyLabels> {
    return labelKeys(mapOf(this.settings, 'keyBindings'), await readLayout(this.page.navigator));
  }

  dispose(): void {
    this.listening.abort();
    this.enabled = false;
    this.unlock();
  }

  private remap(): void {
    const { machine, settings } = this;
    this.map = mapFor(machine, joinMaps(mapOf(settings, 'keyBindings'), mapOf(settings, 'padBindings')));
  }

  private level(binding: Binding): number {
    return this.buttons.isDown(binding) ? 1 : this.pads.level(binding);
  }

  private move(isDown: (direction: Direction) => boolean): Move {
    const level = (direction: Direction): number =>
      isDown(direction) ? 1 : this.active ? this.pads.level(direction) : 0;
    const { x, y } = this.touches.tilt;
    const [right, forward] = [level('right') - level('left') + x, level('forward') - level('back') - y];
    const reach = Math.max(1, Math.hypot(right, forward));
    return { right: right / reach, forward: forward / reach };
  }
}
