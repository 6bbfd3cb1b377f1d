import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { offcut } from '../../src/cli/commands';
import { GAME } from './stock';

interface Scratch {
  folder: string;
  /** Gives the file's path. What is neither text nor bytes is written as JSON. */
  write: (name: string, content: unknown) => string;
}

/** An empty folder, which is removed after the file's last test. */
export function scratch(prefix: string): Scratch {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    write(name, content) {
      const file = join(folder, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
      return file;
    },
  };
}

/** Runs the command in this process. */
export async function call(...args: string[]): Promise<{ status: number; out: string[]; errors: string[] }> {
  const [out, errors]: string[][] = [[], []];
  const status = await offcut(args, { out: (line) => out.push(line), error: (line) => errors.push(line) }, GAME);
  return { status, out, errors };
}
