import type { ComponentType } from 'preact';
import { DEFAULT_WORDS, type MenuWords } from '../document/menu-words';
import { DEFAULT_SETTINGS, type Quality, type Settings } from '../formats/settings';
import { DEFAULT_ACCENT } from './accent';
import {
  NO_CAMPAIGN,
  type CampaignActions,
  type CampaignState,
  type EndingText,
  type MapProps,
  type MapSet,
} from './campaign/state';
import {
  NO_CONTROLS,
  NO_INPUT,
  NO_REBINDING,
  type ControlsState,
  type InputState,
  type KeyCaps,
  type RebindingActions,
  type RebindingState,
} from './controls/state';
import { NO_HUD, type HudState } from './hud/state';
import type { ChallengeState, GhostState, ReplayActions, WatchState } from './replays/state';
import type { RewindState } from './rewind/state';

export type Screen =
  'loading' | 'error' | 'title' | 'playing' | 'paused' | 'won' | 'lost' | 'watching' | 'scene' | 'editing';

export interface DebugState {
  toggles: readonly { id: string; label: string; on: boolean }[];
  buttons: readonly { id: string; label: string }[];
  stats: readonly { label: string; value: string | number }[];
  times: readonly { name: string; ms: number }[];
}

/** All that the menus and the HUD show. An empty text shows nothing. */
export interface UiState extends HudState {
  screen: Screen;
  title: string;
  tagline: string;
  /** A CSS colour. */
  accent: string;
  words: MenuWords;
  ending: EndingText | null;
  /** On the scene screen. */
  sceneLine: string;
  chapter: string;
  /** The title screen's picker. Play starts the current one. */
  chapters: readonly { id: string; name: string; current: boolean; freePlay?: boolean; picture?: string }[];
  hasTrials: boolean;
  /** While the level on the screen is a trial. `place` is its set's name and its number there. */
  trial: { id: string; place: string; hasExtras: boolean } | null;
  /** Of that trial, in whole seconds. */
  run: { seconds: number; hasExtra: boolean } | null;
  /** While the title screen shows the map of trials. */
  map: { Draw: ComponentType<MapProps>; sets: readonly MapSet[] } | null;
  /** On the pause screen: the hints that apply, and all that have been asked for in this visit. */
  hints: readonly string[];
  hintsRead: readonly string[];
  /** The numbers that this chapter can be opened with, the one that it has, and what they count. */
  counts: readonly number[];
  count: number;
  countLabel: string;
  /** On the won screen: the name of the next level. */
  next: string;
  /** Loading, from 0 to 1. */
  progress: number;
  loadingLabel: string;
  error: string;
  /** On the pause screen: the browser refused the pointer lock, so ask for a click. */
  lockRefused: boolean;
  /** The browser has taken the WebGL context away. */
  contextLost: boolean;
  /** The player has a gamepad, and the browser wants a key or a click before it plays sound. */
  soundBlocked: boolean;
  /** On the won screen. */
  result: { seconds: number; restarts: number; rewound?: boolean };
  /** On the lost screen. */
  cause: string;
  /** There is a time before the loss to rewind to. */
  canRewind: boolean;
  /** The level allows echoes. */
  canEcho: boolean;
  rewind: RewindState | null;
  /** Shown as a prompt is, wherever the level has none. */
  tip: string;
  settings: Settings;
  /** What Auto has picked for now. */
  auto: { quality: Quality; resolutionScale: number };
  keys: KeyCaps;
  input: InputState;
  controls: ControlsState;
  rebinding: RebindingState;
  /** A brief confirmation such as "Saved", shown again whenever `id` changes. */
  flash: { text: string; id: number };
  /** There is a quick save. */
  canLoad: boolean;
  /** The title screen stands in for the loading screen. */
  isTitleEarly: boolean;
  /** A refusal, perhaps of several lines, shown until `dismissAlert`. */
  alert: string;
  /** What is wrong with the files of a level that is being edited. */
  mistake: string;
  /** Any level may be opened, besides the game's own saves and replays. */
  opensLevels: boolean;
  /** Not in a game that is mounted in another page, which has no address of its own. */
  canShare: boolean;
  /** The level as a link, shown until `dismissLink`. */
  link: string;
  /** Files are being dragged over the page. */
  dropping: boolean;
  /** Each stays until the player dismisses it, which the UI remembers by itself. */
  notices: readonly string[];
  /** On the watching screen. */
  watch: WatchState | null;
  ghost: GhostState | null;
  challenge: ChallengeState | null;
  canEdit: boolean;
  /** Draws the editing screen, once the editor has been fetched. */
  Editor: ComponentType | null;
  /** While a level from the editor is played: the key that goes back, and what a win has done. */
  testing: { key: string; outcome: string } | null;
  /** The level has a route or a proof, for "Show me" to play. */
  hasRoute: boolean;
  /** Whether any of the game's levels has a checkpoint, and any of its sounds is speech. */
  hasCheckpoints: boolean;
  hasSpeech: boolean;
  campaign: CampaignState;
  debug: DebugState | null;
  /** Draws `debug`. A game that cannot be debugged never downloads it. */
  DebugPanel: ComponentType<{ debug: DebugState; actions: UiActions }> | null;
}

