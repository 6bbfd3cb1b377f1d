import type { Level } from '../../document/level';
import type { ReadFile } from '../../formats/models/model';

export type ModelFiles = ReadonlyMap<string, Uint8Array>;

export interface HomeListener {
  /** Another tab or program has changed the level. It has not been checked. */
  onOutside(level: unknown, files?: ModelFiles): void;
  /** Its `status` or its `id` has changed. */
  onStatus(): void;
  /** Something that the user has to know of. Empty takes that back. */
  tell(text: string): void;
}

/** Where the level that is being edited is kept. */
export interface Home {
  /** What `?edit=` calls it. */
  readonly id: string;
  readonly status: { text: string; isTrouble?: boolean };
  /** Model files that it has of its own. */
  readonly readFile?: ReadFile;
  /** For a home on disk. Copies a dropped model's files there, and gives the folder that they are in, such as ''. */
  copyModel?(files: ModelFiles): Promise<string>;
  listen(listener: HomeListener): void;
  /** Call with each version. `files` is the same object for as long as they are. */
  keep(level: Level, files: ModelFiles): void;
  /** The page is going, so only what can be done at once will be. */
  flush(): void;
  close(): void;
}
