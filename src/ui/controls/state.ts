import type { Rebindable } from '../../formats/settings-controls';

export type Device = 'keyboard' | 'pad' | 'touch';

/** One of the places where an action can have a key or a button. */
export interface Slot {
  side: 'keyBindings' | 'padBindings';
  name: Rebindable;
  slot: number;
}

export interface Bound {
  cap: string;
  /** The other actions that it works on the same machine. */
  clashes: readonly string[];
}

export interface BindingRow extends Record<Slot['side'], readonly Bound[]> {
  name: Rebindable;
  label: string;
}

export interface InputState {
  /** The one last used. */
  device: Device;
  armed?: boolean;
  /** The machine's held action, if one press switches it on and the next off. */
  toggled: string;
  /** The actions that a finger is on, or that are switched on. */
  lit: readonly string[];
  /** In pixels of the window, while a finger holds it. */
  stick: { x: number; y: number; knob: { x: number; y: number } } | null;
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

export const NO_INPUT: InputState = { device: 'keyboard', toggled: '', lit: [], stick: null };
export const NO_REBINDING: RebindingState = { groups: [], waiting: null, note: '' };
