import { start } from '../support/start';
import { block, drone, field, FLOOR, FORWARD, stray, type Trial } from '../support/trial';

const count = (trial: Trial): number => trial.world.having('stray').length;

describe('a field', () => {
  test('sets its flag when all of its own are caught, which starts the next wave and then wins from anywhere', () => {
    const trial = start([
      field(1.5, { initial: 1, limit: 1, sets: 'first' }, { position: [0, 0, 5] }),
      field(1.5, { initial: 1, limit: 1, when: 'first', sets: 'second' }, { position: [0, 0, 12] }),
      stray(0, 2),
      { prefab: 'goal', position: [99, 0, 0], volume: { when: 'second', everywhere: true } },
      drone([0, 0.4, 0]),
    ]);
    expect(count(trial)).toBe(2);
    const caught = trial.play({ ticks: 120, move: FORWARD }).ticksOf('collected');
    expect(caught).toHaveLength(3);
    expect(trial.ticksOf('flag').slice(0, 2)).toEqual(caught.slice(1));
    expect(trial.ticksOf('won')).toEqual([caught[2] + 1]);
  });

  test('starts again on a restart, as does the score', () => {
    const trial = start([
      field(20, { initial: 2, period: 1 }, { position: [50, 0, 0] }),
      stray(0, 0),
      drone([0, 0.4, 0]),
    ]);
    const score = (): number => trial.world.columns.tally.score[trial.all('player')[0]];
    expect([count(trial.idle(150)), score()]).toEqual([5, 1]);
    expect([count(trial.restart()), score()]).toEqual([3, 0]);
    expect([count(trial.idle(59)), count(trial.idle(1)), score()]).toEqual([3, 4, 1]);
  });
});

describe('catching', () => {
  test.each([1, 8, 300, 10_000])('a drone at %i m/s catches what it touches, once', (speed) => {
    const trial = start([
      FLOOR,
      stray(0, 2, { name: 'dusty' }),
      stray(1.2, 2),
      drone([0, 0.4, 0], { character: { speed } }),
    ]);
    trial.play({ ticks: 150, move: FORWARD }).play({ ticks: 150, move: [0, -1] });
    expect(trial.events.filter(({ type }) => type === 'collected')).toMatchObject([
      { target: 'dusty', point: [0, 0.25, 2], streak: 1 },
    ]);
  });

  test('a stray that dashes through a still drone is caught', () => {
    expect(
      start([stray(0, -4.2, { velocity: [0, 0, 170] }), drone([0, 0.4, 0])])
        .idle(5)
        .ticksOf('collected'),
    ).toEqual([2]);
  });

  test('one that turns back at a wall is not caught through it', () => {
    const level = [stray(0, -1.2, { velocity: [0, 0, 100] }), block([0, 1, -0.5], [9, 2, 0.05]), drone([0, 0.4, 0])];
    expect(start(level).idle(5).ticksOf('collected')).toEqual([]);
  });

  test('flying just over one, or stopping at the wall before it, catches nothing', () => {
    const over = [stray(0, 3), drone([0, 0.81, 0])];
    const behind = [stray(0, 3), block([0, 1, 2.45], [9, 2, 0.05]), drone([0, 0.4, 0], { character: { speed: 500 } })];
    for (const level of [over, behind])
      expect(start(level).play({ ticks: 60, move: FORWARD }).ticksOf('collected')).toEqual([]);
  });
});
