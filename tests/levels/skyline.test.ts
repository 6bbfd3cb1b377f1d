import { goToPlace } from '../../src/app/campaign/places';
import type { Level } from '../../src/document/level';
import { marksOf, SHORTCUTS, type Shortcut } from '../../src/generators/city/airways';
import { FRAME, TOLL_HOUSE } from '../../src/levels/skyline/course';
import { GATES } from '../../src/levels/skyline/gates';
import { along } from '../../src/levels/skyline/route';
import type { Triple } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { Geometries } from '../../src/sim/geometries';
import { playUntilOver } from '../../src/sim/pilot';
import { start } from '../support/start';
import { actionBits, STOCK_RULES } from '../support/stock';
import { followRoute, readBack } from '../support/story';
import { crate, levelOf, type Trial } from '../support/trial';
import { RIVER_Z, WATER_LEVEL } from '../../src/generators/city/plan';
import { CITY } from '../../src/levels/skyline/town';
import skyline from '../../src/levels/skyline';
import flight from '../../src/levels/skyline/flight';

const geometries = new Geometries(STOCK_RULES);

function begin(level: Level = skyline, seed?: number): Trial {
  return start(level, seed, geometries);
}

function indexOf(gate: string): number {
  return GATES.findIndex(({ name }) => name === gate);
}

function restartAt(trial: Trial, gate: string): Trial {
  trial.game.chooseCheckpoint(indexOf(gate));
  return trial.restart();
}

function damageOf({ world }: Trial): number {
  return world.columns.hull.damage[world.having('hull')[0]];
}

/** Flies until a gate is passed, for at most `seconds`, and gives the ticks that it took. */
function flyTo({ game }: Trial, pilot: Autopilot, gate: string, seconds: number, held = 0): number {
  let ticks = 0;
  for (; ticks < seconds * 60 && game.world.progress.checkpoint < indexOf(gate); ticks++) {
    const intent = pilot.next(game) ?? game.idle();
    game.step({ ...intent, held: intent.held | held });
  }
  return ticks;
}

function dare(shortcut: Shortcut, held: number): { trial: Trial; ticks: number } {
  const trial = restartAt(begin(), shortcut.from);
  const pilot = new Autopilot([{ steps: along(marksOf(shortcut)) }]);
  return { trial, ticks: flyTo(trial, pilot, shortcut.to, 16, held) };
}

function startingAt(level: Level, position: Triple, yaw: number, pitch: number): Trial {
  const [ship, ...rest] = level.entities;
  const trial = begin({ ...level, entities: [{ ...ship, position, yaw, pitch }, ...rest] });
  for (let tick = 0; tick < 240; tick++) trial.game.step({ ...trial.game.idle(), forward: 1 });
  return trial;
}

