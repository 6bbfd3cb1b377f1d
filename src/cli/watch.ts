import { statSync } from 'node:fs';

/** Milliseconds between polls. A change is handled at the first poll that finds no further change. */
const POLL_INTERVAL = 40;
/** A file that is written continuously is still read after this many polls. */
const MOST_WAITS = 10;

function stampOf(file: string): string {
  try {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : '';
  } catch {
    return '';
  }
}

/**
 * Watches a set of paths, including those that do not exist yet. It polls, because file system notifications lose track
 * of a file that an editor replaces, and do not work on many mounted drives.
 */
export class FileWatcher {
  private stamps = new Map<string, string>();

  /** Call before reading the file, so that a change during the work is not missed. */
  readonly note = (file: string): void => {
    if (!this.stamps.has(file)) this.stamps.set(file, stampOf(file));
  };

  /** Calls `work` after each change, one call at a time, until `signal` aborts. It should `note` its files again. */
  follow(work: () => Promise<void>, signal: AbortSignal): void {
    let [seen, waits] = ['', 0];
    const poll = async (): Promise<void> => {
      if (signal.aborted) return;
      const now = [...this.stamps.keys()].map(stampOf).join('\n');
      const changed = now !== [...this.stamps.values()].join('\n');
      const settled = now === seen || waits >= MOST_WAITS;
      [seen, waits] = [now, changed && !settled ? waits + 1 : 0];
      if (changed && settled) {
        this.stamps = new Map();
        await work();
      }
      setTimeout(() => void poll(), POLL_INTERVAL).unref();
    };
    void poll();
  }
}
