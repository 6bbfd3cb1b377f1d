import { bindingsOf, isCommand, isDebugCommand, type ActionMap, type Command } from './action-map';
import type { Buttons } from './buttons';
import type { MenuRequest } from './pad-menu';

export interface ButtonSink {
  buttons: Buttons<string>;
  map(): ActionMap;
  isSustained(binding: string): boolean;
  isEnabled(): boolean;
  /** Whether a binding can be held although a menu has the controls. */
  worksInMenu(binding: string): boolean;
  /** The debug panel is open, and has its keys to itself. */
  isDebugging(): boolean;
  onCommand(command: Command): void;
  onMenu(request: MenuRequest): void;
}

/** Menus keep these, whatever they are bound to. */
const MENU_KEYS = /^(Enter|Space|Arrow\w+)$/;
const FIELD_TAGS = ['INPUT', 'TEXTAREA', 'SELECT'];

function isFormField(target: EventTarget | null): boolean {
  const element = target as Partial<HTMLElement> | null;
  return FIELD_TAGS.includes(element?.tagName ?? '') || element?.isContentEditable === true;
}

/** Browser shortcuts, typing, and keys that a menu has already used. */
function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  return isFormField(event.target) && event.code !== 'Escape';
}

/** Feeds keys through the action map until `signal` aborts. */
export function listenToKeyboard(page: Window, sink: ButtonSink, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (belongsElsewhere(event)) return;
    if (!sink.isEnabled() && MENU_KEYS.test(event.code)) return;
    const bindings = bindingsOf(sink.map(), event.code);
    const cheats = sink.isDebugging() ? bindings.filter(isDebugCommand) : [];
    for (const binding of cheats.length > 0 ? cheats : bindings) press(binding, event);
  }

  function press(binding: string, event: KeyboardEvent): void {
    if (isCommand(binding)) {
      if (!event.repeat) sink.onCommand(binding);
    } else if (sink.isEnabled() || sink.worksInMenu(binding)) {
      event.preventDefault();
      // A key held since a menu shows only as repeats. It may steer, but it must not jump or restart.
      if (!event.repeat || sink.isSustained(binding)) sink.buttons.press(binding, event.code);
    } else if (binding === 'restart' && !event.repeat) {
      sink.onMenu('restart');
    }
  }

  function onKeyUp(event: KeyboardEvent): void {
    sink.buttons.release(event.code);
    // macOS sends no keyup for a key released under Meta, and Windows only one for both Shift keys.
    if (event.code.startsWith('Meta')) sink.buttons.clear();
    if (event.code.startsWith('Shift') && !event.shiftKey) {
      sink.buttons.release('ShiftLeft');
      sink.buttons.release('ShiftRight');
    }
  }

  page.addEventListener('keydown', onKeyDown, { signal });
  page.addEventListener('keyup', onKeyUp, { signal });
}