describe('Skyline', () => {
  test('read back from JSON, the route passes every gate in order and wins without a dent', () => {
    const trial = begin(readBack(skyline));
    const { game, world } = trial;
    const passed = new Set<number>();
    playUntilOver(game, new Autopilot(game.level.route ?? []), undefined, (intent) => {
      game.step(intent);
      passed.add(world.progress.checkpoint);
      trial.events.push(...world.events);
    });
    expect([world.outcome, damageOf(trial)]).toEqual(['won', 0]);
    expect(trial.ticksOf('gate-missed')).toEqual([]);
    expect([...passed]).toEqual([-1, ...GATES.keys()]);
    expect(world.tick).toBeLessThan(3.5 * 60 * 60);
  });

  test('from a standstill at each gate, the route reaches the next without a dent', () => {
    const trial = begin();
    const failed = GATES.slice(1).filter(({ name }, last) => {
      flyTo(restartAt(trial, GATES[last].name), new Autopilot(skyline.route ?? []), name, 20);
      return trial.world.progress.checkpoint !== last + 1 || damageOf(trial) > 0;
    });
    expect(failed).toEqual([]);
  });

  // After changing the level or the ship, run this with SLOPPY_SEEDS=20.
  test('sloppy play wins on at least nine seeds in ten', () => {
    const seeds = Array.from({ length: Number(process.env.SLOPPY_SEEDS ?? 1) }, (_, i) => i + 1);
    const failed = seeds.filter((seed) => {
      const { game } = begin(skyline, seed);
      playUntilOver(game, new Autopilot(skyline.route ?? [], seed), undefined, (intent) => game.step(intent));
      return game.world.outcome !== 'won';
    });
    expect(failed.length).toBeLessThanOrEqual(seeds.length / 10);
  });

  test.each(Object.entries(SHORTCUTS))('the %s shortcut can be flown, and beats the course', (name, shortcut) => {
    const { trial, ticks } = dare(shortcut, name === 'slot' ? actionBits(['roll-left']) : 0);
    expect([trial.world.progress.checkpoint, damageOf(trial)]).toEqual([indexOf(shortcut.to), 0]);
    const course = flyTo(restartAt(trial, shortcut.from), new Autopilot(skyline.route ?? []), shortcut.to, 20);
    expect(ticks).toBeLessThan(course);
  });

  test.each([[[]], [['fire']]] as const)(
    'straight through the frame, holding %j, the toll house shuts in time',
    (hold) => {
      const trial = restartAt(begin(), 'town gate').play({ ticks: 420, move: [0, 1], pitch: -0.5, hold });
      expect([trial.world.outcome, trial.world.progress.checkpoint]).toEqual(['playing', indexOf('town gate')]);
      expect(trial.position().x).toBeCloseTo(TOLL_HOUSE[0] - 14, 0);
      // Going back through it opens the doors again.
      trial.playUntil({ ticks: 600, move: [0, 1], yaw: -90 }, () => trial.position().x < FRAME[0] - 20);
      expect(trial.world.flags.has('toll house shut')).toBe(false);
    },
  );

  test("a place stored at the release's town gate leads on to a win", () => {
    const trial = begin();
    const { game } = trial;
    const flags = Array.from({ length: 27 }, (_, i) => `gate ${i + 1}`);
    const place = { checkpoint: 26, name: 'town gate', flags, ticks: 8000, restarts: 0, spoiled: [], at: 0 };
    goToPlace({ game, load: (save) => game.load(save) }, place);
    followRoute(trial);
    expect([trial.world.outcome, trial.world.tick < 8000 + 15 * 60]).toEqual(['won', true]);
  });

  test('the river takes a diving ship in, slows it without a dent, and gives it back', () => {
    const trial = restartAt(begin(), 'stone bridge').play({ ticks: 90, move: [0, 1], hold: ['fire'] });
    let lowest = 0;
    const watch = (): void => void (lowest = Math.min(lowest, trial.position().y));
    trial.play({ ticks: 120, move: [0, 1], pitch: -60, hold: ['fire'] }, watch);
    expect([lowest < WATER_LEVEL - 1, trial.ticksOf('splashed').length, trial.ticksOf('contact')]).toEqual([
      true,
      1,
      [],
    ]);
    expect(trial.velocity().x).toBeLessThan(12);
    expect(trial.idle(120).position().y).toBeGreaterThan(WATER_LEVEL);
  });

  test('a crate and a walker float in the river, and a crate on its bank does not', () => {
    const things = [crate(30, [0, -10, RIVER_Z]), crate(30, [0, 1, RIVER_Z + 43], 'ashore')];
    const trial = begin(
      levelOf([CITY, ...things, { prefab: 'walker', name: 'player', position: [8, -10, RIVER_Z] }]),
    ).idle(360);
    expect(trial.position('crate').y - WATER_LEVEL).toBeCloseTo(0.1, 0);
    expect(Math.abs(trial.position().y - WATER_LEVEL)).toBeLessThan(0.9);
    expect(trial.position('ashore').y).toBeCloseTo(0.5, 0);
  });

  test('the slot is too narrow for a level ship', () => {
    expect(damageOf(dare(SHORTCUTS.slot, 0).trial)).toBeGreaterThan(0);
  });

  test('the last gate counts for nothing until the others are passed', () => {
    const [x, y, z] = GATES[GATES.length - 1].at;
    const { world } = startingAt(skyline, [x - 40, y, z], 90, 0);
    expect([world.outcome, world.progress.checkpoint]).toEqual(['playing', -1]);
  });

  describe.each<[string, Triple, number, number]>([
    ['edge', [1150, 300, 0], 90, 0],
    ['ceiling', [0, 420, 0], 0, 60],
  ])("at the world's %s", (_place, position, yaw, pitch) => {
    test('the race is lost', () => {
      expect(startingAt(skyline, position, yaw, pitch).world.outcome).toBe('lost');
    });

    test('free flight is only stopped', () => {
      const { world } = startingAt(flight, position, yaw, pitch);
      const [ship] = world.having('ship');
      expect(world.outcome).toBe('playing');
      expect(world.columns.position.x[ship]).toBeLessThan(1200);
      expect(world.columns.position.y[ship]).toBeLessThan(460);
    });
  });
});
