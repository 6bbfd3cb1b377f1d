import type { Intent } from '../../src/components/core/intent';
import type { Level } from '../../src/document/level';
import type { Havok } from '../../src/physics/havok';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { TICKS_PER_SECOND, type Game } from '../../src/sim/game';
import { Geometries } from '../../src/sim/geometries';
import { playUntilOver } from '../../src/sim/pilot';
import { hashWorld } from '../../src/world/hash';
import { newGame, STOCK_RULES, STORY } from '../../tests/support/stock';
import { SEED } from './field';
import { check, median, time, type Findings } from './measure';

/** Timed runs after the first, which also pays for compiling. */
const RUNS = 3;

export interface Chapter {
  id: string;
  level: Level;
  /** Shared, so that only the first game builds the meshes. */
  geometries: Geometries;
}

export async function loadChapters(): Promise<Chapter[]> {
  return Promise.all(
    STORY.map(async (chapter) => ({
      id: chapter.id,
      level: (await chapter.load()).default,
      geometries: new Geometries(STOCK_RULES),
    })),
  );
}

/** Has the autopilot win a game. `step` must advance it by one tick. */
export function flyRoute(game: Game, step = (intent: Intent): void => game.step(intent)): void {
  playUntilOver(game, new Autopilot(game.level.route ?? []), undefined, step);
  check(game.world.outcome === 'won', `the route of ${game.level.name} did not win`);
}

/** Times are in milliseconds. `processor` counts the compiler's and the collector's threads too. */
interface Run {
  loading: number;
  flying: number;
  processor: number;
  ticks: number;
  hash: string;
}

function run(havok: Havok, { level, geometries }: Chapter): Run {
  const began = performance.now();
  const game = newGame(havok, level, SEED, geometries);
  const loading = performance.now() - began;
  const before = process.cpuUsage();
  const flying = time(() => flyRoute(game));
  const { user, system } = process.cpuUsage(before);
  const result = {
    loading,
    flying,
    processor: (user + system) / 1000,
    ticks: game.world.tick,
    hash: hashWorld(game.world),
  };
  game.dispose();
  return result;
}

export async function routes(havok: Havok): Promise<Findings> {
  const findings: Findings = { results: [], notes: [] };
  for (const chapter of await loadChapters()) {
    const [first, ...rest] = Array.from({ length: 1 + RUNS }, () => run(havok, chapter));
    check(
      rest.every(({ hash }) => hash === first.hash),
      `${chapter.id} ended in another state`,
    );
    const real = (first.ticks / TICKS_PER_SECOND) * 1000;
    const ours = median(rest.map(({ flying }) => flying));
    const pace = (took: number): string => `${(real / took).toFixed(0)}×`;
    findings.results.push({
      work: `Route of ${chapter.id}`,
      against: 'real time',
      ours,
      theirs: real,
      target: { faster: 50 },
    });
    findings.notes.push(
      `${chapter.id} loaded in ${first.loading.toFixed(0)} ms and first ran at ${pace(first.flying)}. ` +
        `By processor time, the later runs are at ${pace(median(rest.map(({ processor }) => processor)))}.`,
    );
  }
  return findings;
}
