import { writeLevelFile } from '../../src/formats/save';
import type { Placement } from '../../src/world/prefab';
import { near } from '../support/near';
import { start } from '../support/start';
import { checkSaveFile } from '../support/stock';
import { cube, FLOOR, FORWARD, type Trial } from '../support/trial';

const checkpoint = (z: number, rest: Partial<Placement> = {}): Placement => ({
  prefab: 'checkpoint',
  position: [0, 0.6, z],
  ...rest,
});
const FADING = { fade: { duration: 0.1 } };
const driveTo = (trial: Trial, z: number): Trial =>
  trial.playUntil({ ticks: 900, move: FORWARD }, () => trial.position().z > z);

describe('with an earlier checkpoint faded away', () => {
  const level = [checkpoint(-20, FADING), checkpoint(4), checkpoint(10), FLOOR, cube()];

  test.each([4, 10])('a restart returns to the one at %d m', (z) => {
    expect(
      driveTo(start(level), z + 1)
        .restart()
        .position(),
    ).toEqual(near([0, 0.6, z]));
  });

  test.each([0, 1])('a save after %d restarts loads, and goes on to the same one', (restarts) => {
    const trial = driveTo(start(level), 5);
    if (restarts) trial.restart().idle(30);
    const reload = ({ game }: Trial): Trial => {
      const { save } = checkSaveFile(JSON.parse(writeLevelFile({ level: game.level, save: game.save() })), 'save');
      const loaded = start(level);
      loaded.game.load(save);
      return loaded;
    };
    expect(
      reload(driveTo(reload(trial), 11))
        .restart()
        .position(),
    ).toEqual(near([0, 0.6, 10]));
  });
});

test('a checkpoint that fades once it is reached is still returned to, and the next takes over', () => {
  const trial = driveTo(start([FLOOR, checkpoint(3, { fade: { duration: 1.5 } }), checkpoint(12), cube()]), 9);
  expect(trial.all('checkpoint')).toHaveLength(1);
  expect(trial.restart().position().z).toBe(3);
  expect(driveTo(trial, 13).restart().position().z).toBe(12);
});

describe("a player's children", () => {
  const hat: Placement = { prefab: 'decor', name: 'hat', position: [0, 1.5, 1], parent: { name: 'player' } };
  const feather: Placement = { prefab: 'decor', name: 'feather', position: [0, 2.5, 1], parent: { name: 'hat' } };

  test('come along to a checkpoint, and turn with it', () => {
    const trial = start([FLOOR, checkpoint(6, { checkpoint: { view: 90 } }), cube(), hat, feather]);
    driveTo(trial, 7).restart();
    expect([trial.position('hat'), trial.position('feather')]).toEqual([near([1, 1.6, 6]), near([1, 2.6, 6])]);
    expect(trial.idle(60).position('feather')).toEqual(near([1, 2.5, 6], 1));
  });

  test('move to the machine that a dock gives it, and stay on it through a restart', () => {
    const dock: Placement = { prefab: 'dock', position: [0, 1, 4], dock: { prefab: 'gunner' } };
    const trial = driveTo(start([FLOOR, dock, checkpoint(9, { position: [0, 0.9, 9] }), cube(), hat, feather]), 10);
    const { y, z } = trial.position();
    expect(trial.position('feather')).toEqual(near([0, y + 2, z + 1]));
    expect(trial.restart().idle(1).position('feather')).toEqual(near([0, 2.9, 10], 1));
  });
});
