import { GCProfiler, getHeapStatistics } from 'node:v8';
import { Session } from '../../src/app/session/session';
import type { Intent } from '../../src/components/core/intent';
import type { Havok } from '../../src/physics/havok';
import { TICKS_PER_SECOND } from '../../src/sim/game';
import { hashWorld } from '../../src/world/hash';
import { newGame } from '../../tests/support/stock';
import { MANY, SEED, swarmOf } from './field';
import { check, type Findings } from './measure';
import { flyRoute, loadChapters, type Chapter } from './routes';
import { idle, SETTLING_TICKS } from './tick';

/** In bytes a tick. */
const MOST = 20_000;
/** Two runs of the same game differ by about this many bytes a tick, as the compiler settles in different ways. */
const NOISE = 1000;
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

/** The route is flown once for its intents, which also warms the code. The figure is of those intents played again. */
function chapterGarbage(havok: Havok, { id, level, geometries }: Chapter): string[] {
  const [recorded, flown, replayed] = [0, 1, 2].map(() => newGame(havok, level, SEED, geometries));
  const session = new Session(havok, level, SEED, () => undefined, geometries);
  const intents: Intent[] = [];
  const first = allocated(() => flyRoute(recorded, (intent) => recorded.step(intents[intents.push(intent) - 1])));
  const piloted = allocated(() => flyRoute(flown)) / intents.length;
  const { mean, worst } = rateOf(intents.length, (tick) => replayed.step(intents[tick]));
  const watched = rateOf(intents.length, (tick) => session.step(intents[tick])).mean;

  const games = [recorded, flown, replayed, session.game];
  check(new Set(games.map(({ world }) => hashWorld(world))).size === 1, `${id} ended in another state`);
  for (const game of games) game.dispose();
  return [
    `${id.padEnd(12)}${kB(mean).padStart(8)} a tick, and ${kB(worst)} in its worst second; under ${kB(MOST)}: ${verdict(mean < MOST)}`,
    `${''.padEnd(13)}The page's recorder and poses add ${kB(watched - mean)}, and the autopilot ${kB(piloted - mean)}. ` +
      `Its first run, uncompiled, made ${kB(first / intents.length)}.`,
  ];
}

function crowdGarbage(havok: Havok, count: number, warmUp: number): number {
  const game = swarmOf(havok, count);
  for (let done = 0; done < warmUp; done++) idle(game);
  const { mean } = rateOf(CROWD_TICKS, () => idle(game));
  game.dispose();
  return mean;
}

export async function garbage(havok: Havok): Promise<Findings> {
  const notes = (await loadChapters()).flatMap((chapter) => chapterGarbage(havok, chapter));
  const few = crowdGarbage(havok, FEW, WARM_UP_TICKS);
  const many = crowdGarbage(havok, MANY, SETTLING_TICKS);
  notes.push(
    `${kB(few)} a tick with 1,000 strays, and ${kB(many)} with 100,000; no more, to ${kB(NOISE)}: ${verdict(many <= few + NOISE)}`,
  );
  return { results: [], notes: ['Garbage, as means over a whole run:', ...notes] };
}
