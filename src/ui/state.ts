import { DEFAULT_SETTINGS, DEFAULT_TITLE, type Quality, type Settings } from '../formats/settings';
import { clamp } from '../math/scalar';
import { NO_INPUT, NO_REBINDING, type InputState, type RebindingActions, type RebindingState } from './controls/state';
import { NO_CAMPAIGN, type CampaignActions, type CampaignState } from './campaign/state';
import type { GhostState, ReplayActions, WatchState } from './replays/state';

export type Screen = 'loading' | 'error' | 'title' | 'playing' | 'paused' | 'won' | 'lost' | 'watching' | 'scene';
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

/** For each control, the ways to work it, each a row of key caps. Prompts show the first. */
export type KeyCaps = Readonly<Partial<Record<string, readonly (readonly string[])[]>>>;

export interface DebugState {
  toggles: readonly { id: string; label: string; on: boolean }[];
  buttons: readonly { id: string; label: string }[];
  stats: readonly { label: string; value: string | number }[];
  times: readonly { name: string; ms: number }[];
}

/** All that the menus and the HUD show. An empty text shows nothing. */
export interface UiState {
  screen: Screen;
  title: string;
  tagline: string;
  chapter: string;
  /** The title screen's picker. Play starts the current one. */
  chapters: readonly { id: string; name: string; current: boolean; freePlay?: boolean }[];
  /** The numbers of strays that this chapter can be opened with, and the number it has. */
  counts: readonly number[];
  count: number;
  /** On the won screen: the name of the next chapter. */
  next: string;
  /** Loading, from 0 to 1. */
  progress: number;
  loadingLabel: string;
  error: string;
  /** On the pause screen: the browser refused the pointer lock, so ask for a click. */
  lockRefused: boolean;
  /** On the won screen. */
  result: { seconds: number; restarts: number };
  /** On the lost screen. */
  cause: string;
  settings: Settings;
  /** What Auto has picked for now. */
  auto: { quality: Quality; resolutionScale: number };
  keys: KeyCaps;
  input: InputState;
  rebinding: RebindingState;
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
  /** The player holds a fuse, and the arrow is to its box. */
  delivering: boolean;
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
  /** A brief confirmation such as "Saved", shown again whenever `id` changes. */
  flash: { text: string; id: number };
  /** There is a quick save. */
  canLoad: boolean;
  /** A refusal, perhaps of several lines, shown until `dismissAlert`. */
  alert: string;
  /** What is wrong with the files of a level that is being edited. */
  mistake: string;
  /** Not in a game that is mounted in another page, which has no address of its own. */
  canShare: boolean;
  /** The level as a link, shown until `dismissLink`. */
  link: string;
  /** Files are being dragged over the page. */
  dropping: boolean;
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
  /** Each stays until the player dismisses it, which the UI remembers by itself. */
  notices: readonly string[];
  /** On the watching screen. */
  watch: WatchState | null;
  ghost: GhostState | null;
  /** The level has a route, for "Show me" to play. */
  hasRoute: boolean;
  campaign: CampaignState;
  debug: DebugState | null;
}

/** Each is called inside the click or key press, so it may ask for pointer lock or fullscreen. */
export interface UiActions {
  play(this: void): void;
  resume(this: void): void;
  /** From the checkpoint: the pause screen's button, and the lost screen's button or restart key. */
  restart(this: void): void;
  playAgain(this: void): void;
  quitToTitle(this: void): void;
  quickSave(this: void): void;
  quickLoad(this: void): void;
  downloadSave(this: void): void;
  /** A save, a level or models, with any files that they name; not yet read or checked. */
  openFiles(this: void, files: readonly File[]): void;
  shareLink(this: void): void;
  dismissLink(this: void): void;
  chooseChapter(this: void, id: string): void;
  chooseCount(this: void, count: number): void;
  nextChapter(this: void): void;
  dismissAlert(this: void): void;
  /** After an error. */
  retry(this: void): void;
  changeSettings(this: void, patch: Partial<Settings>): void;
  replays: ReplayActions;
  campaign: CampaignActions;
  rebinding: RebindingActions;
  debugToggle(this: void, id: string): void;
  debugPress(this: void, id: string): void;
}

export interface ViewProps {
  state: UiState;
  actions: UiActions;
}

export const INITIAL_STATE: Readonly<UiState> = {
  screen: 'loading',
  title: DEFAULT_TITLE,
  tagline: 'Surplus to requirements. Leaving anyway.',
  chapter: '',
  chapters: [],
  counts: [],
  count: 0,
  next: '',
  progress: 0,
  loadingLabel: 'Starting the belts',
  error: '',
  lockRefused: false,
  result: { seconds: 0, restarts: 0 },
  cause: '',
  settings: DEFAULT_SETTINGS,
  auto: { quality: 'medium', resolutionScale: 1 },
  keys: {},
  input: NO_INPUT,
  rebinding: NO_REBINDING,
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
  delivering: false,
  course: null,
  seconds: 0,
  fps: 0,
  strays: null,
  tally: null,
  streakLeft: 0,
  pointer: null,
  alarm: 0,
  seen: false,
  flash: { text: '', id: 0 },
  canLoad: false,
  alert: '',
  mistake: '',
  canShare: false,
  link: '',
  dropping: false,
  captions: [],
  objective: '',
  toast: '',
  prompt: '',
  talk: null,
  offers: [],
  fuses: null,
  notices: [],
  watch: null,
  ghost: null,
  hasRoute: false,
  campaign: NO_CAMPAIGN,
  debug: null,
};

/** Meters move in steps, so that a change too small to see draws nothing. */
const METER_STEPS: Partial<Record<keyof UiState, number>> = {
  boost: 20,
  focus: 50,
  alarm: 50,
  progress: 100,
  streakLeft: 100,
};

function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, (b as Record<string, unknown>)[key]))
  );
}

/** Returns `state` itself if the patch changes nothing. Values are copied, so the caller may reuse its objects. */
export function applyPatch(state: UiState, patch: Partial<UiState>): UiState {
  let next = state;
  for (const key of Object.keys(patch) as (keyof UiState)[]) {
    let value = patch[key];
    const steps = METER_STEPS[key];
    // Rounding down means that a meter is never shown full before it is.
    if (steps && typeof value === 'number') value = Math.floor(clamp(value || 0, 0, 1) * steps + 1e-9) / steps;
    if (value !== undefined && !isSame(value, state[key])) next = { ...next, [key]: structuredClone(value) };
  }
  return next;
}
