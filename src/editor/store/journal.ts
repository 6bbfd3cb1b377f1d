import { DRAFT_KEY } from '../../app/storage/keys';
import { checkStoredDraft, type Draft } from '../../formats/draft';

export interface Write {
  id: string;
  /** The stored revision that it follows from. */
  base?: string;
  draft: Draft;
}

/** Writes that have not reached the database. They go in `localStorage`, which takes them even as the page closes. */
export class Journal {
  private readonly prefix: string;
  /** Those that would not go there either. */
  private readonly inMemory = new Map<string, Write>();

  /** `forBackup` is kept up with the text of each draft, by its key in the database. */
  constructor(
    gameId: string,
    private readonly forBackup: Map<string, string>,
  ) {
    this.prefix = `offcut:${gameId}:unstored:`;
  }

  /** Whether closing the page would lose a write. */
  get isAtRisk(): boolean {
    return this.inMemory.size > 0;
  }

  note(write: Write): void {
    const key = this.keyOf(write);
    this.forBackup.set(DRAFT_KEY + write.id, JSON.stringify(write.draft));
    try {
      localStorage.setItem(key, JSON.stringify(write));
      this.inMemory.delete(key);
    } catch {
      this.inMemory.set(key, write);
    }
  }

  /** Call once it is stored. A later write of the same draft stays. */
  forget(write: Write): void {
    const key = this.keyOf(write);
    const noted = this.inMemory.get(key) ?? this.read(key);
    if (!noted || noted.draft.at > write.draft.at) return;
    this.inMemory.delete(key);
    this.forBackup.delete(DRAFT_KEY + write.id);
    if (this.read(key)) localStorage.removeItem(key);
  }

  /** The oldest first. */
  writes(): Write[] {
    const keys = new Set([...this.storedKeys(), ...this.inMemory.keys()]);
    return [...keys]
      .flatMap((key) => this.inMemory.get(key) ?? this.read(key) ?? [])
      .sort((a, b) => a.draft.at - b.draft.at);
  }

  /** Two tabs may each have a write of one draft. */
  private keyOf({ id, draft }: Write): string {
    return `${this.prefix}${id}:${draft.revision.split(':')[0]}`;
  }

  private storedKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    } catch {
      return [];
    }
  }

  private read(key: string): Write | undefined {
    try {
      const write = JSON.parse(localStorage.getItem(key) ?? '') as Write;
      return { ...write, draft: checkStoredDraft(write.draft, key) };
    } catch {
      return undefined;
    }
  }
}
