import { GCProfiler, getHeapStatistics } from 'node:v8';
import { Session } from '../../src/app/session/session';
import type { Intent } from '../../src/components/core/intent';
import type { Havok } from '../../src/physics/havok';
import { TICKS_PER_SECOND } from '../../src/sim/game';
import { hashWorld } from '../../src/world/hash';
import { STOCK_VIEWS } from '../../src/views';
import { newGame, STOCK_RULES } from '../../tests/support/stock';
import { MANY, SEED, swarmOf } from './field';
import { check, type Findings } from './measure';
import { flyRoute, loadChapters, type Chapter } from './routes';
import { idle, SETTLING_TICKS } from './tick';

/** In bytes a tick. */
const MOST = 10_000;
/** Two runs of the same game differ by about this many bytes a tick, as the compiler settles in different ways. */
const NOISE = 1000;
const RUNS = 3;
const FEW = 1000;
/** Code that runs once a tick is optimised after about this many ticks. Until then it allocates every number. */
const WARM_UP_TICKS = 12_000;
const CROWD_TICKS = 600;

/** In bytes a tick: over a whole run, and over its worst second. */
interface Rate {
  mean: number;
  worst: number;
}

/** The bytes that some work takes from the heap: its growth, and whatever the collector freed meanwhile. */
function allocated(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const growth = getHeapStatistics().used_heap_size - before;
  return profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) => sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      growth,
    );
}

function rateOf(ticks: number, step: (tick: number) => void): Rate {
  const seconds: number[] = [];
  for (let first = 0; first < ticks; first += TICKS_PER_SECOND) {
    const end = Math.min(ticks, first + TICKS_PER_SECOND);
    seconds.push(
      allocated(() => {
        for (let tick = first; tick < end; tick++) step(tick);
      }),
    );
  }
  return { mean: seconds.reduce((sum, bytes) => sum + bytes) / ticks, worst: Math.max(...seconds) / TICKS_PER_SECOND };
}

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

/** The route is flown once for its intents, which are then played as the page plays them. The last run counts. */
function chapterGarbage(havok: Havok, { id, level, geometries }: Chapter): string {
  const flown = newGame(havok, level, SEED, geometries);
  const intents: Intent[] = [];
  flyRoute(flown, (intent) => flown.step(intents[intents.push(intent) - 1]));
  const rates = Array.from({ length: RUNS }, () => {
    const session = new Session({ havok, level, rules: STOCK_RULES, seed: SEED, geometries, views: STOCK_VIEWS });
    const rate = rateOf(intents.length, (tick) => session.step(intents[tick]));
    check(hashWorld(session.game.world) === hashWorld(flown.world), `${id} ended in another state`);
    session.game.dispose();
    return rate;
  });
  flown.dispose();
  const { mean, worst } = rates[RUNS - 1];
  return `${id.padEnd(12)}${kB(mean).padStart(8)} a tick, and ${kB(worst)} in its worst second; under ${kB(MOST)}: ${verdict(mean < MOST)}`;
}

function crowdGarbage(havok: Havok, count: number, warmUp: number): number {
  const game = swarmOf(havok, count);
  for (let done = 0; done < warmUp; done++) idle(game);
  const { mean } = rateOf(CROWD_TICKS, () => idle(game));
  game.dispose();
  return mean;
}

export async function garbage(havok: Havok): Promise<Findings> {
  const notes = (await loadChapters()).map((chapter) => chapterGarbage(havok, chapter));
  const few = crowdGarbage(havok, FEW, WARM_UP_TICKS);
  const many = crowdGarbage(havok, MANY, SETTLING_TICKS);
  notes.push(
    `${kB(few)} a tick with 1,000 strays, and ${kB(many)} with 100,000; no more, to ${kB(NOISE)}: ${verdict(many <= few + NOISE)}`,
  );
  return { results: [], notes: ['Garbage, as means over a whole run:', ...notes] };
}
