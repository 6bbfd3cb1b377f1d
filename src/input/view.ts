import type { ComponentName } from '../ecs/registry';
import type { ToggleSetting } from '../formats/settings-controls';
import type { Game } from '../sim/game';
import type { World } from '../world/world';
import type { Device } from './device';

/** The part of a feature's view that says how it is controlled. Keys and buttons come from its mechanic's `actions`. */
export interface ControlsView {
  /** By machine name. */
  readonly controls?: Readonly<Record<string, MachineControls>>;
  /** Stock actions that work alike on every machine. */
  readonly sharedControls?: readonly SharedControl[];
  /** More names for prompts, such as `{roll}`. Each is drawn as the controls that it lists for the device in use. */
  readonly prompts?: Readonly<Record<string, Partial<Record<Device, readonly string[]>>>>;
}

/** It takes no key or button that the player has given another job. */
export interface SharedControl {
  /** The action's fixed bit. A program's own action of the same name has another, and replaces it. */
  readonly bit: number;
  readonly touch: TouchButton;
  /** Whether the level has a use for it. Called each frame. The default is always. */
  isOffered?(game: Pick<Game, 'world' | 'level'>): boolean;
}

/** A program's own action that no machine lists is added to those of its mechanic's machines, or else to all. */
export interface MachineControls {
  /** The actions that it heeds, and what it calls them. */
  readonly actions: Readonly<Record<string, string>>;
  /** An action that is named here is shown only in a game that has one of these components. */
  readonly needs?: Readonly<Partial<Record<string, readonly ComponentName[]>>>;
  /** The pause screen's rows, by action or prompt name. `move` and `look` can be reworded. The default is `actions`. */
  readonly list?: Readonly<Record<string, string>>;
  /** The first is the large one under the thumb. The default is one for each action. */
  readonly touch?: readonly TouchButton[];
  readonly toggle?: Toggle;
  /** The default is to zoom. A pair of actions is pressed once for each notch instead. */
  readonly wheel?: { readonly forward: string; readonly back: string };
  /** The actions that looking pulses while its camera has a `heading`. */
  readonly steering?: Readonly<Record<'left' | 'right' | 'up' | 'down', string>>;
  /** `fire` may still be down as the game ends, so that screen ignores clicks and Enter for a moment. */
  readonly armed?: boolean;
}

/** A held action that one press switches on and the next off: always by touch, and otherwise if `setting` is on. */
export interface Toggle {
  readonly action: string;
  readonly setting: ToggleSetting;
  /** Switches it off, so that using it again takes one press. */
  isSpent?(world: World, id: number): boolean;
}

export interface TouchButton {
  readonly action: string;
  readonly label: string;
  /** The name of one of the interface's icons, or an SVG path to stroke on a 24 × 24 grid. */
  readonly icon?: string;
  /** The icon's line width, on that grid. */
  readonly stroke?: number;
  /** Its CSS colour while it is on. */
  readonly color?: string;
  /** Beside Pause, where no thumb presses it by accident. */
  readonly top?: boolean;
  /** Called each frame. */
  state?(world: World, id: number): TouchButtonState;
}

export interface TouchButtonState {
  on?: boolean;
  /** From 0 to 1: how far the button is filled. */
  meter?: number;
  label?: string;
  absent?: boolean;
}
