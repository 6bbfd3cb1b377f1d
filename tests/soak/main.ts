import { parseArgs } from 'node:util';
import { readHavokBinary } from '../../src/cli/havok';
import { loadHavok } from '../../src/physics/havok';
import { STORY } from '../../src/rules/game-definition';
import { LARGEST_SEED } from '../../src/sim/game';
import { Soak } from './soak';
import { subjectsNamed, type Subject } from './subjects';
import type { Usage } from './usage';

const USAGE = 'Usage: npm run soak -- [level, set or example...] [--minutes n] [--seed n]';
const MOST_SHOWN = 20;
/** In seconds. A trial is over much sooner than a chapter. */
const SHORT_SPELL = 10;

function readArguments(): { subjects: Subject[]; minutes: number; seed: number } {
  const { values, positionals } = parseArgs({
    options: { minutes: { type: 'string', default: '60' }, seed: { type: 'string', default: '1' } },
    allowPositionals: true,
  });
  const [minutes, seed] = [Number(values.minutes), Number(values.seed)];
  if (!Number.isFinite(minutes) || minutes <= 0)
    throw new Error(`--minutes must be a number above 0, not "${values.minutes}".`);
  if (!/^\d+$/.test(values.seed) || seed > LARGEST_SEED)
    throw new Error(`--seed must be a whole number from 0 to ${LARGEST_SEED}, not "${values.seed}".`);
  return { subjects: subjectsNamed(positionals), minutes, seed };
}

function describeUsage({ heap, havokHeap, havokBodies, entities }: Usage): string {
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  return `${entities} entities, heap ${megabytes(heap)}, Havok ${megabytes(havokHeap)} and ${havokBodies} bodies`;
}

function describe({ game, counts, reached, usage, faults }: Soak): string[] {
  const { wins, losses, restarts, swaps, echoes, rewound, mostEntities } = counts;
  const all = game.world.having('checkpoint').map((id) => game.world.targetOf(id));
  const missed = all.filter((name) => !reached.has(name));
  const visits = [...reached].map(([name, tried]) => `${name} (${tried.length})`);
  return [
    `${wins} wins, ${losses} losses, ${restarts} restarts, ${swaps} swaps, ${echoes} echoes, ${rewound} ticks rewound, at most ${mostEntities} entities`,
    `Reached, with the restarts that the route tried: ${visits.join(', ')}`,
    ...(missed.length > 0 ? [`Not reached: ${missed.join(', ')}`] : []),
    ...usage.map((each, index) => `${index === 0 ? 'After a quarter' : 'At the end'}: ${describeUsage(each)}`),
    `${faults.length} faults`,
    ...faults.slice(0, MOST_SHOWN).map(({ kind, tick, text }) => `Tick ${tick}, ${kind}: ${text}`),
  ];
}

async function main({ subjects, minutes, seed }: ReturnType<typeof readArguments>): Promise<void> {
  for (const { id, group, open } of subjects) {
    console.log(`${id}, ${minutes} minutes, seed ${seed}`);
    const [havok, { level, ...parts }] = [await loadHavok(readHavokBinary()), await open()];
    const spell = group === STORY ? undefined : SHORT_SPELL;
    const soak = new Soak(havok, level, { seed, seconds: minutes * 60, spell, measures: true, ...parts }).run();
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
