import { UP, scale } from '../math/vector';
import * as commands from './commands';
import { GRIDS, TOOLS, type Editing } from './editing';

/** Goes between building and playing. No machine uses it. */
export const PLAY_KEY = 'M';

/** What the keys do that is more than an edit. */
export interface KeyActions {
  play(fromPointer: boolean): void;
  search(): void;
  group(): void;
  help(): void;
}

export const KEY_LIST: readonly (readonly [keys: string, does: string])[] = [
  [PLAY_KEY, 'Play from the start, and come back'],
  [`Shift+${PLAY_KEY}`, 'Play from the pointer'],
  ['1 to 6', 'Move, Turn, Resize, Block, Wire, Joint'],
  ['Right drag, drag the floor, twist two fingers', 'Turn the view'],
  ['Middle drag, Shift+scroll, two fingers on a screen', 'Slide the view'],
  ['Wheel, pinch', 'Zoom'],
  ['W A S D, Q E', 'Fly'],
  ['F', 'Frame the selection'],
  ['Shift+click, Shift+drag', 'Select more, or by a box'],
  ['Double click', 'Select one thing of a group'],
  ['Arrows, Page Up, Page Down', 'Move by one step of the grid'],
  ['Shift with those', 'Resize'],
  ['R, Shift+R', 'Turn by 90° or 15°'],
  ['[ ]', 'A finer or coarser grid'],
  ['Ctrl+D, Alt+drag', 'Duplicate'],
  ['Ctrl+C, Ctrl+X, Ctrl+V', 'Copy, cut and paste, between tabs too'],
  ['Ctrl+G', 'Make a group'],
  ['Delete', 'Delete'],
  ['Ctrl+Z, Ctrl+Y', 'Undo and redo'],
  ['/', 'Search the parts'],
  ['Esc', 'Go back a step'],
];

/** By place on the keyboard: right, up and ahead. */
const FLYING: Partial<Record<string, readonly number[]>> = {
  ...{ KeyD: [1, 0, 0], KeyA: [-1, 0, 0], KeyE: [0, 1, 0], KeyQ: [0, -1, 0], KeyW: [0, 0, 1], KeyS: [0, 0, -1] },
};

export function isTyping({ target }: Event): boolean {
  return (
    (target as Partial<Element> | null)?.matches?.(
      'textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=color])',
    ) ?? false
  );
}

/** A list keeps the focus once something is chosen from it, but has no use for Ctrl or the clipboard. */
function passesOverList(event: Event & Partial<Pick<KeyboardEvent, 'ctrlKey' | 'metaKey'>>): boolean {
  const isList = (event.target as Partial<Element> | null)?.matches?.('select') ?? false;
  return isList && (event.type !== 'keydown' || event.ctrlKey === true || event.metaKey === true);
}

/** The letter on the key, or on a keyboard with other letters, the one in its place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? '')).toUpperCase();
}

function arrowAction(editing: Editing, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { camera } = editing;
  const [ahead, right] = [camera.squared(), camera.squared(-90)];
  const ways = {
    ArrowUp: [ahead, 1],
    ArrowDown: [ahead, -1],
    ArrowRight: [right, 1],
    ArrowLeft: [right, -1],
    PageUp: [UP, 1],
    PageDown: [UP, -1],
  } as const;
  if (!Object.hasOwn(ways, key)) return undefined;
  const [way, sign] = ways[key as keyof typeof ways];
  return () => (shiftKey ? commands.grow(editing, way, sign) : commands.nudge(editing, scale(way, sign)));
}

function actionOf(editing: Editing, actions: KeyActions, event: KeyboardEvent): (() => void) | undefined {
  const { workspace } = editing;
  const { key, code, shiftKey } = event;
  const stepGrid = (by: number) => (): void =>
    editing.set({ grid: GRIDS[GRIDS.indexOf(editing.grid) + by] ?? editing.grid });
  const withControl: Partial<Record<string, () => void>> = {
    Z: () => (shiftKey ? workspace.redo() : workspace.undo()),
    Y: () => workspace.redo(),
    D: () => commands.duplicate(editing),
    A: () => commands.selectAll(editing),
    G: () => (shiftKey ? commands.ungroup(editing) : actions.group()),
    S: () => editing.say('Every change is saved as you make it.'),
  };
  if (event.ctrlKey || event.metaKey) return withControl[letterOf(event)];
  const plain: Partial<Record<string, () => void>> = {
    [PLAY_KEY]: () => event.repeat || actions.play(shiftKey),
    F: () => editing.frame(),
    R: () => commands.turn(editing, shiftKey ? 15 : 90),
    Delete: () => commands.remove(editing),
    Backspace: () => commands.remove(editing),
    '[': stepGrid(-1),
    ']': stepGrid(1),
    '/': () => actions.search(),
    '?': () => actions.help(),
  };
  const tool = TOOLS.at(Number(/^Digit([1-9])$/.exec(code)?.[1] ?? Infinity) - 1);
  // Within a panel, the arrows are the panel's.
  const isInPanel = (event.target as Partial<Element> | null)?.closest?.('aside');
  return (
    plain[letterOf(event) || key] ??
    (tool && (() => editing.useTool(tool))) ??
    (isInPanel ? undefined : arrowAction(editing, event))
  );
}

/** Has the keys and the clipboard work the editor until `signal` aborts. */
export function listenToKeys(window: Window, editing: Editing, actions: KeyActions, signal: AbortSignal): void {
  const held = new Set<string>();
  const steer = (): void => {
    const sum = (axis: number): number => [...held].reduce((total, code) => total + (FLYING[code]?.[axis] ?? 0), 0);
    editing.flight = [sum(0), sum(1), sum(2)];
  };
  const release = (code?: string): void => {
    if (code === undefined || code.startsWith('Meta')) held.clear();
    else held.delete(code);
    steer();
  };
  const isElsewhere = (event: Event): boolean =>
    event.defaultPrevented ||
    (isTyping(event) && !passesOverList(event)) ||
    window.document.querySelector('dialog[open]') !== null;

  function onKeyDown(event: KeyboardEvent): void {
    if (isElsewhere(event)) return;
    if (event.key === 'Escape') {
      commands.escape(editing);
    } else if (event.code in FLYING && !event.ctrlKey && !event.metaKey) {
      held.add(event.code);
      steer();
    } else if (!editing.gestures.drag && !event.altKey) {
      const action = actionOf(editing, actions, event);
      if (!action) return;
      event.preventDefault();
      action();
      editing.gestures.refresh();
    }
  }

  function onClipboard(event: ClipboardEvent): void {
    if (isElsewhere(event) || editing.gestures.drag) return;
    const text = commands.copiedText(editing);
    if (event.type === 'paste') {
      commands.paste(editing, event.clipboardData?.getData('text/plain') ?? '');
    } else if (text !== undefined && window.getSelection()?.isCollapsed !== false) {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text);
      if (event.type === 'cut') commands.remove(editing);
      editing.say('Copied. Paste it here or in another tab.');
    }
  }

  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', ({ code }) => release(code), { signal });
  window.addEventListener('blur', () => release(), { signal });
  signal.addEventListener('abort', () => release());
  for (const type of ['copy', 'cut', 'paste'] as const) window.document.addEventListener(type, onClipboard, { signal });
}
