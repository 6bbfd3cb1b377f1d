export type MagnetState = 'absent' | 'fitted' | 'holding';
export type Machine = 'cube' | 'walker' | 'gunner' | 'drone' | 'ship';

export type ShipPart = 'nose' | 'left-wing' | 'right-wing' | 'tail' | 'belly' | 'cockpit';

export interface ShipState {
  /** Whole km/h. */
  speed: number;
  /** The share that is left, or null for a ship that takes no damage. */
  hull: number | null;
  /** The part that has just touched something, and whether that cost hull. */
  struck: ShipPart | '';
  shaken: boolean;
  assist: boolean;
  burning: boolean;
}

/** The line that someone is saying. */
export interface Talk {
  speaker: string;
  text: string;
  /** Whole code points. */
  typed: number;
  /** Lines to come after this one. */
  left: number;
}

/** What a control would do now. */
export interface Offer {
  control: 'use' | 'fire';
  label: string;
}

/** What the HUD shows of the game in progress. An empty text shows nothing. */
export interface HudState {
  /** Chooses the gauges, and the controls that the menus list. */
  machine: Machine;
  /** Charge from 0 to 1; ready at 1. */
  boost: number;
  magnet: MagnetState;
  /** For the gunner, night vision. */
  flashlight: boolean;
  ammo: number;
  /** The crosshair is on something that a rivet would break, burst, light or move. */
  onMark: boolean;
  /** The bullet-time meter, from 0 to 1. */
  focus: number;
  slow: boolean;
  /** The drone's, counted from 0, and how many it has. */
  gear: number;
  gears: number;
  ship: ShipState | null;
  /** From 1 as a wedged ship is towed clear, down to 0. */
  towed: number;
  /** What the arrow points to, while a fuse is on its way to its box. */
  errand: string;
  /** Null in a level with no gates. */
  course: { passed: number; gates: number } | null;
  /** Seconds played: whole ones for the drone, and tenths for the ship. */
  seconds: number;
  /** Frames a second, or 0 if unknown. */
  fps: number;
  /** Null in a level with no strays. */
  strays: { loose: number; caught: number } | null;
  /** Null for a player that keeps no score. */
  tally: { score: number; streak: number; best: number } | null;
  /** The streak's time, from 1 down to 0. */
  streakLeft: number;
  /** To the next gate, nearest stray or fuse box while out of view: degrees clockwise from the top, and metres. */
  pointer: { angle: number; distance: number } | null;
  /** From 0 to 1; lost at 1. */
  alarm: number;
  /** A camera sees the player now. */
  seen: boolean;
  /** Sounds in words, oldest first. `angle` points to one out of view, in degrees clockwise from the top. */
  captions: readonly { text: string; angle: number | null }[];
  objective: string;
  /** A checkpoint's title, shown for a few seconds each time it changes. */
  toast: string;
  /** Teaching text. `{jump}` and any other name in `keys` is drawn as key caps. */
  prompt: string;
  talk: Talk | null;
  offers: readonly Offer[];
  /** Null in a level with no socket that counts. */
  fuses: { fitted: number; wanted: number } | null;
}

export const NO_HUD: Readonly<HudState> = {
  machine: 'cube',
  boost: 1,
  magnet: 'absent',
  flashlight: false,
  ammo: 0,
  onMark: false,
  focus: 1,
  slow: false,
  gear: 0,
  gears: 0,
  ship: null,
  towed: 0,
  errand: '',
  course: null,
  seconds: 0,
  fps: 0,
  strays: null,
  tally: null,
  streakLeft: 0,
  pointer: null,
  alarm: 0,
  seen: false,
  captions: [],
  objective: '',
  toast: '',
  prompt: '',
  talk: null,
  offers: [],
  fuses: null,
};
