import { parseArgs } from 'node:util';
import { readHavokBinary } from '../../src/cli/havok';
import { loadHavok } from '../../src/physics/havok';
import { LARGEST_SEED } from '../../src/sim/game';
import { LEVEL_IDS, loadBuiltIn, STORY } from '../support/stock';
import { Soak } from './soak';
import { geometriesOf } from './stock-models';
import type { Usage } from './usage';

const USAGE = 'Usage: npm run soak -- [level...] [--minutes n] [--seed n]';
const MOST_SHOWN = 20;

function readArguments(): { ids: string[]; minutes: number; seed: number } {
  const { values, positionals } = parseArgs({
    options: { minutes: { type: 'string', default: '60' }, seed: { type: 'string', default: '1' } },
    allowPositionals: true,
  });
  const [minutes, seed] = [Number(values.minutes), Number(values.seed)];
  const unknown = positionals.find((id) => !LEVEL_IDS.includes(id));
  if (unknown !== undefined) throw new Error(`There is no level "${unknown}"; there are ${LEVEL_IDS.join(', ')}.`);
  if (!Number.isFinite(minutes) || minutes <= 0)
    throw new Error(`--minutes must be a number above 0, not "${values.minutes}".`);
  if (!/^\d+$/.test(values.seed) || seed > LARGEST_SEED)
    throw new Error(`--seed must be a whole number from 0 to ${LARGEST_SEED}, not "${values.seed}".`);
  return { ids: positionals.length > 0 ? positionals : STORY.map(({ id }) => id), minutes, seed };
}

function describeUsage({ heap, havokHeap, havokBodies, entities }: Usage): string {
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  return `${entities} entities, heap ${megabytes(heap)}, Havok ${megabytes(havokHeap)} and ${havokBodies} bodies`;
}

function describe({ game, counts, reached, usage, faults }: Soak): string[] {
  const { wins, losses, restarts, mostEntities } = counts;
  const all = game.world.having('checkpoint').map((id) => game.world.targetOf(id));
  const missed = all.filter((name) => !reached.has(name));
  const visits = [...reached].map(([name, tried]) => `${name} (${tried.length})`);
  return [
    `${wins} wins, ${losses} losses, ${restarts} restarts, at most ${mostEntities} entities`,
    `Reached, with the restarts that the route tried: ${visits.join(', ')}`,
    ...(missed.length > 0 ? [`Not reached: ${missed.join(', ')}`] : []),
    ...usage.map((each, index) => `${index === 0 ? 'After a quarter' : 'At the end'}: ${describeUsage(each)}`),
    `${faults.length} faults`,
    ...faults.slice(0, MOST_SHOWN).map(({ kind, tick, text }) => `Tick ${tick}, ${kind}: ${text}`),
  ];
}

async function main({ ids, minutes, seed }: ReturnType<typeof readArguments>): Promise<void> {
  for (const id of ids) {
    console.log(`${id}, ${minutes} minutes, seed ${seed}`);
    const [havok, level] = [await loadHavok(readHavokBinary()), await loadBuiltIn(id)];
    const geometries = await geometriesOf(level!);
    const soak = new Soak(havok, level!, { seed, seconds: minutes * 60, measures: true, geometries }).run();
    for (const line of describe(soak)) console.log(`  ${line}`);
    if (soak.faults.length > 0) process.exitCode = 1;
  }
}

try {
  void main(readArguments());
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
