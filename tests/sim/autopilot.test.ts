import type { Step } from '../../src/levels/route';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { Sloppiness } from '../../src/sim/autopilot/sloppiness';
import { fly } from '../../src/sim/pilot';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { crate, cube, FLOOR, type Trial } from '../support/trial';

function follow(things: Placement[], ...steps: Step[]): { trial: Trial; failure?: string } {
  const trial = start([FLOOR, cube(), ...things]);
  const pilot = new Autopilot([{ steps }]);
  fly(trial.game, pilot, undefined, (intent) => trial.game.step(intent));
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

test('after a fall it goes back to the crate, and in the end says which step is out of reach', () => {
  const { failure } = follow([crate(10, [0, 0.5, 2])], { do: 'push', to: [0, 0.5, 2] }, { do: 'hop', to: [0, 9, 5] });
  expect(failure).toBe('route[0].steps[1] (hop) is out of reach');
});

test('a step that never ends is given up', () => {
  expect(follow([], { do: 'wait', until: 'never' }).failure).toBe('route[0].steps[0] (wait) did not finish in 90 s');
});

test('sloppiness is up to 9 ticks late and 6 degrees off', () => {
  const sloppiness = new Sloppiness(1);
  const spoiled = Array.from({ length: 2000 }, (_, tick) => {
    const { pitch: sent, yaw } = sloppiness.spoil({ right: 0, forward: 0, yaw: 0, pitch: tick, held: 0 });
    return { delay: tick - sent, error: Math.abs(yaw) };
  });
  expect(Math.max(...spoiled.map(({ delay }) => delay))).toBe(9);
  expect(Math.max(...spoiled.map(({ error }) => error))).toBeCloseTo(5.5, 0);
});
