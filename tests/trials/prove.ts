import { parseArgs } from 'node:util';
import { readHavokBinary } from '../../src/cli/havok';
import { loadHavok } from '../../src/physics/havok';
import { proveTrial } from './proof';
import { readSet, SETS } from './sources';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { sloppy: { type: 'string', default: '20' }, minutes: { type: 'string', default: '10' } },
    allowPositionals: true,
  });
  const effort = { sloppy: Number(values.sloppy), minutes: Number(values.minutes) };
  if (!(effort.sloppy >= 0 && effort.minutes >= 0)) throw new Error('--sloppy and --minutes must be numbers.');
  const sets = await Promise.all(
    SETS.map(async (set) => (await readSet(set)).map(([id, trial]) => ({ set, id, trial }))),
  );
  const all = sets.flat();
  const unknown = positionals.find((name) => !all.some(({ set, id }) => name === set || name === id));
  if (unknown !== undefined) throw new Error(`There is no set or trial "${unknown}".`);

  const havok = await loadHavok(await readHavokBinary());
  for (const { set, id, trial } of all) {
    if (positionals.length > 0 && !positionals.includes(set) && !positionals.includes(id)) continue;
    const faults = proveTrial(havok, trial, effort);
    console.log([`${id}: ${faults.length > 0 ? 'failed' : 'proved'}`, ...faults].join('\n  '));
    if (faults.length > 0) process.exitCode = 1;
  }
}

main().catch((error: unknown) => {
  console.error(`${(error as Error).message}\nUsage: npm run trials -- [set or trial...] [--sloppy n] [--minutes n]`);
  process.exitCode = 2;
});
