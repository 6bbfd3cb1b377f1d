import { writeLevelFile } from '../../src/formats/save';
import { describeEntity } from '../../src/sim/report';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { checkSaveFile } from '../support/stock';
import { FLOOR, gunner, levelOf, type Trial } from '../support/trial';

const room = (echoes: number, ...more: Placement[]) => start(levelOf([FLOOR, gunner(), ...more], { echoes }));
const press = (trial: Trial, action: string) => trial.play({ ticks: 1, hold: [action] });

/** Walks off this way and stops. Gives where it stopped. */
function walk(trial: Trial, yaw: number): number[] {
  const { x, y, z } = trial
    .play({ ticks: 60, yaw, move: [0, 1] })
    .idle(40)
    .position();
  return [x, y, z];
}

function echoesOf({ world }: Trial) {
  return world
    .having('player')
    .map((id) => describeEntity(world, id))
    .filter(({ echo }) => echo);
}

const placesOf = (trial: Trial) => echoesOf(trial).map(({ position: [x, y, z] }) => ({ x, y, z }));

test('an echo repeats the attempt just ended, has no name, and then stands still', () => {
  const trial = room(1);
  const end = walk(trial, 90);
  press(trial, 'echo');
  expect([trial.position(), trial.world.echoes.leftOf(1)]).toEqual([near([0, 0.9, 0]), 1]);
  walk(trial, -90);
  expect([placesOf(trial), trial.world.echoes.leftOf(1)]).toEqual([[near(end)], 0]);
  expect(placesOf(trial.idle(200))).toEqual([near(end)]);
  expect(echoesOf(trial)[0]).not.toHaveProperty('name');
});

test('a button that was down as an attempt began is no press for its echo either', () => {
  const trial = room(1).play({ ticks: 3, hold: ['restart', 'flashlight'] });
  const { world } = press(trial, 'echo').idle(5);
  expect(world.having('player').map((id) => world.columns.player.flashlight[id])).toEqual([0, 0]);
});

test('with no room the oldest goes, restart keeps them all, and dismiss takes the newest', () => {
  const trial = room(2);
  const ends = [0, 90, 180].map((yaw) => [walk(trial, yaw), press(trial, 'echo')][0] as number[]);
  const after = (action: string) => (walk(press(trial.idle(1), action), -90), placesOf(trial));
  expect(after('restart')).toEqual([near(ends[1], 1), near(ends[2], 1)]);
  expect(echoesOf(trial).map(({ echo }) => echo)).toEqual([1, 2]);
  expect(after('dismiss')).toEqual([near(ends[1], 1)]);
  expect([after('dismiss'), after('dismiss')]).toEqual([[], []]);
});

test('in a level with no echoes, neither action does anything', () => {
  const trial = room(0);
  const end = walk(trial, 0);
  expect([press(press(trial, 'echo'), 'dismiss').position(), trial.game.restarts]).toEqual([near(end), 0]);
});

test('an echo starts where its own attempt did, though that reached a checkpoint', () => {
  const trial = room(1, { prefab: 'checkpoint', position: [0, 1, 2], size: [2, 2, 1] });
  walk(trial, 0);
  press(trial, 'echo');
  expect([placesOf(trial)[0].z, trial.position().z]).toEqual([0, expect.closeTo(2)]);
});

test('an echo starts with the fields that its machine had kept at the checkpoint', () => {
  const other: Placement = { prefab: 'drone', position: [9, 1, 9], player: { parked: true } };
  const trial = start(levelOf([FLOOR, other, { ...gunner(), tally: {} }], { echoes: 1 }));
  const keep = (score: number) => ({ checkpoint: -1, flags: [], kept: { tally: [{ score: 1 }, { score }] } });
  trial.world.progress = keep(5);
  trial.restart().idle(1).world.progress = keep(8);
  expect(echoesOf(press(trial, 'echo'))).toMatchObject([{ score: 5 }]);
});

test('a rewind takes an echo back, and the attempt goes on as one', () => {
  const [undone, plain] = [room(1), room(1)];
  for (const each of [undone, plain]) walk(each, 90);
  walk(press(undone, 'echo'), 0);
  undone.play({ ticks: 101, hold: ['rewind'] });
  expect(echoesOf(undone)).toEqual([]);
  for (const each of [undone, plain]) press(each.play({ ticks: 30, move: [1, 0] }), 'echo').idle(150);
  expect(hashWorld(undone.world)).toBe(hashWorld(plain.world));
});

test('a save keeps the echoes and the attempt in progress', () => {
  const trial = room(2);
  walk(trial, 90);
  press(trial, 'echo').play({ ticks: 30, yaw: 0, move: [0, 1] });
  const file = JSON.parse(writeLevelFile({ level: trial.game.level, save: trial.game.save() }));
  const loaded = room(2);
  loaded.game.load(checkSaveFile(file, 'save.json').save);
  for (const each of [trial, loaded]) press(each.idle(20), 'echo').idle(120);
  expect([echoesOf(loaded).length, hashWorld(loaded.world)]).toEqual([2, hashWorld(trial.world)]);

  delete file.save.checksum;
  file.save.echoes[0].ticks++;
  expect(() => checkSaveFile(file, 'save.json')).toThrow('save.echoes[0].inputs.right must hold 101 numbers');
});
