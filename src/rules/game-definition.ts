import type { Level } from '../document/level';
import type { MenuWords } from '../document/menu-words';
import type { Mechanic, Rules } from './mechanic';

/** A level that menus and the command know of before it is loaded. */
export interface LevelEntry {
  /** The level's own `name`. */
  readonly name: string;
  /** It is outside the story, and has no records. */
  readonly isFreePlay?: boolean;
  /** The ticks of the fastest known run, which its medal times derive from. Left out, the page times its route. */
  readonly bestTicks?: number;
  /** Of its data, which tells the records of this layout from those of earlier ones. */
  readonly checksum?: string;
  /** A number that the player picks, and that `load` is given. `of` tells which a level was loaded with. */
  readonly counts?: { readonly label: string; readonly options: readonly number[]; of(level: Level): number };
  /** Each is its own chunk, fetched when it is first played. */
  load(count?: number): Promise<{ default: Level }>;
}

/** By id, in the order of play. Players' progress, saves and replays hold these ids. */
export type Levels = Readonly<Record<string, Level | LevelEntry>>;

/** A row of the map: short levels that are played in any order. */
export interface TrialSet {
  readonly name: string;
  /** A few words under its name. */
  readonly about?: string;
  /** As `#rrggbb`. */
  readonly color?: string;
  /** Each of its levels has an extra to find. */
  readonly hasExtras?: boolean;
  readonly levels: Levels;
}

/** The `set` of the levels that are in no set of trials. */
export const STORY = 'story';
export const FREE_PLAY = 'free';

export interface ListedLevel extends LevelEntry {
  readonly id: string;
  readonly set: string;
  /** If the game gave the level as plain data. It is not checked until it is loaded. */
  readonly data?: Level;
}

export interface GameDefinition {
  /** Names its storage and offline copies, which other games on the same origin must not share. */
  readonly id: string;
  readonly title: string;
  /** A line under the title. */
  readonly tagline?: string;
  /** Under the loading bar. */
  readonly loadingLabel?: string;
  /** The accent of its logo and menus, such as `#ff7043`. One that is too dark to read is lightened. */
  readonly color?: string;
  readonly words?: Partial<MenuWords>;
  /** Players may open levels that it does not list, from files and links, and share a level as a link. */
  readonly opensLevels?: boolean;
  /** It takes over what version 0.1 stored, which was not kept under a game's id. */
  readonly migratesSharedStorage?: boolean;
  /** The story. */
  readonly levels: Levels;
  /** Sets of trials, by id. The title screen leads to a map of them. */
  readonly sets?: Readonly<Record<string, TrialSet>>;
  /** Added to the stock ones. */
  readonly mechanics?: readonly Mechanic[];
  /** A module whose default export is its view, or a list of them, to add to the stock ones. Only a page uses it. */
  readonly views?: () => Promise<{ default?: object }>;
}

export function defineGame(game: GameDefinition): GameDefinition {
  return game;
}

/** A game, ready for the page or the command. */
export interface ResolvedGame extends Omit<GameDefinition, 'levels' | 'mechanics'> {
  readonly levels: readonly ListedLevel[];
  readonly rules: Rules;
  /** In a page, reads a file that its models use, by its path from the game's module. */
  readonly readFile?: (path: string) => Promise<Uint8Array | undefined>;
}

export function findLevel({ levels }: Pick<ResolvedGame, 'levels'>, id: string | undefined): ListedLevel | undefined {
  return levels.find((level) => level.id === id);
}

/** A chapter or a trial: a level that has records. */
export type ScoredLevel = ListedLevel & Required<Pick<LevelEntry, 'checksum'>>;

export function scoredLevelsOf({ levels }: Pick<ResolvedGame, 'levels'>): ScoredLevel[] {
  return levels.filter((level): level is ScoredLevel => level.set !== FREE_PLAY);
}

export function storyOf(game: Pick<ResolvedGame, 'levels'>): ScoredLevel[] {
  return scoredLevelsOf(game).filter(({ set }) => set === STORY);
}

export function trialsOf(game: Pick<ResolvedGame, 'levels'>): ScoredLevel[] {
  return scoredLevelsOf(game).filter(({ set }) => set !== STORY);
}

export function isTrial(game: Pick<ResolvedGame, 'levels'>, id: string | undefined): boolean {
  return trialsOf(game).some((trial) => trial.id === id);
}

/** The next chapter of the story, or the next trial. */
export function levelAfter(game: Pick<ResolvedGame, 'levels'>, id: string | undefined): ScoredLevel | undefined {
  const order = isTrial(game, id) ? trialsOf(game) : storyOf(game);
  const index = order.findIndex((level) => level.id === id);
  return index < 0 ? undefined : order.at(index + 1);
}

/** With no default export, each of the module's exports is a view. They are not checked yet. */
export async function loadOwnViews({ views }: ResolvedGame): Promise<object[]> {
  const own = await views?.();
  return [own?.default ?? Object.values<object>({ ...own })].flat();
}
