import { setMaxListeners } from 'node:events';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import type { Command } from '../../src/input/action-map';
import { Controls } from '../../src/input/controls';
import type { Device } from '../../src/input/device';
import { readLayout, type KeyLabels } from '../../src/input/key-labels';
import type { MenuRequest } from '../../src/input/pad-menu';
import { promptLabels } from '../../src/input/prompts';
import type { SchemeOptions } from '../../src/input/scheme';
import type { ControlsView } from '../../src/input/view';
import { STOCK_VIEWS } from '../../src/views';
import { STOCK_RULES } from '../support/stock';

// Controls hangs all its listeners on one AbortSignal, and Node, unlike a browser, warns past ten.
setMaxListeners(32);

/** Dispatches an event with the given fields, and returns it. */
export function send(target: EventTarget, type: string, fields: object = {}): Event {
  const event = new Event(type, { cancelable: true });
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
  target.dispatchEvent(event);
  return event;
}

/** Controls on just enough of a page, with a record of what they told the app. */
export class FakePage {
  /** The browser's slots for gamepads. */
  readonly slots: (object | null)[] = [null, null, null, null];
  readonly window = Object.assign(new EventTarget(), { navigator: { getGamepads: () => this.slots } as object });
  readonly document = Object.assign(new EventTarget(), {
    defaultView: this.window,
    hidden: false,
    pointerLockElement: null as EventTarget | null,
    exitPointerLock: () => this.setLocked(false),
  });
  readonly canvas = Object.assign(new EventTarget(), {
    ownerDocument: this.document,
    clientWidth: 800,
    clientHeight: 400,
    requestPointerLock: async (_options?: PointerLockOptions) => this.setLocked(true),
  });
  readonly commands: Command[] = [];
  readonly lockChanges: boolean[] = [];
  readonly menu: MenuRequest[] = [];
  focusLosses = 0;
  readonly controls = new Controls(this.canvas as unknown as HTMLCanvasElement, {
    onCommand: (command) => this.commands.push(command),
    onMenu: (request) => this.menu.push(request),
    onFocusLost: () => this.focusLosses++,
    onLockChange: (locked) => this.lockChanges.push(locked),
  });
  private time = 0;

  constructor(
    machine = 'cube',
    rules = STOCK_RULES,
    views: readonly ControlsView[] = STOCK_VIEWS,
    options?: SchemeOptions,
  ) {
    this.controls.offer(rules, views, options);
    this.controls.takeOver(machine, 0);
  }

  /** What prompts would show. */
  async labels(device: Device = 'keyboard', settings = DEFAULT_SETTINGS, padName = ''): Promise<KeyLabels> {
    const { scheme, machine } = this.controls;
    const layout = await readLayout(this.window.navigator as Navigator);
    return promptLabels(scheme, { device, machine, settings, layout, padName });
  }

  setLocked(locked: boolean): void {
    this.document.pointerLockElement = locked ? this.canvas : null;
    send(this.document, 'pointerlockchange');
  }

  down(code: string, fields: object = {}): Event {
    return send(this.window, 'keydown', { code, ...fields });
  }

  up(code: string, fields: object = {}): void {
    send(this.window, 'keyup', { code, ...fields });
  }

  tap(code: string): void {
    this.down(code);
    this.up(code);
  }

  /** Moves the mouse, `gap` milliseconds after it last moved. */
  move(movementX: number, movementY = 0, gap = 8, buttons = 0): void {
    this.time += gap;
    send(this.document, 'mousemove', { movementX, movementY, buttons, timeStamp: this.time });
  }
}
