import { causeOf } from '../../app/storage/storage';
import type { Level } from '../../document/level';
import { DRAFT_FORMAT } from '../../formats/draft';
import { newId, type Drafts } from './drafts';
import type { Home, HomeListener, ModelFiles } from './home';
import type { Write } from './journal';

const SAVED = { text: 'Saved in My levels' };

/** Keeps a level in My levels, and follows what other tabs do to it. */
export class DraftHome implements Home {
  status: Home['status'];
  /** Kept once all that it has been given is stored, or has failed to be. */
  writing: Promise<void> | undefined;
  private readonly writer = newId();
  private count = 0;
  private wanted: { draft: Write['draft']; files: ModelFiles } | undefined;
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

  /** The journal has no room for models. */
  get isAtRisk(): boolean {
    const files = this.wanted?.files;
    return this.drafts.journal.isAtRisk || (files !== undefined && files.size > 0 && files !== this.storedFiles);
  }

  listen(listener: HomeListener): void {
    this.listener = listener;
    this.drafts.channel.addEventListener('message', this.onMessage);
  }

  keep(level: Level, files: ModelFiles): void {
    const revision = `${this.writer}:${++this.count}`;
    this.wanted = { draft: { format: DRAFT_FORMAT, kind: 'level', revision, at: Date.now(), level }, files };
    this.writing ??= this.write().finally(() => (this.writing = undefined));
  }

  flush(): void {
    if (this.wanted) this.drafts.journal.note({ id: this.id, base: this.base, draft: this.wanted.draft });
  }

  close(): void {
    this.flush();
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

  private async write(): Promise<void> {
    for (let wanted; (wanted = this.wanted);) {
      const { draft, files } = wanted;
      const hasNewFiles = files.size > 0 && files !== this.storedFiles;
      try {
        const id = await this.drafts.write({ id: this.id, base: this.base, draft }, hasNewFiles ? files : undefined);
        if (id !== this.id)
          this.listener?.tell(
            'Another tab changed this level at the same moment. Both versions are in My levels, and this tab goes on with its own.',
          );
        [this.id, this.base, this.storedFiles, this.status] = [id, draft.revision, files, SAVED];
        if (wanted === this.wanted) this.wanted = undefined;
      } catch (error) {
        this.flush();
        this.report(causeOf(error));
        break;
      } finally {
        this.listener?.onStatus();
      }
    }
  }

  private report(cause: string): void {
    const text = this.isAtRisk ? `Not saved: ${cause}` : `Kept aside: ${cause}`;
    const advice = this.isAtRisk
      ? 'Your latest changes last until the page closes.'
      : 'Your changes are kept aside, and will be stored when they can be.';
    if (text !== this.status.text)
      this.listener?.tell(
        `Cannot save in My levels: ${cause}. ${advice} To be safe, export the level under Share, or erase a deleted one.`,
      );
    this.status = { text, isTrouble: true };
  }
}
