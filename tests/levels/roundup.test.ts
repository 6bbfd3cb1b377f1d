import { checkLevel } from '../../src/formats/level';
import { CHAPTERS } from '../../src/levels';
import type { Level } from '../../src/levels/level';
import roundup from '../../src/levels/roundup';
import { swarm } from '../../src/levels/swarm';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { fly } from '../../src/sim/pilot';
import { start } from '../support/start';
import { routeTicksOf } from '../support/story';
import type { Trial } from '../support/trial';

function followRoute({ game }: Trial, sloppySeed?: number): string | undefined {
  const pilot = new Autopilot(game.level.route ?? [], sloppySeed);
  fly(game, pilot, undefined, (intent) => game.step(intent));
  return pilot.failure;
}

function readBack(level: Level): Level {
  return checkLevel(JSON.parse(JSON.stringify(level)), 'level.json');
}

function strays({ world }: Trial): { all: number; caught: number } {
  const ids = world.having('stray');
  return { all: ids.length, caught: ids.filter((id) => world.columns.stray.caught[id]).length };
}

describe('Round-Up', () => {
  test('read back from JSON, it starts empty and the route catches all 50 within 100 s', () => {
    const trial = start(readBack(roundup));
    expect(strays(trial).all).toBe(0);
    followRoute(trial);
    expect([trial.world.outcome, strays(trial)]).toEqual(['won', { all: 50, caught: 50 }]);
    expect(trial.world.tick).toBeLessThan(100 * 60);
    expect(trial.world.tick).toBe(routeTicksOf('roundup'));
  });

  test.each([
    [0, 50],
    [1, 42],
    [2, 26],
  ])('the route wins from checkpoint %d, with only the %d strays that were left', (index, left) => {
    const trial = start(roundup);
    trial.game.chooseCheckpoint(index);
    followRoute(trial.restart());
    expect([trial.world.outcome, strays(trial).all]).toEqual(['won', left]);
  });

  // After changing the level or the drone, run this with SLOPPY_SEEDS=20.
  test('sloppy play wins on at least nine seeds in ten', () => {
    const seeds = Array.from({ length: Number(process.env.SLOPPY_SEEDS ?? 2) }, (_, i) => i + 1);
    const failed = seeds.filter((seed) => {
      const trial = start(roundup, seed);
      followRoute(trial, seed);
      return trial.world.outcome !== 'won';
    });
    expect(failed.length).toBeLessThanOrEqual(seeds.length / 10);
  }, 600_000);

  test('doing nothing catches nothing, and the second wave waits', () => {
    const trial = start(roundup);
    trial.play({ ticks: 1200 });
    expect([trial.world.outcome, strays(trial)]).toEqual(['playing', { all: 8, caught: 0 }]);
  });

  test('it has fewer than 1,200 entities with every stray out', () => {
    expect(roundup.entities.length + 50).toBeLessThan(1200);
  });
});

describe('Swarm', () => {
  test.each([
    [undefined, 10_000],
    [1000, 1000],
  ])('loaded with a count of %s, it starts with %d strays', async (count, all) => {
    const loaded = await CHAPTERS.find(({ id }) => id === 'swarm')?.load(count);
    expect(loaded && strays(start(readBack(loaded.default)))).toEqual({ all, caught: 0 });
  });

  test('its route flies to the end, catching as it goes, and wins nothing', () => {
    const trial = start(swarm(1000));
    expect(followRoute(trial)).toBe('the route ended before the level was won');
    expect(strays(trial).caught).toBeGreaterThan(25);
    expect(trial.world.tick).toBeLessThan(45 * 60);
  });
});
