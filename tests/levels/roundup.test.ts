import { goToPlace } from '../../src/app/campaign/places';
import type { Step } from '../../src/document/route';
import { swarm } from '../../src/levels/swarm';
import { vector } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { start } from '../support/start';
import { CHAPTERS } from '../support/stock';
import { followRoute, readBack } from '../support/story';
import type { Trial } from '../support/trial';
import roundup from '../../src/levels/roundup';
import { GLASSHOUSE, SCALES } from '../../src/levels/roundup/plan';

function followUntil({ game }: Trial, isDone: () => boolean): boolean {
  const pilot = new Autopilot(game.level.route ?? []);
  for (let intent; !isDone() && (intent = pilot.next(game));) game.step(intent);
  return isDone();
}

function clearStage(trial: Trial): boolean {
  const { world } = trial;
  const from = Math.max(0, world.progress.checkpoint);
  return followUntil(trial, () => world.progress.checkpoint > from || world.outcome === 'won');
}

function startAt(name: string): Trial {
  const trial = start(roundup);
  const { game, world } = trial;
  game.chooseCheckpoint(world.having('checkpoint').findIndex((id) => world.targetOf(id) === name));
  return trial.restart();
}

/** Takes these steps from a checkpoint, and then waits. Gives the cause, if that loses. */
function attempt(name: string, steps: readonly Step[]): { trial: Trial; cause: string | undefined } {
  const trial = startAt(name);
  const { game, world } = trial;
  const pilot = new Autopilot([{ steps: [...steps, { do: 'wait', seconds: 2 }] }]);
  for (let intent; world.outcome === 'playing' && (intent = pilot.next(game));) game.step(intent);
  return { trial, cause: world.events.flatMap((event) => (event.type === 'lost' ? event.cause : [])).at(0) };
}

function tallyOf({ world }: Trial): { caught: number; score: number; best: number } {
  const [{ caught, score, best }, id] = [world.columns.tally, world.having('tally')[0]];
  return { caught: caught[id], score: score[id], best: best[id] };
}

function strays({ world }: Trial): { all: number; caught: number } {
  const ids = world.having('stray');
  return { all: ids.length, caught: ids.filter((id) => world.columns.stray.caught[id]).length };
}

