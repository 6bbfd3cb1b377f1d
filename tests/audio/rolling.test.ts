import { hashWorld } from '../../src/world/hash';
import { start } from '../support/start';
import { block, FLOOR } from '../support/trial';
import { heard, loopsNamed } from './heard';

const ball = (y, rest = {}) => ({ prefab: 'ball', position: [0, y, 0], ...rest });
const rolls = (placement, sound = 'roll-light') => loopsNamed(start([FLOOR, placement]).idle(20).world, sound);

test('a ball is heard while it rolls on something, and not at rest or in the air', () => {
  const rolling = (speed) => ({ velocity: [0, 0, speed], spin: [(speed * 360) / Math.PI, 0, 0] });
  expect([rolls(ball(0.5)), rolls(ball(9, rolling(2)))]).toEqual([[], []]);
  expect([1, 4].map((speed) => rolls(ball(0.5, rolling(speed)))[0].gain)).toEqual([
    expect.closeTo(0.5, 1),
    expect.closeTo(1, 1),
  ]);
  expect(rolls(ball(0.5, { ...rolling(2), body: { mass: 60 } }), 'roll-heavy')).toHaveLength(1);
});

test('a bouncy surface is heard as one', () => {
  expect(heard([block([0, -0.5, 0], [4, 1, 4], { collider: { bounce: 0.8 } }), ball(2)], 40)).toEqual([
    'wood',
    'bouncy',
  ]);
});

test('listening for it changes nothing', () => {
  const hashes = [true, false].map((listens) => {
    const trial = start([FLOOR, ball(1, { velocity: [0, 0, 3] }), ball(0.5, { position: [0.3, 0.5, 3] })]);
    return hashWorld(trial.idle(200, () => listens && loopsNamed(trial.world, 'roll-light')).world);
  });
  expect(hashes[0]).toBe(hashes[1]);
});
