import { checkStoredDraft, type Draft } from '../../formats/draft';

export interface Write {
  id: string;
  /** The stored revision that it follows from. */
  base?: string;
  draft: Draft;
  /** The text of its `DraftFiles`, unless the database has that already. */
  models?: string;
}

/** In characters. `localStorage` has about five million for everything. */
const LARGEST_MODELS = 1_000_000;

/** A revision is its writer, a colon, and how many writes that has made. */
function partsOf(revision: string): [writer: string, count: number] {
  const [writer, count] = revision.split(':');
  return [writer, Number(count)];
}

/** Where a write in conflict goes instead. Every tab that tries to store it comes to the same copy. */
export function copyOf(write: Write): Write {
  return { ...write, id: `${write.id}-${partsOf(write.draft.revision)[0]}` };
}

/** How a write stands to the revision that is stored. In a `conflict`, somebody else has written since its base. */
export function standingOf({ base, draft }: Write, stored: string | undefined): 'next' | 'overtaken' | 'conflict' {
  if (stored === undefined || stored === base) return 'next';
  const [[writer, count], [lastWriter, lastCount]] = [partsOf(draft.revision), partsOf(stored)];
  if (writer !== lastWriter) return 'conflict';
  return count > lastCount ? 'next' : 'overtaken';
}

/** Writes of drafts that have not reached the database. They go in `localStorage`, which takes them even as the page closes. */
export class Journal {
  private readonly prefix: string;
  /** Those that would not go there either, or not with their models. */
  private readonly inMemory = new Map<string, Write>();

  constructor(gameId: string) {
    this.prefix = `offcut:${gameId}:unstored:`;
  }

  /** Whether closing the page would lose a write. */
  get isAtRisk(): boolean {
    return this.inMemory.size > 0;
  }

  note(write: Write): void {
    const key = this.keyOf(write);
    this.inMemory.delete(key);
    if ((write.models?.length ?? 0) <= LARGEST_MODELS && this.store(key, write)) return;
    this.inMemory.set(key, write);
    if (write.models !== undefined) this.store(key, { ...write, models: undefined });
  }

  /** Call once it is stored. A later write of the same draft stays. */
  forget(write: Write): void {
    const key = this.keyOf(write);
    const stored = this.read(key);
    const noted = this.inMemory.get(key) ?? stored;
    if (!noted || partsOf(noted.draft.revision)[1] > partsOf(write.draft.revision)[1]) return;
    this.inMemory.delete(key);
    if (stored) localStorage.removeItem(key);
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
    return `${this.prefix}${id}:${partsOf(draft.revision)[0]}`;
  }

  private store(key: string, write: Write): boolean {
    try {
      localStorage.setItem(key, JSON.stringify(write));
      return true;
    } catch {
      return false;
    }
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
