import type { Level } from '../../src/document/level';
import { start } from '../support/start';
import { followRoute } from '../support/story';
import { FORWARD, levelOf, type Trial } from '../support/trial';

function begin(assist: boolean, rest: Partial<Level> = {}): Trial {
  const ship = { prefab: 'ship', name: 'player', position: [0, 10, 0], ship: { assist } } as const;
  return start(levelOf([ship, { prefab: 'gate', name: 'gate', position: [0, 10, 20] }], rest));
}

function press(trial: Trial, action: 'assist' | 'echo'): Trial {
  return trial.play({ ticks: 1, hold: [action] }).idle(1);
}

function assists({ world }: Trial): boolean[] {
  return world.having('ship').map((id) => world.columns.ship.assist[id] === 1);
}

test.each([true, false])('from assist %s, restarts keep the latest choice, before and after a checkpoint', (given) => {
  const trial = begin(given);
  expect(assists(press(trial, 'assist').restart())).toEqual([!given]);
  trial.play({ ticks: 120, move: FORWARD });
  expect([trial.world.progress.checkpoint, ...assists(trial.restart().idle(1).restart())]).toEqual([0, !given]);
  expect(assists(press(trial, 'assist').restart())).toEqual([given]);
  // A stored replay's checksums count the flags.
  expect([...press(trial, 'assist').restart().world.flags]).toEqual([]);
});

test('a save keeps the choice for later restarts, and a rewind undoes it', () => {
  const trial = press(begin(true).idle(5), 'assist');
  const loaded = begin(true);
  loaded.game.load(trial.game.save());
  expect(assists(loaded.restart())).toEqual([false]);
  trial.game.rewind(4);
  expect(assists(trial.restart())).toEqual([true]);
});

test('an echo starts with the choice that its attempt began with', () => {
  const trial = press(press(begin(true, { echoes: 2 }), 'assist').idle(30), 'echo').idle(30);
  expect(assists(trial.play({ ticks: 1, hold: ['echo'] }))).toEqual([false, true, false]);
});

test('the autopilot switches assist on to fly', () => {
  const trial = begin(false);
  followRoute(trial, undefined, [{ steps: [{ do: 'fly', to: [60, 10, 0] }] }]);
  expect([assists(trial), trial.position().x > 35]).toEqual([[true], true]);
});
