import { type Step } from '../../src/document/route';
import { setVector } from '../../src/ecs/field';
import type { Level } from '../../src/document/level';
import { vector, type Triple } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import { type Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { loadBuiltIn } from '../support/stock';
import { block, drone, FLOOR, stray, type Trial } from '../support/trial';

function chase(entities: Level['entities'], until?: string): Trial {
  const trial = start({
    format: 1,
    name: 'Chase',
    entities: [{ prefab: 'drone', position: [0, 0.7, 0] }, ...entities],
  });
  playUntilOver(trial.game, new Autopilot([{ steps: [{ do: 'chase', until }] }]), undefined, (intent) =>
    trial.game.step(intent),
  );
  return trial;
}

function caught({ world }: Trial): boolean[] {
  return world.having('stray').map((id) => Boolean(world.columns.stray.caught[id]));
}

test('it meets a fast stray head on, and never backs away from it', () => {
  const trial = chase([{ prefab: 'stray', position: [0, 0.25, 12], velocity: [0, 0, -16] }]);
  expect(caught(trial)).toEqual([true]);
  expect(trial.world.columns.velocity.z[trial.game.player ?? 0]).toBeGreaterThan(6);
});

test("until a field's flag, it passes by a nearer stray of another field", () => {
  const field = (x: number, z: number, sets: string): Level['entities'][number] => ({
    prefab: 'stray-spawner',
    position: [x, 0, z],
    size: [3, 1, 3],
    spawner: { initial: 1, limit: 1, sets },
  });
  expect(caught(chase([field(6, 3, 'near'), field(-6, 15, 'far')], 'far'))).toEqual([false, true]);
});

test("from under the floor of Round-Up's loft, it gets out to a stray on the aqueduct", async () => {
  const trial = start((await loadBuiltIn('roundup')) ?? []);
  const { game, world } = trial;
  game.chooseCheckpoint(game.starts.findIndex(({ name }) => name === 'stampede'));
  setVector(world.columns.position, trial.restart().all('player')[0], vector(0, 3.8, 47));
  const pilot = new Autopilot([{ steps: [{ do: 'chase', until: 'stampede 4' }] }]);
  for (let intent; world.tick < 1500 && (intent = pilot.next(game));) game.step(intent);
  expect(world.flags).toContain('stampede 4');
});

test('from behind the kerb of a long bridge, it gets down to a stray that runs along below', () => {
  const trial = start([
    FLOOR,
    block([0, 4.85, 0], [60, 0.9, 4.6]),
    block([0, 5.3, -2.45], [60, 0.4, 0.3]),
    drone([0, 5.61, -1.99]),
    stray(0, -3.2, { velocity: [2.9, 0, 0] }),
    ...[-3, 3].map((x) => block([x, 0.5, -3.2], [1, 1, 1])),
  ]);
  const pilot = new Autopilot([{ steps: [{ do: 'chase' }] }]);
  for (let intent; trial.world.tick < 900 && (intent = pilot.next(trial.game));) trial.game.step(intent);
  expect(caught(trial)).toEqual([true]);
});

describe('a flyer', () => {
  function flown(things: Placement[], step: Step): Trial {
    const trial = start([FLOOR, drone([0, 1, 0]), ...things]);
    playUntilOver(trial.game, new Autopilot([{ steps: [step] }]), undefined, (intent) => trial.game.step(intent));
    return trial;
  }

  test.each<[string, Triple]>([
    ['over a long wall', [60, 4, 1]],
    ['round a tall one', [6, 60, 1]],
  ])('goes %s to a point in the air', (_, size) => {
    const trial = flown([{ prefab: 'block', position: [0, size[1] / 2, 5], size }], { do: 'go', to: [0, 3, 10] });
    const { x, y, z } = trial.position();
    expect(Math.hypot(x, y - 3, z - 10)).toBeLessThan(0.5);
    expect(trial.world.tick).toBeLessThan(180);
  });

  test('chases down a runaway and one under a table, and then stops', () => {
    const trial = flown(
      [
        { prefab: 'stray', position: [3, 0.25, 3], velocity: [4, 0, 0] },
        { prefab: 'block', position: [0, 1.3, -8], size: [5, 0.4, 5] },
        { prefab: 'stray', position: [0, 0.25, -8], stray: { slowest: 0, fastest: 0 } },
      ],
      { do: 'chase' },
    );
    expect(caught(trial)).toEqual([true, true]);
    expect(trial.world.tick).toBeLessThan(480);
  });

  test('a timed chase lasts its time, even with nothing to catch', () => {
    expect(flown([], { do: 'chase', seconds: 2 }).world.tick).toBe(120);
  });
});
