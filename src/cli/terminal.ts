import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Terminal } from './arguments';

const [STDOUT, STDERR] = [1, 2];
/** What a write gives once the reader has gone: for a pipe, a socket, and a pipe on Windows. */
const CLOSED = ['EPIPE', 'ECONNRESET', 'EOF'];
const SLEEP_BUFFER = new Int32Array(new SharedArrayBuffer(4));

/**
 * Writes a line before it returns, and says whether anything still reads. `process.stdout` would queue lines without
 * limit, and report a closed pipe only when the event loop next runs, which is after the simulation.
 */
function writeLine(descriptor: number, line: string): boolean {
  const bytes = Buffer.from(`${line}\n`);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (CLOSED.includes(code)) return false;
      if (code !== 'EAGAIN') throw error;
      // The pipe is full, so give its reader a millisecond.
      Atomics.wait(SLEEP_BUFFER, 0, 0, 1);
    }
  }
  return true;
}

/** Standard output and error. A Windows console needs `console` to show what is not ASCII. */
export function standardTerminal(): Terminal {
  let isOpen = true;
  return {
    out: isatty(STDOUT) ? console.log : (line) => void (isOpen &&= writeLine(STDOUT, line)),
    error: isatty(STDERR) ? console.error : (line) => void writeLine(STDERR, line),
    isClosed: () => !isOpen,
  };
}