export interface EditorActions {
  open(this: void): void;
  /** Opens a copy of the level on the screen. */
  remix(this: void): void;
  /** Goes back to building. */
  resume(this: void): void;
}

/** Each is called inside the click or key press, so it may ask for pointer lock or fullscreen. */
export interface UiActions {
  play(this: void): void;
  resume(this: void): void;
  /** From the checkpoint: the pause screen's button, and the lost screen's button or restart key. */
  restart(this: void): void;
  /** The lost screen's button, which goes back a few seconds with nothing held. */
  rewind(this: void): void;
  /** From the lost screen: restarts with an echo of the attempt that was lost. */
  echo(this: void): void;
  playAgain(this: void): void;
  quitToTitle(this: void): void;
  quickSave(this: void): void;
  quickLoad(this: void): void;
  downloadSave(this: void): void;
  /** A save, a level or models, with any files that they name; not yet read or checked. */
  openFiles(this: void, files: readonly File[]): void;
  shareLink(this: void): void;
  /** Shares the level with the run that has just won it. */
  sendRun(this: void): void;
  raceProof(this: void): void;
  dismissLink(this: void): void;
  chooseChapter(this: void, id: string): void;
  chooseCount(this: void, count: number): void;
  nextChapter(this: void): void;
  dismissAlert(this: void): void;
  readHint(this: void, text: string): void;
  changeSettings(this: void, patch: Partial<Settings>): void;
  replays: ReplayActions;
  campaign: CampaignActions;
  editor: EditorActions;
  rebinding: RebindingActions;
  debugToggle(this: void, id: string): void;
  debugPress(this: void, id: string): void;
}

export interface ViewProps {
  state: UiState;
  actions: UiActions;
}

export const INITIAL_STATE: Readonly<UiState> = {
  ...NO_HUD,
  screen: 'loading',
  title: '',
  tagline: '',
  accent: DEFAULT_ACCENT,
  words: DEFAULT_WORDS,
  ending: null,
  sceneLine: '',
  chapter: '',
  chapters: [],
  hasTrials: false,
  trial: null,
  run: null,
  map: null,
  hints: [],
  hintsRead: [],
  counts: [],
  count: 0,
  countLabel: '',
  next: '',
  progress: 0,
  loadingLabel: 'Loading',
  error: '',
  lockRefused: false,
  contextLost: false,
  soundBlocked: false,
  result: { seconds: 0, restarts: 0 },
  cause: '',
  canRewind: false,
  canEcho: false,
  rewind: null,
  tip: '',
  settings: DEFAULT_SETTINGS,
  auto: { quality: 'medium', resolutionScale: 1 },
  keys: {},
  input: NO_INPUT,
  controls: NO_CONTROLS,
  rebinding: NO_REBINDING,
  flash: { text: '', id: 0 },
  canLoad: false,
  isTitleEarly: false,
  alert: '',
  mistake: '',
  opensLevels: false,
  canShare: false,
  link: '',
  dropping: false,
  notices: [],
  watch: null,
  ghost: null,
  challenge: null,
  canEdit: false,
  Editor: null,
  testing: null,
  hasRoute: false,
  hasCheckpoints: true,
  hasSpeech: true,
  campaign: NO_CAMPAIGN,
  debug: null,
  DebugPanel: null,
};
