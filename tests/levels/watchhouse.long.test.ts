import type { Route, Step } from '../../src/document/route';
import { holds } from '../../src/ecs/condition';
import watchhouse from '../../src/levels/watchhouse';
import { blow, route } from '../../src/levels/watchhouse/route';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { start } from '../support/start';
import { readBack } from '../support/story';
import { FORWARD, type Trial } from '../support/trial';

const PARTS = [...new Set(route.flatMap(({ from }) => from ?? []))];

function startAt(part: string, level = watchhouse): Trial {
  const trial = start(level);
  trial.game.chooseCheckpoint(PARTS.indexOf(part));
  return trial.restart();
}

/** Follows a route until it ends, or until `isDone`. */
function follow({ game }: Trial, legs: Route, isDone = (): boolean => false, sloppySeed?: number): void {
  const pilot = new Autopilot(legs, sloppySeed);
  for (let intent = pilot.next(game); intent && !isDone(); intent = pilot.next(game)) game.step(intent);
}

function stepsOf(part: string): readonly Step[] {
  return route.find(({ from }) => from === part).steps;
}

test('the route wins within 150 s, on the level read back from JSON', () => {
  const trial = start(readBack(watchhouse));
  follow(trial, route);
  expect([trial.world.outcome, trial.game.restarts]).toEqual(['won', 0]);
  expect(trial.world.tick).toBeLessThan(150 * 60);
}, 120_000);

// Reaching the next checkpoint is enough, as the test above goes on from there.
describe.each(PARTS)('from the checkpoint "%s"', (part) => {
  test('it has two hints, it is safe to stand for a whole sweep, and then the route leads on', () => {
    const trial = startAt(part).idle(part === 'hall' || part === 'offices' ? 600 : 90);
    const { flags } = trial.world;
    expect(watchhouse.hints?.filter((hint) => typeof hint === 'string' || holds(hint.when ?? [], flags))).toHaveLength(
      2,
    );
    const isThrough = (): boolean =>
      trial.world.outcome === 'won' || trial.world.progress.checkpoint > PARTS.indexOf(part);
    follow(trial, route, isThrough);
    expect(isThrough()).toBe(true);
  }, 60_000);

  test('a tub can be reached with no rivets', () => {
    const trial = startAt(part);
    const { ammo } = trial.world.columns.gun;
    const [player] = trial.all('player');
    ammo[player] = 0;
    // The route fetches rivets when it has to shoot, which on the roof it does not.
    const legs: Route = part === 'roof' ? [{ steps: [{ do: 'shoot', at: [0, 30, 0] }] }] : route;
    follow(trial, legs, () => ammo[player] > 0);
    expect([trial.world.outcome, ammo[player] > 0]).toEqual(['playing', true]);
  }, 60_000);
});

// A seed takes several seconds under Jest. After changing the level or the gunner, run this with SLOPPY_SEEDS=20.
test('sloppy play wins on at least nine seeds in ten', () => {
  const seeds = Array.from({ length: Number(process.env.SLOPPY_SEEDS ?? 1) }, (_, i) => i + 1);
  const failed = seeds.filter((seed) => {
    const trial = start(watchhouse, seed);
    follow(trial, route, undefined, seed);
    return trial.world.outcome !== 'won';
  });
  expect(failed.length).toBeLessThanOrEqual(seeds.length / 10);
}, 600_000);

/** The waits, and the shots at pipes. */
function isCareful(step: Step): boolean {
  return step.do === 'wait' || (step.do === 'shoot' && step.at !== undefined);
}

