import { DIRECTIONS, LOOKS, ZOOMS } from '../formats/settings-controls';

export type Direction = (typeof DIRECTIONS)[number];

/** Requests to the app. They are no part of Intent, so a script or a replay never holds one. */
const COMMAND_KEYS = {
  pause: ['Escape', 'KeyP'],
  debug: ['Backquote'],
  'quick-save': ['KeyK'],
  'quick-load': ['KeyL'],
  'teleport-1': ['Digit1'],
  'teleport-2': ['Digit2'],
  'teleport-3': ['Digit3'],
  'teleport-4': ['Digit4'],
  'teleport-5': ['Digit5'],
  'teleport-6': ['Digit6'],
  'teleport-7': ['Digit7'],
  'teleport-8': ['Digit8'],
  win: ['Digit9'],
  lose: ['Digit0'],
} as const;
export type Command = keyof typeof COMMAND_KEYS;

/** A stick works these by degrees, where the rest are only down or up. */
const ANALOG: readonly string[] = [...DIRECTIONS, ...LOOKS, ...ZOOMS];

/**
 * The codes of each binding: a direction, an action or a command. A key's is its `KeyboardEvent.code`, which names a
 * place on the keyboard. Prompts show the first.
 */
export type ActionMap = ReadonlyMap<string, readonly string[]>;

/** The defaults for all but the actions, which the mechanics declare. */
export const ENGINE_KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  back: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  ...COMMAND_KEYS,
};

export const ENGINE_PAD = {
  forward: ['PadLSUp'],
  left: ['PadLSLeft'],
  back: ['PadLSDown'],
  right: ['PadLSRight'],
  'look-up': ['PadRSUp'],
  'look-left': ['PadRSLeft'],
  'look-down': ['PadRSDown'],
  'look-right': ['PadRSRight'],
  'zoom-in': ['PadUp'],
  'zoom-out': ['PadDown'],
  pause: ['PadMenu'],
};

/** A key may serve several, since each machine heeds only its own actions. */
export function bindingsOf(map: ActionMap, code: string): string[] {
  return [...map].flatMap(([binding, codes]) => (codes.includes(code) ? binding : []));
}

export function isCommand(binding: string): binding is Command {
  return Object.hasOwn(COMMAND_KEYS, binding);
}

export function isDebugCommand(binding: string): boolean {
  return /^(debug|teleport-\d|win|lose)$/.test(binding);
}

export function isAnalog(binding: string): boolean {
  return ANALOG.includes(binding);
}
