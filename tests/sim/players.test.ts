import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { ScriptPilot } from '../../src/sim/script-pilot';
import { near } from '../support/near';
import { start } from '../support/start';
import { actionBits } from '../support/stock';
import { cube, FLOOR, FORWARD, gunner, type Trial } from '../support/trial';

function pair(): [Trial, number, number] {
  const trial = start([FLOOR, gunner([0, 0.9, 0], { name: 'first' }), { ...cube([9, 0.5, 0]), name: 'second' }]);
  return [trial, trial.all('first')[0], trial.all('second')[0]];
}

test('players with no intent of their own all follow the input', () => {
  const [trial] = pair();
  trial.play({ ticks: 60, move: FORWARD });
  expect(Math.min(trial.position('first').z, trial.position('second').z)).toBeGreaterThan(3);
});

test('an intent of its own stands until it is taken back, and makes another player the local one', () => {
  const [trial, first, second] = pair();
  const { game, world } = trial;
  world.setIntent(first, { ...game.idle(), forward: -1, held: actionBits(['slow']) });
  expect([game.player, game.machine?.name]).toEqual([second, 'cube']);
  trial.play({ ticks: 60, move: FORWARD });
  expect([trial.velocity('first').z < 0, trial.velocity('second').z > 0]).toEqual([true, true]);
  expect([world.held(first, 'slow'), world.held(second, 'slow')]).toEqual([true, false]);
  world.setIntent(first, undefined);
  expect([game.player, trial.play({ ticks: 60, move: FORWARD }).velocity('first').z > 0]).toEqual([first, true]);
});

test('each of two players follows its own pilot', () => {
  const [trial, first, second] = pair();
  const { game, world } = trial;
  const script = new ScriptPilot([{ ticks: 60, yaw: -90, move: FORWARD }]);
  const autopilot = new Autopilot([{ steps: [{ do: 'go', to: [9, 0.5, 6], within: 0.2 }] }]);
  while (world.tick < 240) {
    world.setIntent(second, autopilot.next(game, second) ?? game.idle());
    game.step(script.next(game, first) ?? game.idle());
  }
  const alone = start([FLOOR, gunner()]).play({ ticks: 60, yaw: -90, move: FORWARD }).idle(180);
  expect(trial.position('first')).toEqual(alone.position());
  expect(trial.position('second')).toEqual(near([9, 0.5, 6], 0));
});

test('a restart hands every player back to the input', () => {
  const [trial, first] = pair();
  trial.world.setIntent(first, { ...trial.game.idle(), forward: 1 });
  expect(trial.idle(10).restart().idle(30).position('first').z).toBe(0);
  expect(trial.game.player).toBe(trial.all('first')[0]);
});