describe('Round-Up', () => {
  test('read back from JSON, it starts empty and the route catches all 59 in 150 to 200 s', () => {
    const trial = start(readBack(roundup));
    expect(strays(trial).all).toBe(0);
    followRoute(trial);
    expect([trial.world.outcome, strays(trial)]).toEqual(['won', { all: 59, caught: 59 }]);
    expect(trial.world.tick).toBeGreaterThan(150 * 60);
    expect(trial.world.tick).toBeLessThan(200 * 60);
  });

  test.each([
    ['wave 1', 5],
    ['tunnels', 5],
    ['wave 2', 6],
    ['stables', 3],
    ['hayloft', 4],
    ['lookouts', 4],
    ['gate', 4],
    ['wave 3', 3],
    ['maze', 5],
    ['stampede', 15],
    ['wave 4', 5],
  ])('from the checkpoint "%s" the route gets to the next, with only that stage\'s %d strays', (name, all) => {
    const trial = startAt(name);
    expect(clearStage(trial)).toBe(true);
    expect(strays(trial)).toEqual({ all, caught: all });
  });

  test('a restart keeps the score of earlier stages, and drops that of this one', () => {
    const trial = start(roundup);
    clearStage(trial);
    const banked = tallyOf(trial);
    followUntil(trial, () => tallyOf(trial).caught > 6);
    expect(tallyOf(trial).score).toBeGreaterThan(banked.score);
    expect([banked.caught, tallyOf(trial.restart())]).toEqual([5, banked]);
    expect(tallyOf(trial.restart())).toEqual(banked);
    clearStage(trial);
    expect(tallyOf(trial.restart()).caught).toBe(10);
  });

  test('the hayloft stays shut and empty until the bell is rung', () => {
    const trial = startAt('hayloft');
    trial.play({ ticks: 120 });
    const isShut = (): boolean =>
      trial.world.solids.cast(vector(0, 5.4, 33), vector(0, 0, 1), 5, 0, () => true) !== undefined;
    expect([isShut(), strays(trial).all]).toEqual([true, 0]);
    followUntil(trial, () => trial.world.flags.has('bell'));
    trial.play({ ticks: 120 });
    expect([isShut(), strays(trial).all]).toEqual([false, 4]);
  });

  test.each([
    [1, 'wave 2', ['wave 1'], 6],
    [2, 'wave 3', ['wave 1', 'wave 2'], 3],
  ])('a place stored as checkpoint %d of the three-wave layout opens on "%s" alone', (checkpoint, name, flags, all) => {
    const trial = start(roundup);
    const { game } = trial;
    const place = { checkpoint, name, flags, ticks: 900, restarts: 0, spoiled: [], at: 0 };
    goToPlace({ game, load: (save) => game.load(save) }, place);
    expect([clearStage(trial), strays(trial)]).toEqual([true, { all, caught: all }]);
  });

  test('flying straight at the flock drives one out of the open gate, and a restart brings them all back', () => {
    const { trial, cause } = attempt('gate', [{ do: 'chase', until: 'gate 1' }]);
    expect([cause, trial.world.tick < 20 * 60]).toEqual([expect.stringMatching(/got out/), true]);
    expect([trial.restart().idle(1800).world.outcome, strays(trial)]).toEqual(['playing', { all: 4, caught: 0 }]);
  });

  test('catching the two outside the glasshouse, wherever they run, leaves it shut and loses', () => {
    expect(attempt('wave 4', [{ do: 'chase', until: 'glasshouse 1' }]).cause).toMatch(/still shut/);
  });

  test('the door shuts before the drone can get there from the plate, in its top gear', () => {
    const { trial } = attempt('wave 4', [
      { do: 'go', to: [SCALES[0] - 2, 2, SCALES[2] + 2] },
      { do: 'dash', to: [SCALES[0] - 2, -1, SCALES[2] + 2], until: 'glasshouse open' },
      { do: 'press', action: 'faster' },
      { do: 'press', action: 'faster' },
      { do: 'dash', to: [0, 0.3, GLASSHOUSE.z[0] - 1], within: 1.5 },
      { do: 'dash', to: [0, 0.3, GLASSHOUSE.z[1]], seconds: 1 },
    ]);
    expect(trial.position().z).toBeCloseTo(GLASSHOUSE.z[0] - 0.4, 0);
  });

  test('a drone inside the glasshouse is let out', () => {
    const trial = startAt('wave 4');
    trial.game.restartFrom(trial.world.progress, [0, 1.5, GLASSHOUSE.z[0] + 2]);
    expect(
      trial
        .idle(30)
        .play({ ticks: 40, yaw: 180, move: [0, 1] })
        .position().z,
    ).toBeLessThan(GLASSHOUSE.z[0] - 1);
  });

  test("a place stored at the release's last checkpoint leads on to a win", () => {
    const trial = start(roundup);
    const { game } = trial;
    const flags = ['aqueduct', 'hayloft', 'maze', 'stables', 'farmyard', 'paddock', 'wave 1', 'wave 2', 'bell'];
    const kept = { tally: [{ caught: 35, score: 120, best: 6 }] };
    const place = { checkpoint: 8, name: 'stampede', flags, kept, ticks: 900, restarts: 0, spoiled: [], at: 0 };
    goToPlace({ game, load: (save) => game.load(save) }, place);
    followRoute(trial);
    expect([trial.world.outcome, tallyOf(trial).caught]).toEqual(['won', 55]);
  });

  // After changing the level or the drone, run this with SLOPPY_SEEDS=20.
  test('sloppy play wins on at least nine seeds in ten', () => {
    const seeds = Array.from({ length: Number(process.env.SLOPPY_SEEDS ?? 1) }, (_, i) => i + 1);
    const failed = seeds.filter((seed) => {
      const trial = start(roundup, seed);
      followRoute(trial, seed);
      return trial.world.outcome !== 'won';
    });
    expect(failed.length).toBeLessThanOrEqual(seeds.length / 10);
  }, 600_000);

  test('doing nothing catches nothing, and the second stage waits', () => {
    const trial = start(roundup);
    trial.play({ ticks: 1200 });
    expect([trial.world.outcome, strays(trial)]).toEqual(['playing', { all: 5, caught: 0 }]);
  });

  test('it has fewer than 1,200 entities with every stray out', () => {
    expect(roundup.entities.length + 59).toBeLessThan(1200);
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
