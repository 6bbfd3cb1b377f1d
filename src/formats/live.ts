/** What `offcut play <file>` and the page that it serves agree on. A static host sends no such header. */
export const LIVE = {
  /** On the level file, or in a game's page: its `revision`. It tells the page that there is a socket to listen to. */
  header: 'Offcut-Revision',
  socket: 'custom-changes',
  /** Answers where a line and column of a game's module are in its source. */
  source: 'custom-source',
  /** The id of the level that is served from a file. */
  levelId: 'custom',
};

/** Sent on connecting, and after every save. */
export interface LiveState {
  /** Two hashes with a dash between: of a level's text and its models' files, or of a game's page and its module. */
  revision: string;
  /** What is wrong with the files as they are now, or empty. */
  mistake: string;
}

/** The file that holds a game's own code. */
export function liveModuleOf(revision: string): string {
  return `game.${revision.split('-')[1]}.js`;
}
