import type { Intent } from '../../src/components/core/intent';
import type { Level } from '../../src/document/level';
import works from '../../src/levels/works';
import type { Triple } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import { hashWorld } from '../../src/world/hash';
import { start } from '../support/start';
import { readBack, routeTicksOf } from '../support/story';
import { FORWARD, type Trial } from '../support/trial';

function followRoute({ game }: Trial, sloppySeed?: number): Intent[] {
  const intents: Intent[] = [];
  playUntilOver(game, new Autopilot(works.route ?? [], sloppySeed), undefined, (intent) => {
    intents.push(intent);
    game.step(intent);
  });
  return intents;
}

test('the route wins within 100 s, and its intents alone do the same on the level read back from JSON', () => {
  const trial = start(works);
  const intents = followRoute(trial);
  expect([trial.world.outcome, trial.game.restarts]).toEqual(['won', 0]);
  expect(trial.world.tick).toBeLessThan(100 * 60);
  expect(trial.world.tick).toBe(routeTicksOf('works'));

  const { game } = start(readBack(works));
  for (const intent of intents) game.step(intent);
  expect(hashWorld(game.world)).toBe(hashWorld(trial.world));
});

test.each([0, 1, 2, 3])('the route wins again from checkpoint %d', (index) => {
  const trial = start(works);
  trial.game.chooseCheckpoint(index);
  followRoute(trial.restart());
  expect(trial.world.outcome).toBe('won');
});

// A seed takes over a second under Jest. After changing the level or the cube, run this with SLOPPY_SEEDS=20.
test('sloppy play wins on at least nine seeds in ten', () => {
  const seeds = Array.from({ length: Number(process.env.SLOPPY_SEEDS ?? 3) }, (_, i) => i + 1);
  const failed = seeds.filter((seed) => {
    const trial = start(works, seed);
    followRoute(trial, seed);
    return trial.world.outcome !== 'won';
  });
  expect(failed.length).toBeLessThanOrEqual(seeds.length / 10);
}, 600_000);

test('doing nothing loses within a minute', () => {
  const trial = start(works);
  trial.playUntil({ ticks: 3600 }, () => trial.world.outcome !== 'playing');
  expect(trial.world.outcome).toBe('lost');
});

describe('with no crate', () => {
  function bare(position: Triple): Level {
    const fixed = works.entities.filter(({ prefab }) => !['crate', 'dispenser', 'magnet-cube'].includes(prefab));
    return { ...works, entities: [{ prefab: 'magnet-cube', name: 'player', position }, ...fixed] };
  }

  /** Drives and boosts again and again for a whole lift cycle, and gives the highest that the cube stood or clung. */
  function highestHold(trial: Trial, yaw: number, wait: number): number {
    let highest = 0;
    const watch = (): void => {
      if (trial.grounded || trial.clinging) highest = Math.max(highest, trial.position().y);
    };
    trial.play({ ticks: wait, yaw, move: FORWARD });
    for (let press = 0; press < 70; press++) {
      trial.play({ ticks: 4, move: FORWARD, hold: ['magnet', 'jump'] }, watch);
      trial.play({ ticks: 4, move: FORWARD, hold: ['magnet'] }, watch);
    }
    return highest;
  }

  test.each([0, 20, 40])('the lift is out of reach after a run-up of %d ticks', (wait) => {
    expect(highestHold(start(bare([6.5, 0.5, 17])), 0, wait)).toBeLessThan(1);
  });

  test.each([0, 20, 40])("the tank's metal is out of reach after a run-up of %d ticks", (wait) => {
    expect(highestHold(start(bare([-1.5, 0.5, 64])), -90, wait)).toBeLessThan(1);
  });
});
