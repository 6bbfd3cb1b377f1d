import { parseArgs } from 'node:util';
import { READER_NAMES, type ReaderName } from './inputs';

export const USAGE = `Usage: npm run fuzz -- [--seed n] [--seconds n] [--out folder] [${READER_NAMES.join('] [')}]`;
/** Seeds are incremented, so they must stay well within the integers that a double represents exactly. */
const LARGEST_SEED = 1e12;

export interface Options {
  readers: ReaderName[];
  seed: number;
  seconds: number;
  folder: string;
}

/** Throws an error that says which argument is wrong. */
export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    options: { seed: text, seconds: text, out: text },
    allowPositionals: true,
  });
  const [seed, seconds] = [Number(values.seed ?? Math.floor(Math.random() * 1e9)), Number(values.seconds ?? 120)];
  const unknown = positionals.find((name) => !READER_NAMES.some((known) => known === name));
  if (unknown !== undefined) throw new Error(`There is no reader "${unknown}".`);
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED)
    throw new Error(`--seed must be a whole number from 0 to ${LARGEST_SEED}, not "${values.seed}".`);
  if (!(seconds > 0)) throw new Error(`--seconds must be a number above 0, not "${values.seconds}".`);
  const readers = READER_NAMES.filter((name) => positionals.length === 0 || positionals.includes(name));
  return { readers, seed, seconds, folder: values.out ?? 'test-results/fuzz' };
}
