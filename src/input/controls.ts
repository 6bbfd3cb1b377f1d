import { actionBit } from '../components/core/actions';
import { quantise, type Intent } from '../components/core/intent';
import { DEFAULT_CONTROL_SETTINGS, type ControlSettings } from '../formats/settings-controls';
import type { TouchSettings } from '../formats/settings-touch';
import { viewToWorld, worldToView } from '../math/heading';
import type { Game } from '../sim/game';
import type { Command, Direction } from './action-map';
import { Aim } from './aim';
import { Buttons } from './buttons';
import { followDevice, type Device } from './device';
import { Gamepads } from './gamepad';
import { listenToKeyboard, type ButtonSink } from './keyboard';
import { Look } from './look';
import { DEGREES_PER_FINGER_PIXEL, LONGEST_FRAME } from './look-rates';
import type { ResolvedControls, SchemeRules } from './machine-controls';
import { listenToMouse, NO_TILT } from './mouse';
import { listenToMouseButtons } from './mouse-buttons';
import type { MenuRequest } from './pad-menu';
import { PointerLock } from './pointer-lock';
import { ControlScheme, type SchemeOptions } from './scheme';
import { Toggles } from './toggles';
import { Touches } from './touch';
import type { ControlsView, TouchButton, TouchButtonState } from './view';

/** At sensitivity 1 a full turn is 3,000 pixels: about 10 cm of an 800 dpi mouse. */
export const DEGREES_PER_PIXEL = 0.12;

const REWIND = actionBit('rewind');

interface ControlsCallbacks {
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
  /** Empty for a player that is no machine. */
  machine = '';
  /** The camera cannot be turned, so the mouse stays free and its buttons act at once. */
  isViewFixed = false;
  /** Under such a camera, looking aims the player. */
  isAiming = false;
  /** The yaw that the keys and the stick move relative to, where that is not the view's. */
  moveYaw: number | undefined;
  /** The menu that is open is one that the player can rewind out of. */
  rewindsInMenu = false;
  /** The debug panel is open. */
  isDebugging = false;
  scheme = new ControlScheme();
  /** As of the last `observe`, after which `onObserved` is called. */
  readonly buttonStates = new Map<TouchButton, TouchButtonState>();
  onObserved: (() => void) | undefined;
  readonly aim: Aim;
  readonly pads: Gamepads;
  readonly touches: Touches;
  readonly toggles = new Toggles();
  readonly look = new Look((action) => {
    this.buttons.press(action, 'Wheel');
    this.buttons.release('Wheel');
  });

  private settings = DEFAULT_CONTROL_SETTINGS;
  private map = this.scheme.playedMap(this.settings, this.machine);
  private readonly buttons = new Buttons<string>();
  private readonly listening = new AbortController();
  private readonly pointerLock: PointerLock;
  private active = true;
  private edgeTilt = NO_TILT;

