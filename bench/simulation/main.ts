import { availableParallelism, cpus } from 'node:os';
import { readHavokBinary } from '../../src/cli/havok';
import { loadHavok, type Havok } from '../../src/physics/havok';
import { crates } from './crates';
import { frame } from './frame';
import { garbage } from './garbage';
import { history } from './history';
import { joints } from './joints';
import type { Findings, Result } from './measure';
import { memory } from './memory';
import { movement } from './movement';
import { pairs } from './pairs';
import { rays } from './rays';
import { readers } from './readers';
import { routes } from './routes';
import { scaling } from './scaling';
import { ship } from './ship';
import { tick } from './tick';

const BENCHMARKS: Record<string, (havok: Havok) => Findings | Promise<Findings>> = {
  pairs,
  tick,
  routes,
  history,
  garbage,
  movement,
  rays,
  readers,
  ship,
  crates,
  joints,
  scaling,
  frame,
  memory,
};

function describe({ work, against, ours, theirs, target }: Result): string {
  const [ratio, bound, isMet] =
    'faster' in target
      ? [`${(theirs / ours).toFixed(1)}× as fast`, `at least ${target.faster}`, theirs / ours >= target.faster]
      : [`${(ours / theirs).toFixed(2)}× the time`, `at most ${target.within}`, ours / theirs <= target.within];
  const timed = (name: string, took: number): string => `${name.padEnd(26)}${took.toFixed(2).padStart(7)} ms  `;
  return `${timed(work, ours)}${timed(against, theirs)}${ratio.padEnd(17)}${bound}: ${isMet ? 'met' : 'MISSED'}`;
}

/** Runs the named benchmarks, or all of them. Answers that differ are an error; a missed target may be noise. */
async function main(names: readonly string[]): Promise<void> {
  const known = Object.keys(BENCHMARKS);
  if (!names.every((name) => known.includes(name))) {
    console.error(`Usage: npm run bench -- [${known.join('] [')}]`);
    process.exit(2);
  }
  const havok = await loadHavok(readHavokBinary());
  console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus().at(0)?.model}. Times are medians.`);
  for (const name of names.length > 0 ? names : known) {
    const { results, notes } = await BENCHMARKS[name](havok);
    console.log(['', ...results.map(describe), ...notes.map((note) => `  ${note}`)].join('\n'));
  }
}

void main(process.argv.slice(2));
