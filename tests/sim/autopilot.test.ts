import { stairs } from '../../src/levels/kit/stairs';
import type { Step } from '../../src/document/route';
import type { Triple } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { Sloppiness } from '../../src/sim/autopilot/sloppiness';
import { playUntilOver } from '../../src/sim/pilot';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { followRoute } from '../support/story';
import { crate, cube, FLOOR, type Trial } from '../support/trial';

function follow(things: Placement[], ...steps: Step[]): { trial: Trial; failure?: string } {
  const trial = start([FLOOR, cube(), ...things]);
  const pilot = new Autopilot([{ steps }]);
  playUntilOver(trial.game, pilot, undefined, (intent) => trial.game.step(intent));
  return { trial, failure: pilot.failure };
}

test('go finds its way round a wall', () => {
  const wall: Placement = { prefab: 'block', position: [1, 1, 4], size: [6, 2, 1], yaw: 15 };
  const { trial } = follow([wall, { prefab: 'goal', position: [0, 1, 9] }], { do: 'go', to: [0, 0.5, 9] });
  expect(trial.world.outcome).toBe('won');
  expect(trial.world.tick).toBeLessThan(200);
});

test.each([1, 15])('push gets behind a turned %d kg crate and delivers it without dithering', (mass) => {
  const things = [{ ...crate(mass, [3, 0.5, 4]), yaw: 20 }, crate(100, [-3, 0.5, 1], 'anvil')];
  const { trial } = follow(things, { do: 'push', to: [-1, 0.5, 0] }, { do: 'mount' });
  const { x, z } = trial.position('crate');
  expect(Math.hypot(x + 1, z)).toBeLessThan(0.7);
  expect(trial.position().y).toBeCloseTo(1.5, 1);
  expect(trial.world.tick).toBeLessThan(660);
});

test('escort catches up with a crate on a belt, and keeps beside it as far as the point', () => {
  const belt: Placement = { prefab: 'conveyor', position: [3, 0.05, 5], size: [1.2, 0.1, 12] };
  const step: Step = { do: 'escort', target: 'crate', offset: [-1.5, 0, 0], to: [1.5, 0.5, 9] };
  const { trial } = follow([belt, crate(10, [3, 0.6, 1])], step);
  expect(trial.position().z).toBeGreaterThan(8.4);
  expect(trial.position().x).toBeCloseTo(1.5, 1);
  expect(trial.position().z).toBeCloseTo(trial.position('crate').z, 0);
});

test('after a fall it goes back to the crate, and in the end says which step is out of reach', () => {
  const { failure } = follow([crate(10, [0, 0.5, 2])], { do: 'push', to: [0, 0.5, 2] }, { do: 'hop', to: [0, 9, 5] });
  expect(failure).toBe('route[0].steps[1] (hop) is out of reach');
});

test('climb follows a point on a named thing as that moves and turns', () => {
  const wall: Placement = { prefab: 'metal', name: 'wall', position: [0, 3, 2.5], size: [1, 6, 8], yaw: 90 };
  const trial = start([
    FLOOR,
    cube([0, 0.5, 1.4], 'magnet-cube'),
    { ...wall, velocity: [0.5, 0, 0], spin: [0, 10, 0] },
  ]);
  const pilot = new Autopilot([{ steps: [{ do: 'climb', on: 'wall', to: [2, 5, 1.5], within: 0.2 }] }]);
  playUntilOver(trial.game, pilot, undefined, (intent) => trial.game.step(intent));
  const turn = (trial.world.tick / 60) * 10 * (Math.PI / 180);
  const [x, z] = [2 * Math.cos(turn) - Math.sin(turn), -2 * Math.sin(turn) - Math.cos(turn)];
  const [{ x: atX, y, z: atZ }, centre] = [trial.position(), trial.position('wall')];
  expect(pilot.finished).toBe(true);
  expect(Math.hypot(atX - centre.x - x, y - 5, atZ - centre.z - z)).toBeLessThan(0.3);
});

test('a step that never ends is given up', () => {
  expect(follow([], { do: 'wait', until: 'never' }).failure).toBe('route[0].steps[0] (wait) did not finish in 90 s');
});

test('a step that keeps starting a talk again is given up too, but one long talk is heard out', () => {
  const near = (lines: string[], step: Step): { failure?: string } => {
    const trial = start([
      FLOOR,
      { prefab: 'walker', name: 'player', position: [0, 0.9, 0] },
      { prefab: 'npc', name: 'bore', position: [0, 0.9, 1.6], yaw: 180, dialogue: { lines, pace: 1 } },
    ]);
    const pilot = new Autopilot([{ steps: [{ do: 'talk', target: 'bore' }, step] }]);
    for (let intent; trial.world.tick < 9000 && (intent = pilot.next(trial.game));) trial.game.step(intent);
    return { failure: pilot.failure };
  };
  expect(near(['Hello.'], { do: 'take', target: 'bore' }).failure).toBe(
    'route[0].steps[1] (take) did not finish in 90 s',
  );
  expect(near(['.'.repeat(91)], { do: 'look', at: [0, 1, 5] }).failure).toBe(
    'the route ended before the level was won',
  );
});

