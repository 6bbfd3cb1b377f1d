import type { Loop } from '../../src/audio/loop-player';
import { loopsOf } from '../../src/audio/sources';
import { vector, ZERO } from '../../src/math/vector';
import { start } from '../support/start';
import { crate, cube, FLOOR, FORWARD, type Trial } from '../support/trial';

function heard({ world }: Trial): Loop['sound'][] {
  return loopsOf(world, ZERO).map(({ sound }) => sound);
}

test('the cube is heard while it slides, and not at rest or in the air', () => {
  const trial = start([FLOOR, cube()]);
  expect(heard(trial.idle(10))).toEqual([]);
  expect(heard(trial.play({ ticks: 20, move: FORWARD }))).toEqual(['slide']);
  expect(heard(trial.play({ ticks: 15, move: FORWARD, hold: ['jump'] }))).toEqual([]);
});

test.each([
  [3, 'scrape-card'],
  [15, 'scrape-wood'],
  [100, 'scrape-steel'],
])('pushing %d kg sounds as %s', (mass, sound) => {
  expect(heard(start([FLOOR, crate(mass, [0, 0.5, 1.5]), cube()]).play({ ticks: 90, move: FORWARD }))).toContain(sound);
});

test('a belt is heard from its nearest part, and riding it is not sliding', () => {
  const belt = { prefab: 'conveyor', position: [0, -0.25, 0], size: [2, 0.5, 40] } as const;
  const { world } = start([{ ...belt, conveyor: { velocity: [0, 0, 2] } }, cube()]).idle(60);
  expect(loopsOf(world, vector(5, 0, 15))).toMatchObject([{ sound: 'belt', point: [1, 0, 15] }]);
});

test('the magnet hums while it holds', () => {
  const trial = start([
    FLOOR,
    { prefab: 'metal', position: [0, 3, 2], size: [4, 6, 1] },
    cube([0, 0.5, 0], 'magnet-cube'),
  ]);
  expect(heard(trial.play({ ticks: 60, move: FORWARD, hold: ['magnet'] }))).toEqual(['magnet']);
});
