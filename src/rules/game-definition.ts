import type { Level } from '../document/level';
import type { MenuWords } from '../document/menu-words';
import type { Mechanic, Rules } from './mechanic';

/** A level that menus and the command know of before it is loaded. */
export interface LevelEntry {
  /** The level's own `name`. */
  readonly name: string;
  /** The levels of the set `story` follow one another, and have records and medals. */
  readonly set: string;
  /** The ticks in which its route wins it, which its medal times derive from. Left out, the page counts them. */
  readonly routeTicks?: number;
  /** Of its data, which tells the records of this layout from those of earlier ones. */
  readonly checksum?: string;
  /** A number that the player picks, and that `load` is given. `of` tells which a level was loaded with. */
  readonly counts?: { readonly label: string; readonly options: readonly number[]; of(level: Level): number };
  /** Each is its own chunk, fetched when it is first played. */
  load(count?: number): Promise<{ default: Level }>;
}

export interface ListedLevel extends LevelEntry {
  readonly id: string;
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
  /** By id, in the order of play. Players' progress, saves and replays hold these ids. */
  readonly levels: Readonly<Record<string, Level | LevelEntry>>;
  /** Added to the stock ones. */
  readonly mechanics?: readonly Mechanic[];
  /** A module whose default export is its view, or a list of them, to add to the stock ones. Node never loads it. */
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

export type StoryChapter = ListedLevel & Required<Pick<LevelEntry, 'checksum'>>;

export function storyOf({ levels }: Pick<ResolvedGame, 'levels'>): StoryChapter[] {
  return levels.filter((level): level is StoryChapter => level.set === 'story');
}

/** The next chapter of the story. Free play neither has one nor is one. */
export function chapterAfter(game: Pick<ResolvedGame, 'levels'>, id: string | undefined): StoryChapter | undefined {
  const story = storyOf(game);
  const index = story.findIndex((chapter) => chapter.id === id);
  return index < 0 ? undefined : story.at(index + 1);
}
