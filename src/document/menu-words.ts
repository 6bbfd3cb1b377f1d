/** The menus' words that a game may replace. */
export interface MenuWords {
  /** What one level is called, in lower case. */
  readonly level: string;
  /** The headings of the won, lost and error screens. */
  readonly won: string;
  readonly lost: string;
  readonly error: string;
}

export const DEFAULT_WORDS: MenuWords = {
  level: 'level',
  won: 'Level complete',
  lost: 'Game over',
  error: 'Something went wrong',
};
