import * as v from 'valibot';
import { isRecord } from '../ecs/record';
import { excerptOf } from './excerpt';

/** What a player may bind, besides the actions and the commands. */
export const DIRECTIONS = ['forward', 'left', 'back', 'right'] as const;
export const LOOKS = ['look-up', 'look-left', 'look-down', 'look-right'] as const;
export const ZOOMS = ['zoom-in', 'zoom-out'] as const;

/** The engine's own bindings and prompts have these names, so no action may. */
export function isReservedControl(name: string): boolean {
  const others = /^(move|look|zoom|stick|pause|debug|quick-(save|load)|teleport-\d|win|lose)$/;
  return [...DIRECTIONS, ...LOOKS, ...ZOOMS].some((each) => each === name) || others.test(name);
}

/** In the order of `MouseEvent.button`. */
export const MOUSE_CODES: readonly string[] = ['MouseLeft', 'MouseMiddle', 'MouseRight'];

/** In the order of the standard gamepad's buttons. */
export const PAD_BUTTONS: readonly string[] = [
  ...['PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT', 'PadView', 'PadMenu', 'PadLS', 'PadRS'],
  ...['PadUp', 'PadDown', 'PadLeft', 'PadRight'],
];

/** Each stick's four ways, in the order of DIRECTIONS. */
export const PAD_STICKS = [
  ['PadLSUp', 'PadLSLeft', 'PadLSDown', 'PadLSRight'],
  ['PadRSUp', 'PadRSLeft', 'PadRSDown', 'PadRSRight'],
] as const;

/** Only the actions that differ from the defaults. Any name is kept, since another game may have that action. */
export type Rebindings = Readonly<Record<string, readonly string[]>>;

/** While it is on, one press switches a held action on and the next off. Each machine's view names its own. */
export type ToggleSetting = `toggle${string}`;

export interface ControlSettings {
  [toggle: ToggleSetting]: boolean | undefined;
  invertY: boolean;
  keyBindings: Rebindings;
  padBindings: Rebindings;
}

export const DEFAULT_CONTROL_SETTINGS: Readonly<ControlSettings> = { invertY: false, keyBindings: {}, padBindings: {} };

export function isToggleSetting(name: string): name is ToggleSetting {
  return /^toggle[A-Z]\w*$/.test(name);
}

const KEY_CODE = new RegExp(
  `^(${[
    'Key[A-Z]|Digit\\d|Numpad\\w+|Arrow(Up|Down|Left|Right)|(Shift|Bracket)(Left|Right)|Intl\\w+|Page(Up|Down)',
    'Space|Enter|Escape|Backspace|CapsLock|Insert|Delete|Home|End|Pause',
    'Backquote|Minus|Equal|Backslash|Semicolon|Quote|Comma|Period|Slash',
  ].join('|')})$`,
);

/** Ctrl, Alt, Meta, Tab and the function keys are the browser's. */
export function isKeyCode(code: string): boolean {
  return KEY_CODE.test(code) || MOUSE_CODES.includes(code);
}

export function isPadCode(code: string): boolean {
  return [...PAD_BUTTONS, ...PAD_STICKS.flat()].includes(code);
}

function faultOf(bindings: unknown, isCode: (code: string) => boolean): string | undefined {
  if (!isRecord(bindings)) return 'it must be an object that gives each action a list of codes';
  const quote = (value: unknown): string => excerptOf(value).slice(0, 40);
  for (const [name, codes] of Object.entries(bindings)) {
    if (!Array.isArray(codes)) return `${quote(name)} must be a list of codes`;
    const wrong = codes.findIndex((code) => typeof code !== 'string' || !isCode(code));
    if (wrong >= 0) return `${quote(name)} cannot be bound to ${quote(codes[wrong])}`;
    if (name === 'pause' && codes.length === 0) return '"pause" cannot be left unbound';
  }
  return undefined;
}

interface BindingsRule {
  schema: v.GenericSchema<Rebindings>;
  expected: string;
  explain(value: unknown): string | undefined;
}

function bindingsRule(isCode: (code: string) => boolean): BindingsRule {
  const explain = (value: unknown): string | undefined => faultOf(value, isCode);
  return { schema: v.custom<Rebindings>((value) => !explain(value)), expected: 'an object of bindings', explain };
}

export const SWITCH = { schema: v.boolean(), expected: 'true or false' };

export const CONTROL_RULES = {
  invertY: SWITCH,
  keyBindings: bindingsRule(isKeyCode),
  padBindings: bindingsRule(isPadCode),
};
