import type { Write } from '../../app/storage/journal';
import { causeOf } from '../../app/storage/storage';
import type { Level } from '../../document/level';
import { DRAFT_FORMAT, type Draft } from '../../formats/draft';
import { newId, textOfModels, type Drafts } from './drafts';
import type { Home, HomeListener, ModelFiles } from './home';

const SAVED = { text: 'Saved in My levels' };
/** Milliseconds before a write that failed is tried again. */
const RETRY = 5000;

interface Version {
  draft: Draft;
  files: ModelFiles;
}

/** Keeps a level in My levels, and follows what other tabs do to it. */
export class DraftHome implements Home {
  status: Home['status'];
  /** Kept once all that it has been given is stored, or has failed to be. */
  writing: Promise<void> | undefined;
  private readonly writer = newId();
  private count = 0;
  private wanted: Version | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private listener: HomeListener | undefined;

  /** `base` and `storedFiles` are what storage has of it. A new level is stored when it first changes. */
  constructor(
    private readonly drafts: Drafts,
    public id = newId(),
    private base?: string,
    private storedFiles?: ModelFiles,
  ) {
    this.status = base === undefined ? { text: '' } : SAVED;
  }

  listen(listener: HomeListener): void {
    this.listener = listener;
    this.drafts.channel.addEventListener('message', this.onMessage);
  }

  keep(level: Level, files: ModelFiles): void {
    const revision = `${this.writer}:${++this.count}`;
    this.wanted = { draft: { format: DRAFT_FORMAT, kind: 'level', revision, at: Date.now(), level }, files };
    // The database takes several turns of a page that may be busy, and may crash meanwhile.
    this.flush();
    this.startWriting();
  }

  flush(): void {
    if (this.wanted) this.drafts.journal.note(this.writeOf(this.wanted));
  }

  close(): void {
    this.flush();
    clearTimeout(this.retry);
    this.listener = undefined;
    this.drafts.channel.removeEventListener('message', this.onMessage);
  }

  private readonly onMessage = ({ data }: MessageEvent): void => {
    if (data !== this.id) return;
    const { count } = this;
    const follow = async (): Promise<void> => {
      const read = this.wanted ? undefined : await this.drafts.read(this.id);
      // A change made here meanwhile goes into a copy instead.
      if (!read || count !== this.count || read.base === this.base) return;
      this.listener?.onOutside(read.draft.level, read.files);
      [this.base, this.storedFiles] = [read.base, read.files];
    };
    follow().catch(() => undefined);
  };

  private writeOf({ draft, files }: Version): Write {
    return {
      id: this.id,
      base: this.base,
      draft,
      models: files === this.storedFiles ? undefined : textOfModels(files),
    };
  }

  private startWriting(): void {
    clearTimeout(this.retry);
    this.writing ??= this.write().finally(() => (this.writing = undefined));
  }

  private async write(): Promise<void> {
    for (let wanted; (wanted = this.wanted);) {
      const { draft, files } = wanted;
      try {
        const id = await this.drafts.write(this.writeOf(wanted), files);
        if (this.status.isTrouble) this.listener?.tell('');
        if (id !== this.id)
          this.listener?.tell(
            'Another tab changed this level at the same moment. Both versions are in My levels, and this tab goes on with its own.',
          );
        [this.id, this.base, this.storedFiles, this.status] = [id, draft.revision, files, SAVED];
        if (wanted === this.wanted) this.wanted = undefined;
      } catch (error) {
        this.flush();
        this.report(causeOf(error));
        if (this.listener) this.retry = setTimeout(() => this.startWriting(), RETRY);
        break;
      } finally {
        this.listener?.onStatus();
      }
    }
  }

  private report(cause: string): void {
    const { isAtRisk } = this.drafts.journal;
    const text = isAtRisk ? `Not saved: ${cause}` : `Kept aside: ${cause}`;
    const advice = isAtRisk
      ? 'Your latest changes last until the page closes.'
      : 'Your changes are kept aside, and will be stored when they can be.';
    if (text !== this.status.text)
      this.listener?.tell(
        `Cannot save in My levels: ${cause}. ${advice} To be safe, export the level under Share, or erase another.`,
      );
    this.status = { text, isTrouble: true };
  }
}
