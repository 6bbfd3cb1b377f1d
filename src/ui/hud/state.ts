import type { ComponentType } from 'preact';
import type { KeyCaps } from '../controls/state';

/** Where an item is laid out: in the row at the bottom left, or in a column at the top right or the top centre. */
export type HudSlot = 'gauges' | 'corner' | 'centre';

/** What an item's component is given. */
export interface ItemProps<Values> {
  values: Values;
  keys: KeyCaps;
}

/** An item that is on the screen, with the values that it last read. */
export interface ShownItem {
  key: number;
  slot: HudSlot | undefined;
  Draw: ComponentType<ItemProps<unknown>>;
  values: unknown;
}

/** What a control would do now, shown with its key above the prompt. */
export interface Offer {
  control: string;
  label: string;
  /** For one whose touch button already says so. */
  hiddenOnTouch?: boolean;
}

/** The way to something that is out of view: degrees clockwise from the top of the screen, and metres. */
export interface Bearing {
  angle: number;
  distance: number;
}

/** A row of the won screen's table. */
export interface ResultRow {
  label: string;
  value: string | number;
}

/** What the HUD shows of the game in progress. An empty text shows nothing. */
export interface HudState {
  /** The name of the local player's machine, or empty. It chooses the controls that the menus list. */
  machine: string;
  items: readonly ShownItem[];
  pointer: (Bearing & { label: string }) | null;
  /** Sounds in words, oldest first. `angle` points to one out of view, in degrees clockwise from the top. */
  captions: readonly { text: string; angle: number | null }[];
  objective: string;
  /** A checkpoint's title, shown for a few seconds each time it changes. */
  toast: string;
  /** Teaching text. `{jump}` and any other name in `keys` is drawn as key caps. */
  prompt: string;
  offers: readonly Offer[];
  /** On the won screen, after the time and the restarts. */
  resultRows: readonly ResultRow[];
}

export const NO_HUD: Readonly<HudState> = {
  machine: '',
  items: [],
  pointer: null,
  captions: [],
  objective: '',
  toast: '',
  prompt: '',
  offers: [],
  resultRows: [],
};
