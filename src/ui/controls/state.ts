import type { ToggleSetting } from '../../formats/settings-controls';

/** For each control, the ways to work it, each a row of key caps. Prompts show the first. */
export type KeyCaps = Readonly<Partial<Record<string, readonly (readonly string[])[]>>>;

export type Device = 'keyboard' | 'pad' | 'touch';

/** One of the places where an action can have a key or a button. */
export interface Slot {
  side: 'keyBindings' | 'padBindings';
  name: string;
  slot: number;
  /** Whose tab it is on. */
  machine?: string;
}

export interface Bound {
  cap: string;
  /** The other actions that it works on the same machine. */
  clashes: readonly string[];
}

export interface BindingRow extends Record<Slot['side'], readonly Bound[]> {
  name: string;
  machine: string;
  label: string;
}

export interface InputState {
  /** The one last used. */
  device: Device;
  /** The machine's held action, if one press switches it on and the next off. */
  toggled: string;
  /** The machine's `fire` may still be down as a menu opens. */
  armed: boolean;
  /** The touch buttons that the machine has now. `meter` runs from 0 to 1. */
  buttons: readonly { action: string; label: string; on: boolean; meter: number | null; hidden: boolean }[];
  stickHidden: boolean;
  /** In pixels of the window, while a finger holds it. */
  stick: { x: number; y: number; knob: { x: number; y: number } } | null;
}

/** How a touch button looks. */
export interface TouchFace {
  action: string;
  label: string;
  icon: string;
  stroke?: number;
  color?: string;
  top: boolean;
}

export interface ControlsState {
  /** Under a camera that the player cannot turn. */
  fixedView?: { isAiming: boolean };
  /** The current machine's controls, each named as in `keys`. */
  list: readonly { name: string; label: string }[];
  toggles: readonly { setting: ToggleSetting; label: string }[];
  touch: readonly { machine: string; buttons: readonly TouchFace[] }[];
}

export interface RebindingState {
  groups: readonly { id: string; rows: readonly BindingRow[] }[];
  /** The slot that is waiting for a press. */
  waiting: Slot | null;
  /** What the last change did, or why it was refused. */
  note: string;
}

export interface RebindingActions {
  begin(this: void, slot: Slot): void;
  cancel(this: void): void;
  clear(this: void, slot: Slot): void;
  reset(this: void): void;
}

export const NO_INPUT: InputState = {
  device: 'keyboard',
  toggled: '',
  armed: false,
  buttons: [],
  stickHidden: false,
  stick: null,
};
export const NO_CONTROLS: ControlsState = { list: [], toggles: [], touch: [] };
export const NO_REBINDING: RebindingState = { groups: [], waiting: null, note: '' };
