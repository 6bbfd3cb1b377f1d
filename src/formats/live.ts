/** What `offcut play <file>` and the page that it serves agree on. A static host sends no such header. */
export const LIVE = {
  /** On the level file: its `revision`. It tells the page that there is a socket to listen to. */
  header: 'Offcut-Revision',
  socket: 'custom-changes',
  /** The id of the level that is served from a file. */
  levelId: 'custom',
};

/** Sent on connecting, and after every save. */
export interface LiveState {
  /** Of the last good level: a hash of its text, a dash, and a hash of its models' files. */
  revision: string;
  /** What is wrong with the files as they are now, or empty. */
  mistake: string;
}