test('sloppiness is up to 9 ticks late, 6 degrees off sideways and 3 up or down', () => {
  const sloppiness = new Sloppiness(1);
  const perturbed = Array.from({ length: 2000 }, (_, tick) => {
    const { held: sent, yaw, pitch } = sloppiness.perturb({ right: 0, forward: 0, yaw: 0, pitch: 0, held: tick });
    return { delay: tick - sent, yaw: Math.abs(yaw), pitch: Math.abs(pitch) };
  });
  expect(Math.max(...perturbed.map(({ delay }) => delay))).toBe(9);
  expect(Math.max(...perturbed.map(({ yaw }) => yaw))).toBeCloseTo(5.5, 0);
  expect(Math.max(...perturbed.map(({ pitch }) => pitch))).toBeCloseTo(2.75, 0);
});

describe('the gunner', () => {
  function play(things: Placement[], steps: Step[], sloppySeed?: number, ammo = 6): Trial {
    const trial = start([FLOOR, { prefab: 'gunner', name: 'player', position: [0, 0.9, 0], gun: { ammo } }, ...things]);
    playUntilOver(trial.game, new Autopilot([{ steps }], sloppySeed), undefined, (intent) => {
      trial.game.step(intent);
      trial.events.push(...trial.world.events);
    });
    return trial;
  }

  function target(name: string, position: Triple, seconds = 0): Placement {
    return { prefab: 'target', name, position, yaw: 180, latch: { sets: name, seconds } };
  }

  test('goes up stairs rather than round them', () => {
    const flight = stairs([0, 0, 2], 0, { width: 2, height: 3, color: '#ffffff', rails: [] });
    expect(play(flight, [{ do: 'go', to: [0, 3.9, 5.6] }]).position().y).toBeGreaterThan(3.5);
  });

  test('pushes a crate to a ledge, and climbs both', () => {
    const ledge: Placement = { prefab: 'block', position: [0, 0.95, 8], size: [4, 1.9, 2] };
    const steps: Step[] = [{ do: 'push', to: [0, 0.5, 6.4] }, { do: 'mount' }, { do: 'hop', to: [0, 2.8, 8] }];
    expect(play([ledge, crate(10, [2, 0.5, 3])], steps).position().y).toBeCloseTo(2.8, 1);
  });

  test.each([undefined, 1, 2, 3])('hits a small, far target with sloppy seed %s', (seed) => {
    const { world } = play([target('mark', [-9, 5, 14])], [{ do: 'shoot', target: 'mark' }], seed);
    expect(world.flags.has('mark')).toBe(true);
  });

  test('fetches rivets when it has none, and comes back to shoot', () => {
    const things: Placement[] = [target('mark', [0, 2, 8]), { prefab: 'rivets', position: [5, 0.55, 0] }];
    const trial = play(things, [{ do: 'shoot', target: 'mark' }], undefined, 0);
    expect([trial.ticksOf('refilled').length, trial.ticksOf('latched').length]).toEqual([1, 1]);
    expect(trial.position().x).toBeLessThan(0.5);
  });

  test('lights two timed targets together in bullet time', () => {
    const volley: Step = { do: 'volley', targets: ['a', 'b'], until: ['a', 'b'], slow: true };
    const { world } = play([target('a', [-6, 2, 6], 0.3), target('b', [6, 2, 6], 0.3)], [volley]);
    expect([...world.flags]).toEqual(['a', 'b']);
  });

  test('waits for a camera to look away', () => {
    const camera: Placement = {
      prefab: 'camera',
      position: [-6, 3, 9],
      yaw: 90,
      pitch: -20,
      watcher: { sweep: 70, range: 9 },
    };
    const to: Triple = [0, 0.9, 18];
    expect(
      play(
        [camera],
        [
          { do: 'wait', clear: to },
          { do: 'go', to },
        ],
      ).ticksOf('spotted'),
    ).toEqual([]);
  });

  test('presses an action once', () => {
    expect(play([], [{ do: 'press', action: 'flashlight' }]).ticksOf('flashlight')).toHaveLength(1);
  });
});

test('in a game under way it goes on from the step that the player is on', () => {
  const trial = start([FLOOR, cube(), { prefab: 'goal', position: [8, 1, 8] }]);
  const corners: Triple[] = [
    [0, 0.5, 4],
    [0, 0.5, 8],
    [8, 0.5, 8],
  ];
  const route = [{ steps: corners.map((to): Step => ({ do: 'go', to })) }];
  const first = new Autopilot(route);
  while (trial.position().x < 3) trial.game.step(first.next(trial.game)!);

  let leastX = Infinity;
  playUntilOver(trial.game, new Autopilot(route), undefined, (intent) => {
    trial.game.step(intent);
    leastX = Math.min(leastX, trial.position().x);
  });
  expect(trial.world.outcome).toBe('won');
  expect(leastX).toBeGreaterThan(3);
});

test('`take` steps off the thing that it is standing on', () => {
  const trial = start([
    FLOOR,
    { prefab: 'fuse', name: 'fuse', position: [0, 0.14, 0], roll: 90 },
    { prefab: 'walker', name: 'player', position: [0, 1.2, 0] },
  ]);
  followRoute(trial, undefined, [
    {
      steps: [
        { do: 'wait', seconds: 0.3 },
        { do: 'take', target: 'fuse' },
      ],
    },
  ]);
  expect(trial.world.has(trial.all('fuse')[0], 'carried')).toBe(true);
});

test('`push` passes over a crate that is lighter than `lightest`', () => {
  const trial = start([FLOOR, cube(), crate(3, [0, 0.5, 2], 'light'), crate(10, [4, 0.5, 2], 'heavy')]);
  followRoute(trial, undefined, [{ steps: [{ do: 'push', to: [2, 0.5, 5], lightest: 5 }] }]);
  expect([trial.position('light').z, trial.position('heavy').z].map((z) => z > 4)).toEqual([false, true]);
});
