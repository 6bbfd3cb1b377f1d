import type { Intent } from '../../src/components/core/intent';
import type { Level } from '../../src/document/level';
import type { Step } from '../../src/document/route';
import works from '../../src/levels/works';
import type { Triple } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import { hashWorld } from '../../src/world/hash';
import { start } from '../support/start';
import { readBack } from '../support/story';
import { FORWARD, type Trial } from '../support/trial';

function followRoute({ game }: Trial, sloppySeed?: number): Intent[] {
  const intents: Intent[] = [];
  playUntilOver(game, new Autopilot(works.route ?? [], sloppySeed), undefined, (intent) => {
    intents.push(intent);
    game.step(intent);
  });
  return intents;
}

test('the route wins within two minutes, and its intents alone do the same on the level read back from JSON', () => {
  const trial = start(works);
  const intents = followRoute(trial);
  expect([trial.world.outcome, trial.game.restarts]).toEqual(['won', 0]);
  expect(trial.world.tick).toBeLessThan(120 * 60);

  const { game } = start(readBack(works));
  for (const intent of intents) game.step(intent);
  expect(hashWorld(game.world)).toBe(hashWorld(trial.world));
});

test.each([0, 1, 2, 3, 4, 5])('the route goes on from a restart at checkpoint %d', (index) => {
  const trial = start(works);
  const { game, world } = trial;
  game.chooseCheckpoint(index);
  trial.restart();
  const pilot = new Autopilot(works.route ?? []);
  for (let intent; world.progress.checkpoint === index && (intent = pilot.next(game));) game.step(intent);
  expect(world.progress.checkpoint > index || world.outcome === 'won').toBe(true);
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

describe('the obvious plan', () => {
  /** Takes the steps from a checkpoint. Gives the greatest height at which the magnet held. */
  function attempt(checkpoint: number, steps: readonly Step[]): { trial: Trial; held: number } {
    const trial = start(works);
    const { game } = trial;
    game.chooseCheckpoint(checkpoint);
    trial.restart();
    const pilot = new Autopilot([{ steps }]);
    let held = 0;
    playUntilOver(game, pilot, undefined, (intent) => {
      game.step(intent);
      if (trial.clinging) held = Math.max(held, trial.position().y);
    });
    expect(pilot.finished).toBe(true);
    return { trial, held };
  }

  function leapAt(to: Triple): Step[] {
    return [
      { do: 'dash', to, seconds: 0.3 },
      { do: 'dash', to, seconds: 1.5, hold: ['jump', 'magnet'] },
    ];
  }

  test('of standing on the scales fails, as the collar is gone before the cube gets to it', () => {
    const { held } = attempt(2, [
      { do: 'go', to: [-1.8, 0.5, 64] },
      { do: 'wait', until: 'weighed', seconds: 1 },
      ...leapAt([-7, 3, 64]),
    ]);
    expect(held).toBe(0);
  });

  test('of a crate as a step to the tank fails', () => {
    const { held } = attempt(2, [
      { do: 'go', to: [0.8, 0.5, 68] },
      { do: 'push', to: [-4.4, 0.5, 65.2], heaviest: 15 },
      { do: 'mount' },
      ...leapAt([-7, 3, 64]).slice(1),
    ]);
    expect(held).toBe(0);
  });

  test('of pushing the parcel onto the plate sends the hoist off empty', () => {
    const { trial, held } = attempt(5, [
      { do: 'go', to: [15.2, 11.5, 53] },
      { do: 'dash', to: [15.2, 11.5, 48], until: 'sent' },
      { do: 'dash', to: [20, 11.5, 55], within: 1.5 },
      ...leapAt([26, 14, 56]),
    ]);
    expect([held, trial.world.outcome]).toEqual([0, 'playing']);
    expect(trial.position('hoist').x).toBeGreaterThan(27);
  });

  test('of jumping the fence from the top of the hoist fails', () => {
    const { trial } = attempt(5, [
      { do: 'go', to: [20.8, 11.5, 56] },
      { do: 'leap', to: [18.5, 13, 56] },
      { do: 'climb', to: [18.5, 13.8, 55.6] },
      ...leapAt([18.5, 15, 70]),
    ]);
    expect(trial.position().z).toBeLessThan(60);
  });
});

test('the weight still swings all the way after three minutes', () => {
  const parts = works.entities.filter(({ joint, sensor, delay }) => joint ?? sensor ?? delay);
  const trial = start(parts).idle(3 * 3600);
  const places: number[] = [];
  trial.idle(360, () => places.push(trial.position('weight').z));
  expect(Math.min(...places)).toBeCloseTo(41, 0);
  expect(Math.max(...places)).toBeCloseTo(48, 0);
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
});