  constructor(canvas: HTMLCanvasElement, callbacks: ControlsCallbacks) {
    const { ownerDocument } = canvas;
    const { signal } = this.listening;
    const page = ownerDocument.defaultView;
    if (!page) throw new Error('The canvas is in no window.');
    const onLockChange = (locked: boolean): void => {
      if (!locked) this.buttons.clear();
      callbacks.onLockChange(locked);
    };
    this.pointerLock = new PointerLock(canvas, onLockChange, signal);

    const isEnabled = (): boolean => this.active;
    const sink: ButtonSink = {
      buttons: this.buttons,
      map: () => this.map,
      isSustained: (binding) => this.scheme.isSustained(binding),
      isEnabled,
      isDebugging: () => this.isDebugging,
      worksInMenu: (binding) => this.worksInMenu(binding),
      onCommand: (command) => callbacks.onCommand(command),
      onMenu: (request) => callbacks.onMenu?.(request),
    };
    const onZoom = (notches: number): void => this.look.scroll(notches);
    followDevice(page, (device) => (this.device = device), signal);
    listenToKeyboard(page, sink, signal);
    const isLockRefused = (): boolean => this.pointerLock.refused;
    listenToMouseButtons(canvas, sink, () => this.locked || this.isViewFixed || isLockRefused(), signal);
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
    this.aim = new Aim(canvas, signal);
    this.touches = new Touches(
      canvas,
      {
        ...sink,
        onZoom,
        isViewHeld: () => this.look.viewHeld,
        onLook: (by) => this.look.turn(by, DEGREES_PER_FINGER_PIXEL),
        onLongPressEnd: (binding) => binding === this.toggled && this.toggles.on.clear(),
      },
      signal,
    );

    const loseFocus = (): void => {
      this.buttons.clear();
      this.touches.clear();
      callbacks.onFocusLost();
    };
    this.pads = new Gamepads(page, {
      ...sink,
      onUse: () => (this.device = 'pad'),
      onUnplug: () => this.device === 'pad' && loseFocus(),
    });
    page.addEventListener('blur', loseFocus, { signal });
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

  /** False in a game whose own action has taken the name. */
  get canRewind(): boolean {
    return this.maskOf('rewind') === REWIND;
  }

  /** It is no part of what `sample` gives, since the page rewinds at a pace of its own. */
  get holdsRewind(): boolean {
    return this.canRewind && this.buttons.isDown('rewind');
  }

  get current(): ResolvedControls {
    return this.scheme.of(this.machine);
  }

  /** The machine's held action, if it is a toggle. Two thumbs cannot also hold a button, so by touch it always is. */
  get toggled(): string | undefined {
    const { toggle } = this.current;
    return toggle && (this.device === 'touch' || this.settings[toggle.setting]) ? toggle.action : undefined;
  }

  worksInMenu(binding: string): boolean {
    return this.rewindsInMenu && binding === 'rewind' && this.canRewind;
  }

  apply(settings: ControlSettings & TouchSettings & { sensitivity: number }): void {
    this.settings = settings;
    this.touches.settings = settings;
    this.look.sensitivity = settings.sensitivity;
    this.look.invertY = settings.invertY;
    this.remap();
  }

  /** Until this is called, only moving, looking and the commands are bound. */
  offer(rules: SchemeRules, views: readonly ControlsView[], options?: SchemeOptions): void {
    this.scheme = new ControlScheme(rules, views, options);
    this.remap();
  }

  /** Takes over a machine that is already holding these bits of Intent, as one in a loaded save may be. */
  takeOver(machine: string, held: number): void {
    this.machine = machine;
    this.remap();
    const { toggled, toggles } = this;
    toggles.on.clear();
    if (toggled && held & this.maskOf(toggled)) toggles.on.add(toggled);
  }

  /** Call once a frame: it reads what the toggle and the touch buttons need of the game. */
  observe(game: Pick<Game, 'world' | 'player' | 'level'>): void {
    const { world, player } = game;
    const scheme = (player === undefined ? this.scheme : this.scheme.including(world, player)).forLevel(game);
    if (scheme !== this.scheme) {
      this.scheme = scheme;
      this.remap();
    }
    const { toggle, touch } = this.current;
    this.buttonStates.clear();
    if (player !== undefined) {
      if (toggle?.isSpent?.(world, player)) this.toggles.on.delete(toggle.action);
      for (const button of touch) if (button.state) this.buttonStates.set(button, button.state(world, player));
    }
    this.onObserved?.();
  }

  /** Call once a frame: sticks and keys look and zoom for as long as they are held. */
  advance(seconds: number): void {
    if (!this.active) return;
    const dt = Math.min(seconds, LONGEST_FRAME);
    const axis = (more: string, less: string): number => this.level(more) - this.level(less);
    const edge = this.pointerLock.refused && this.device === 'keyboard' ? this.edgeTilt : NO_TILT;
    const pushed = { x: axis('look-right', 'look-left'), y: axis('look-down', 'look-up') };
    const tilt = { x: pushed.x || edge.x, y: pushed.y || edge.y };
    this.look.hold(tilt, axis('zoom-out', 'zoom-in'), dt);
    if (this.isAiming) this.aim.push(this.touches.drag ?? pushed);
  }

  /** Call once a tick: it consumes presses. */
  sample(): Intent {
    const { buttons, toggles, toggled, active } = this;
    const isHeld = (action: string): boolean =>
      toggles.pass(action, buttons.sample(action), action === toggled, this.look.viewHeld || !active);
    const steered = this.look.takeSteering().flatMap((turn) => this.current.steering?.[turn] ?? []);
    const down = [...this.scheme.actions.names.filter(isHeld), ...steered];
    const held = down.reduce((bits, action) => bits | this.maskOf(action), 0) & ~REWIND;
    const { moveYaw, look } = this;
    const asked = this.move((direction) => buttons.sample(direction));
    const move =
      moveYaw === undefined ? asked : worldToView(look.view.yaw, viewToWorld(moveYaw, asked.right, asked.forward));
    return quantise({ ...move, ...look.view, held });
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

  dispose(): void {
    this.listening.abort();
    this.enabled = false;
    this.unlock();
  }

  private remap(): void {
    this.map = this.scheme.playedMap(this.settings, this.machine);
    this.look.wheel = this.current.wheel;
  }

  /** Zero for a name that a view gives and no mechanic declares. */
  private maskOf(action: string): number {
    const { actions } = this.scheme;
    return actions.declared.has(action) ? actions.mask(action) : 0;
  }

  private level(binding: string): number {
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
