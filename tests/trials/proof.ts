// What is asked of every trial.
import type { Level } from '../../src/document/level';
import type { Step } from '../../src/document/route';
import type { Runs } from '../../src/levels/trials/trial';
import { Random } from '../../src/math/random';
import type { Havok } from '../../src/physics/havok';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { TICKS_PER_SECOND, type Game } from '../../src/sim/game';
import { playUntilOver } from '../../src/sim/pilot';
import { EXTRA_FLAG } from '../../src/systems/core/endings';
import { Meddler } from '../support/meddler';
import { actionBits, checkLevel, newGame, warningsOf } from '../support/stock';

export interface TrialModule {
  default: Level;
  runs: Runs;
}

/** How many seeds of sloppy play, and how many minutes of random play. */
export interface Effort {
  sloppy: number;
  minutes: number;
}

export interface Ending {
  outcome: string;
  ticks: number;
  hasExtra: boolean;
  failure: string | undefined;
}

/** A run that has no more steps may yet be carried to the goal. */
const COASTING = 5 * TICKS_PER_SECOND;
/** An attempt of random play lasts up to this many ticks. */
const LONGEST_ATTEMPT = 90 * TICKS_PER_SECOND;

function follow(game: Game, steps: readonly Step[], sloppySeed?: number): Ending {
  const pilot = new Autopilot([{ steps }], sloppySeed);
  playUntilOver(game, pilot, undefined, (intent) => game.step(intent));
  const { outcome, tick, flags, cause } = game.world;
  return { outcome, ticks: tick, hasExtra: flags.has(EXTRA_FLAG), failure: outcome === 'lost' ? cause : pilot.failure };
}

function inGame<Result>(havok: Havok, level: Level, play: (game: Game) => Result): Result {
  const game = newGame(havok, level);
  try {
    return play(game);
  } finally {
    game.dispose();
  }
}

function press(game: Game, action: string): void {
  game.step({ ...game.idle(), held: 0 });
  game.step({ ...game.idle(), held: actionBits([action]) });
}

/** Plays at random, and starts again after a loss and now and then. Gives the tick of a win, if there is one. */
function meddle(game: Game, ticks: number, seed: number): number | undefined {
  const { world } = game;
  const random = new Random(seed);
  while (world.tick < ticks) {
    const [meddler, end] = [new Meddler(random), Math.min(ticks, world.tick + random.below(LONGEST_ATTEMPT))];
    while (world.outcome === 'playing' && world.tick < end) game.step(meddler.next(game));
    if (world.outcome === 'won') return world.tick;
    press(game, world.echoes.most > 0 && random.below(3) > 0 ? 'echo' : 'restart');
  }
  return undefined;
}

function describe({ outcome, ticks, failure }: Ending): string {
  return `${outcome} at ${(ticks / TICKS_PER_SECOND).toFixed(1)} s${outcome === 'won' ? '' : `: ${failure ?? ''}`}`;
}

/** Plays a trial in every way that is asked of it. `note` is told how each run ended. Gives its faults. */
export function proveTrial(
  havok: Havok,
  { default: level, runs }: TrialModule,
  effort: Effort,
  note: (line: string) => void = () => undefined,
): string[] {
  const faults: string[] = [];
  const need = (isSo: boolean, fault: string): void => void (isSo || faults.push(fault));
  const checkAs = (steps: readonly Step[]): Level =>
    checkLevel(JSON.parse(JSON.stringify({ ...level, route: [{ steps }] })), level.name);
  const route = level.route?.[0].steps ?? [];
  for (const steps of [route, runs.fastest, runs.extra, runs.wrong ?? []])
    faults.push(...warningsOf(checkAs(steps), level.name));
  need(level.entities.filter(({ prefab }) => prefab === 'extra').length === 1, 'it should have one extra');

  const [plain, fastest, extra] = Object.entries({ route, fastest: runs.fastest, extra: runs.extra }).map(
    ([name, steps]) => {
      const ending = inGame(havok, level, (game) => follow(game, steps));
      note(`${name}: ${describe(ending)}`);
      need(ending.outcome === 'won', `${name} does not win (${describe(ending)})`);
      return ending;
    },
  );
  need(extra.hasExtra, 'the run for the extra does not collect it');
  need(!plain.hasExtra, 'the extra lies on the route');
  need(fastest.ticks <= Math.min(plain.ticks, extra.ticks), 'the fastest run is not the fastest');

  for (let seed = 1; seed <= effort.sloppy; seed++) {
    const ending = inGame(havok, level, (game) => follow(game, route, seed));
    need(ending.outcome === 'won', `sloppy play with seed ${seed} does not win (${describe(ending)})`);
  }

  const { wrong } = runs;
  if (wrong)
    inGame(havok, level, (game) => {
      note(`wrong: ${describe(follow(game, wrong))}`);
      for (let tick = 0; tick < COASTING; tick++) game.step({ ...game.idle(), held: 0 });
      need(game.world.outcome !== 'won', 'the wrong plan wins');
    });

  // Random play may win a race, so there it only looks for a way to get stuck.
  const minutes = wrong ? effort.minutes : Math.min(1, effort.minutes);
  if (minutes > 0)
    inGame(havok, level, (game) => {
      const wonAt = meddle(game, minutes * 60 * TICKS_PER_SECOND, 1);
      need(!wrong || wonAt === undefined, `random play wins, at tick ${wonAt ?? 0}`);
      for (let left = game.world.echoes.most; left > 0; left--) press(game, 'dismiss');
      press(game, 'restart');
      const ending = follow(game, route);
      need(ending.outcome === 'won', `after random play and a restart, the route does not win (${describe(ending)})`);
    });
  return faults;
}
