import type { Level } from '../../document/level';
import { EDITED, type EditedFile } from '../../formats/edited-file';
import { InputError, messageOf } from '../../formats/errors';
import type { ReadFile } from '../../formats/models/model';
import { isSameLevel } from '../../formats/save';
import { DraftHome } from './draft-home';
import { textOfModels, type Drafts } from './drafts';
import type { Home, HomeListener, ModelFiles } from './home';

/** Milliseconds between looks at the file. */
const POLL = 400;
const CHANGED = 412;

function ask(request: RequestInit, path = EDITED.level): Promise<Response> {
  return fetch(path, request).catch(() => {
    throw new InputError('"offcut edit" does not answer.');
  });
}

/** Undefined if it is still at the revision that is `known`. */
export async function fetchEditedFile(known?: string): Promise<EditedFile | undefined> {
  const response = await ask({ cache: 'no-store', headers: known ? { 'If-None-Match': known } : {} });
  if (response.status === 204) return undefined;
  if (!response.headers.get('content-type')?.includes('json'))
    throw new InputError('No file is being edited here: run "offcut edit level.json".');
  return (await response.json()) as EditedFile;
}

/** Keeps a level in the file that `offcut edit` serves. What cannot be written there goes into My levels. */
export class FileHome implements Home {
  readonly id = EDITED.id;
  status: Home['status'];
  private revision: string;
  /** What the file holds at that revision. */
  private held: unknown;
  /** Why it cannot be written. */
  private cause = '';
  private wanted: { level: Level; files: ModelFiles } | undefined;
  private rescue: DraftHome | undefined;
  private listener: HomeListener | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isBusy = false;
  /** The latest look was the first to find no level in the file. */
  private hasJustGone = false;

  constructor(
    private readonly drafts: Drafts,
    private readonly file: EditedFile,
  ) {
    [this.revision, this.held] = [file.revision, file.level];
    this.status = { text: file.level === undefined ? `${file.name} is not written yet` : `Saved to ${file.name}` };
  }

  readonly readFile: ReadFile = async (path) => {
    const response = await fetch(EDITED.files + encodeURIComponent(path), { cache: 'no-store' });
    return response.status === 200 ? new Uint8Array(await response.arrayBuffer()) : undefined;
  };

  async copyModel(files: ModelFiles): Promise<string> {
    const headers = { 'Content-Type': 'application/json', 'If-Match': this.file.key };
    const response = await ask({ method: 'PUT', headers, body: textOfModels(files) }, EDITED.model);
    if (!response.ok) throw new InputError(await response.text());
    return response.text();
  }

  listen(listener: HomeListener): void {
    this.listener = listener;
    void this.work();
  }

  keep(level: Level, files: ModelFiles): void {
    this.wanted = { level, files };
    this.rescue?.keep(level, files);
    if (!this.hasJustGone) void this.work();
  }

  flush(): void {
    this.keepAside();
    this.rescue?.flush();
  }

  close(): void {
    clearTimeout(this.timer);
    this.listener = undefined;
    if (!this.isBusy) this.keepAside();
  }

  /** One request at a time, so that the page never takes its own write for somebody else's. */
  private async work(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    clearTimeout(this.timer);
    try {
      await this.follow();
      while (this.wanted && !this.hasJustGone) await this.write(this.wanted.level);
    } catch (error) {
      this.trouble(messageOf(error));
    }
    this.isBusy = false;
    if (this.listener) this.timer = setTimeout(() => void this.work(), POLL);
    else this.keepAside();
  }

  private async follow(): Promise<void> {
    const now = await fetchEditedFile(this.revision);
    if (now && now.key !== this.file.key)
      throw new InputError(`"offcut edit" now serves another file. Reload the page to edit that ${now.name}.`);
    if (now?.mistake !== undefined) throw new InputError(now.mistake);
    // Another program may be half way through saving it, so that has to be seen twice.
    this.hasJustGone = now !== undefined && now.level === undefined && !this.hasJustGone;
    if (this.hasJustGone) return;
    // A change of comments or of layout is in no conflict with an edit.
    if (now?.level !== undefined && !(this.held && isSameLevel(now.level as Level, this.held as Level))) {
      this.endTrouble();
      if (this.wanted)
        this.listener?.tell(
          `${now.name} was changed outside the editor, and is shown as it is now. Your own version is in My levels, and Undo brings it back.`,
        );
      this.keepAside();
      this.listener?.onOutside(now.level);
      this.wanted = undefined;
    }
    if (now) [this.revision, this.held] = [now.revision, now.level];
    if (!this.wanted && (now ?? this.status.isTrouble)) this.saved();
  }

  private async write(level: Level): Promise<void> {
    const headers = { 'Content-Type': 'application/json', 'If-Match': this.revision };
    const response = await ask({ method: 'PUT', headers, body: JSON.stringify(level) });
    if (response.status === CHANGED) return this.follow();
    if (!response.ok) throw new InputError(await response.text());
    [this.revision, this.held] = [await response.text(), level];
    if (this.wanted?.level === level) this.wanted = undefined;
    this.saved();
  }

  private saved(): void {
    const { name } = this.file;
    this.endTrouble();
    this.rescue = undefined;
    this.status = { text: this.held === undefined ? `${name} is gone, until the next change` : `Saved to ${name}` };
    this.listener?.onStatus();
  }

  private endTrouble(): void {
    if (this.cause !== '') this.listener?.tell('');
    this.cause = '';
  }

  private keepAside(): void {
    if (this.wanted && !this.rescue)
      (this.rescue = new DraftHome(this.drafts)).keep(this.wanted.level, this.wanted.files);
  }

  private trouble(cause: string): void {
    this.keepAside();
    if (cause === this.cause) return;
    this.cause = cause;
    this.status = { text: `Not saving to ${this.file.name}`, isTrouble: true };
    this.listener?.tell(`${cause}\nThe file is left as it is. Until that is mended, changes are kept in My levels.`);
    this.listener?.onStatus();
  }
}
