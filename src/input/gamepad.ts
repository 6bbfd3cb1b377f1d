import { bindingsOf, isCommand, isAnalog } from './action-map';
import type { ButtonSink } from './keyboard';
import { MENU_CODES, PadMenu, type MenuRequest } from './pad-menu';
import { listPads, PadReader } from './pad-reading';

/** A trigger or a stick is down above the first level and up again below the second, so that it does not chatter. */
const PRESSED = 0.5;
const RELEASED = 0.3;
/** A stick has to go this far to take the prompts from another device. */
const DELIBERATE = 0.25;
/** A menu keeps these whatever they are bound to, since it cannot be worked without them. */
const NAVIGATING = new Set<MenuRequest | undefined>(['accept', 'up', 'down']);

interface PadSink extends ButtonSink {
  onUse(): void;
  /** The gamepad that was last used has gone. */
  onUnplug(): void;
}

/** Every gamepad that is plugged in, as one, fed through the action map. */
export class Gamepads {
  /** What the last one used calls itself. */
  name = '';
  /** While set, it is given each press instead. */
  intercept: ((code: string) => void) | undefined;
  private readonly readers = new Map<number, PadReader>();
  private readonly down = new Set<string>();
  private readonly menu: PadMenu;
  private levels = new Map<string, number>();
  private lastUsed: number | undefined;

  constructor(
    private readonly page: Window,
    private readonly sink: PadSink,
  ) {
    this.menu = new PadMenu((request) => sink.onMenu(request));
  }

  get connected(): boolean {
    return this.readers.size > 0;
  }

  /** How far a binding is pushed, from 0 to 1. */
  level(binding: string): number {
    return Math.max(0, ...(this.sink.map().get(binding) ?? []).map((code) => this.levels.get(code) ?? 0));
  }

  /** Browsers send no event for a button, so call this often. `now` is in milliseconds. */
  poll(now: number): void {
    const { down, sink, menu } = this;
    const wasPlaying = sink.isEnabled();
    this.read();
    for (const code of down) {
      if ((this.levels.get(code) ?? 0) >= RELEASED) continue;
      down.delete(code);
      sink.buttons.release(code);
      menu.release(code);
    }
    if (wasPlaying || this.intercept) menu.release();
    menu.repeat(now);
    for (const [code, level] of [...this.levels].sort((a, b) => b[1] - a[1])) {
      if (level < PRESSED || down.has(code)) continue;
      down.add(code);
      this.press(code, now);
    }
  }

  /** A trigger held since a menu counts, as a key does. The menu's own buttons do not. */
  resume(): void {
    for (const code of this.down) {
      if (MENU_CODES.has(code)) continue;
      for (const binding of bindingsOf(this.sink.map(), code))
        if (this.sink.isSustained(binding) && !isAnalog(binding)) this.sink.buttons.press(binding, code);
    }
  }

  private read(): void {
    const pads = listPads(this.page.navigator);
    const before = this.levels;
    this.levels = new Map();
    for (const pad of pads) {
      const reader = this.readers.get(pad.index) ?? new PadReader();
      this.readers.set(pad.index, reader);
      for (const [code, level] of reader.read(pad)) {
        this.levels.set(code, Math.max(level, this.levels.get(code) ?? 0));
        if (level < DELIBERATE || (before.get(code) ?? 0) >= DELIBERATE) continue;
        [this.lastUsed, this.name] = [pad.index, pad.id];
        this.sink.onUse();
      }
    }
    for (const index of this.readers.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.readers.delete(index);
      if (index === this.lastUsed) this.sink.onUnplug();
    }
  }

  private press(code: string, now: number): void {
    const { sink } = this;
    const bindings = bindingsOf(sink.map(), code);
    const held = NAVIGATING.has(MENU_CODES.get(code)) ? undefined : bindings.find((each) => sink.worksInMenu(each));
    if (this.intercept) {
      this.intercept(code);
    } else if (sink.isEnabled()) {
      for (const binding of bindings) if (!isCommand(binding) && !isAnalog(binding)) sink.buttons.press(binding, code);
      for (const command of bindings.filter(isCommand)) sink.onCommand(command);
    } else if (held) {
      sink.buttons.press(held, code);
    } else if (!this.menu.press(code, now)) {
      if (bindings.includes('restart')) sink.onMenu('restart');
      for (const command of bindings.filter(isCommand)) sink.onCommand(command);
    }
  }
}
