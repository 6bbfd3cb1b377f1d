import type { Step } from '../../src/document/route';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { cube, FLOOR, type Trial } from '../support/trial';

function follow(things: Placement[], ...steps: Step[]): Trial {
  const trial = start([FLOOR, ...things]);
  playUntilOver(trial.game, new Autopilot([{ steps }]), undefined, (intent) => trial.game.step(intent));
  return trial;
}

test('race holds its line over a belt that runs across it', () => {
  const belt: Placement = {
    prefab: 'conveyor',
    position: [0, 0.25, 4],
    size: [20, 0.5, 12],
    conveyor: { velocity: [3, 0, 0] },
  };
  const trial = follow([belt, { prefab: 'cube', name: 'player', position: [0, 1, 0] }], { do: 'race', to: [0, 1, 8] });
  expect(Math.abs(trial.position().x)).toBeLessThan(0.2);
  expect(trial.position().z).toBeCloseTo(8, 0);
});

test('race takes the drone through a gate that is moving', () => {
  const gate: Placement = { prefab: 'gate', name: 'ring', position: [0, 5, 20], size: [1, 1, 1], velocity: [4, 0, 0] };
  const drone: Placement = { prefab: 'drone', name: 'player', position: [0, 2, 0] };
  const trial = follow([gate, drone], { do: 'race', target: 'ring' }, { do: 'race', to: [14, 5, 24] });
  expect(trial.world.progress.checkpoint).toBe(0);
});

test('race can keep a target in its sights, and stop after a time or on a flag', () => {
  const target: Placement = {
    prefab: 'target',
    name: 'mark',
    position: [6, 4, 30],
    size: [2, 2, 0.2],
    latch: { sets: 'hit' },
  };
  const step = { do: 'race', to: [0, 0.9, 10], watch: 'mark', seconds: 0.5 } as const;
  const gunner: Placement = { prefab: 'gunner', name: 'player', position: [0, 0.9, 0] };
  const trial = follow([target, gunner], step, { ...step, seconds: 9, until: 'hit', hold: ['fire'] });
  expect(trial.world.flags.has('hit')).toBe(true);
  expect(trial.position().z).toBeCloseTo(2, 0);
});

test('land steers a throw to a point that it would have missed', () => {
  const pad: Placement = { prefab: 'launcher', position: [0, 0.05, 0], launcher: { velocity: [0, 10, 3] } };
  const { x, y, z } = follow([pad, cube()], { do: 'land', to: [3, 0.5, 8] }).position();
  expect(Math.hypot(x - 3, y - 0.5, z - 8)).toBeLessThan(0.6);
});
