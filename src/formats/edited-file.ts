/** What `offcut edit <file>` and the page that it serves agree on. */
export const EDITED = {
  /** What `?edit=` calls that level. */
  id: 'file',
  /** GET gives an `EditedFile`, or 204 if `If-None-Match` is its revision. PUT takes a level if `If-Match` is. */
  level: 'edited-level',
  /** Followed by the percent-encoded path of a file that its models use. It answers 204 if there is none. */
  files: 'edited-files/',
  /** PUT takes a dropped model's files, as `DraftFiles`, if `If-Match` is the `key`. It gives the folder that they are in. */
  model: 'edited-model',
};

export interface EditedFile {
  name: string;
  /** A hash of its whole path, since the command may be started again on another file. */
  key: string;
  /** A hash of that and its bytes. */
  revision: string;
  /** Left out if there is no file yet, or if it has a mistake. */
  level?: unknown;
  mistake?: string;
}
