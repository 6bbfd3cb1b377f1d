import type { ReadFile } from '../../formats/models/model';
import type { ModelFiles } from './home';

/** The files of a level's models, which are stored with it. */
export class ModelLibrary {
  /** `files` is replaced whenever one is added. `others` are asked for the rest, such as those of a game's own prefabs. */
  constructor(
    public files: ModelFiles = new Map(),
    private readonly others: readonly (ReadFile | undefined)[] = [],
  ) {}

  readonly read: ReadFile = async (path) => {
    let bytes = this.files.get(path);
    for (const other of this.others) bytes ??= await other?.(path);
    return bytes;
  };

  add(files: ModelFiles): void {
    if (files.size > 0) this.files = new Map([...this.files, ...files]);
  }
}

/** Runs `work` with a reader, and gives its result with the files that it read `from` there. The rest are the game's own. */
export async function recordingReads<Result>(
  from: ReadFile | undefined,
  rest: ReadFile | undefined,
  work: (read: ReadFile) => Promise<Result>,
): Promise<[Result, ModelFiles]> {
  const files = new Map<string, Uint8Array>();
  const result = await work(async (path) => {
    const bytes = await from?.(path);
    if (bytes) files.set(path, bytes);
    return bytes ?? rest?.(path);
  });
  return [result, files];
}