describe('each room needs its lesson', () => {
  test('walking straight through the cones loses', () => {
    const trial = start(watchhouse);

    follow(
      trial,
      route.map((leg) => ({ ...leg, steps: leg.steps.filter((step) => !isCareful(step)) })),
    );
    expect(trial.world.outcome).toBe('lost');
  });

  test('keeping to the wall does not get past the second boiler camera', () => {
    const entities = watchhouse.entities.filter(({ prefab, name }) => prefab !== 'camera' || name === 'boiler west');
    const trial = startAt('boilers', { ...watchhouse, entities });
    const corners = [
      [4.6, 39.6],
      [4.6, 45.2],
      [-3.7, 45.2],
      [-3.7, 50.1],
      [-5.3, 52.8],
      [-5, 56],
    ];

    follow(trial, [{ steps: corners.map(([x, z]) => ({ do: 'go', to: [x, 0.9, z] })) }]);
    expect(trial.world.outcome).toBe('lost');
  });

  test.each([
    ['boilers', 'boiler east'],
    ['boilers', 'boiler west'],
    ['offices', 'office north'],
    ['loft', 'loft west'],
  ])('in "%s", there is no running past "%s" without steam', (part, camera) => {
    const entities = watchhouse.entities.filter(({ prefab, name }) => prefab !== 'camera' || name === camera);
    const trial = startAt(part, { ...watchhouse, entities });

    follow(trial, [{ steps: stepsOf(part).filter((step) => !isCareful(step)) }]);
    expect(trial.world.outcome).toBe('lost');
  });

  test('a shot straight at the first boiler camera jolts it, and bursts the pipe behind', () => {
    const trial = startAt('boilers');
    const types: string[] = [];
    const steps: Step[] = [{ do: 'shoot', target: 'boiler east' }];
    follow(trial, [{ steps }], () => {
      types.push(...trial.world.events.map(({ type }) => type));
      return types.includes('hit');
    });
    expect(types).toEqual(expect.arrayContaining(['jolted', 'leak']));
  });

  test('the catwalk is too high to jump to', () => {
    const trial = startAt('stores');
    follow(trial, [{ steps: [{ do: 'go', to: [0, 6.9, 42] }] }]);
    for (let jump = 0; jump < 20; jump++) {
      trial.play({ ticks: 5, yaw: 180, move: FORWARD, hold: ['jump'] }).play({ ticks: 5, move: FORWARD });
    }
    expect(trial.position().z).toBeGreaterThan(38.6);
  });

  test('a wrong door loses', () => {
    const trial = startAt('control');
    const steps: Step[] = [
      ...stepsOf('control').slice(0, 2),
      { do: 'shoot', target: 'door 2' },
      { do: 'go', to: [-1.6, 6.9, 22] },
      { do: 'go', to: [-1.6, 6.9, 18] },
    ];
    follow(trial, [{ steps }]);
    expect(trial.world.outcome).toBe('lost');
  });

  test('the timed lock holds at full speed', () => {
    const trial = startAt('range');
    const steps = stepsOf('range').map((step) => (step.do === 'volley' ? { ...step, slow: false } : step));
    follow(trial, [{ steps }], () => trial.world.tick > 600);
    expect([...trial.world.flags]).not.toContain('range lock');
  });

  test("the archive's shutter holds until its target is shot", () => {
    const trial = startAt('archive');
    const steps = stepsOf('archive');
    const toShutter: Step[] = [
      { do: 'go', to: [-4, 12.9, 13] },
      { do: 'dash', to: [-4, 12.9, 16], seconds: 1 },
    ];
    follow(
      trial,
      [
        {
          steps: [
            ...steps.slice(
              0,
              steps.findIndex((step) => step.do === 'shoot'),
            ),
            ...toShutter,
          ],
        },
      ],
      () => trial.world.tick > 700,
    );
    expect(trial.position().z).toBeCloseTo(14.1, 1);
  });

  test('blowing the crates from one scale to the other leaves the gate shut', () => {
    const trial = startAt('roof');
    const toPads = stepsOf('roof').slice(0, 2);
    const plan = [...blow('right', 1), ...blow('right', 2.4)];
    const pressed = new Set<string>();
    const toShip: Step[] = [...stepsOf('roof').slice(-5, -2), { do: 'dash', to: [5.8, 18.9, 30] }];
    follow(trial, [{ steps: [...toPads, ...plan, ...toShip] }], () => {
      pressed.add(['scale 1', 'scale 2'].filter((flag) => trial.world.flags.has(flag)).join());
      return trial.world.tick > 950;
    });
    expect([...pressed]).toEqual(['', 'scale 1', 'scale 2']);
    expect(trial.position().z).toBeGreaterThan(36.9);
    expect(trial.position().z).toBeLessThan(37.5);
  });

  test('walking into the low tripwire loses', () => {
    const trial = startAt('archive');
    follow(trial, [
      { steps: stepsOf('archive').map((step) => (step.do === 'hop' ? { do: 'go', to: step.to } : step)) },
    ]);
    expect(trial.world.outcome).toBe('lost');
  });
});
