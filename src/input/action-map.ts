import type { Action } from '../components/core/actions';
import { DIRECTIONS, LOOKS, ZOOMS } from '../formats/settings-controls';
import { ACTIONS } from './temporary';

export { DIRECTIONS, MOUSE_CODES } from '../formats/settings-controls';
export type Direction = (typeof DIRECTIONS)[number];

/** Requests to the app. They are no part of Intent, so a script or a replay never holds one. */
export const COMMANDS = [
  'pause',
  'debug',
  'quick-save',
  'quick-load',
  'teleport-1',
  'teleport-2',
  'teleport-3',
  'teleport-4',
  'teleport-5',
  'teleport-6',
  'teleport-7',
  'teleport-8',
  'win',
  'lose',
] as const;
export type Command = (typeof COMMANDS)[number];

/** A stick works these by degrees, where the rest are only down or up. */
const GRADED = [...DIRECTIONS, ...LOOKS, ...ZOOMS] as const;

export type Binding = (typeof GRADED)[number] | Action | Command;
export const BINDINGS: readonly Binding[] = [...GRADED, ...ACTIONS, ...COMMANDS];

/**
 * Each binding's mouse and gamepad buttons, and its keys as `KeyboardEvent.code`, which names a place on the keyboard.
 * Prompts show the first.
 */
export type ActionMap = Readonly<Partial<Record<Binding, readonly string[]>>>;

/** The keyboard's and the mouse's half of the map. */
export const DEFAULT_ACTION_MAP: ActionMap = {
  forward: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  back: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['Space'],
  // E is there because Windows offers Sticky Keys to anyone who presses Shift five times running.
  magnet: ['ShiftLeft', 'ShiftRight', 'KeyE'],
  use: ['KeyE'],
  up: ['Space'],
  down: ['ShiftLeft', 'ShiftRight', 'KeyC'],
  faster: ['KeyX'],
  slower: ['KeyZ'],
  fire: ['MouseLeft', 'Enter'],
  slow: ['MouseRight', 'KeyQ'],
  assist: ['KeyV'],
  'roll-left': ['KeyQ'],
  'roll-right': ['KeyE'],
  // The same shape as W A S D, for the other hand.
  'pitch-up': ['KeyY'],
  'yaw-left': ['KeyG'],
  'pitch-down': ['KeyH'],
  'yaw-right': ['KeyJ'],
  restart: ['KeyR'],
  flashlight: ['KeyF', 'KeyN'],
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
};

export const DEFAULT_PAD_MAP: ActionMap = {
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
  jump: ['PadA'],
  // What is held is on a trigger, which leaves both thumbs free.
  magnet: ['PadRT', 'PadLT'],
  fire: ['PadRT'],
  slow: ['PadLT'],
  use: ['PadX'],
  up: ['PadA'],
  down: ['PadB', 'PadLT'],
  faster: ['PadRB'],
  slower: ['PadLB'],
  'roll-left': ['PadLB'],
  'roll-right': ['PadRB'],
  assist: ['PadY'],
  flashlight: ['PadY'],
  restart: ['PadView'],
  pause: ['PadMenu'],
};

export function joinMaps(...maps: ActionMap[]): ActionMap {
  return Object.fromEntries(BINDINGS.map((binding) => [binding, maps.flatMap((map) => map[binding] ?? [])]));
}

/** What turns a ship whose assist is off, in the order of DIRECTIONS. */
export const TURNS = ['pitch-up', 'yaw-left', 'pitch-down', 'yaw-right'] as const;

// `fire` is left out although an afterburner is held: the click or Enter that leaves a menu must not light it.
const SUSTAINED: readonly Binding[] = [...GRADED, ...TURNS, 'roll-left', 'roll-right', 'magnet', 'slow', 'up', 'down'];

/** A key may serve several, since each machine heeds only its own actions. */
export function bindingsOf(map: ActionMap, code: string): Binding[] {
  return BINDINGS.filter((binding) => map[binding]?.includes(code));
}

export function isCommand(binding: Binding): binding is Command {
  return COMMANDS.some((command) => command === binding);
}

export function isGraded(binding: Binding): boolean {
  return GRADED.some((graded) => graded === binding);
}

/** Whether a binding acts for as long as it is down, rather than once for each press. */
export function isSustained(binding: Binding): boolean {
  return SUSTAINED.includes(binding);
}
