import { checkpoints } from '../../../src/systems/core/checkpoints';
import { falls, goals, hazards } from '../../../src/systems/core/endings';
import { triggers } from '../../../src/systems/core/triggers';
import { volumes } from '../../../src/systems/core/volumes';
import { Bench, DT } from '../../support/arrays';

test('a volume is occupied by a player that touches it while its condition holds', () => {
  const bench = new Bench(
    { volume: {}, position: [0.9, 0, 0] },
    { volume: {}, position: [1.1, 0, 0] },
    { volume: { when: 'armed' } },
    { player: {} },
    { body: {}, position: [2, 0, 0] },
  );
  volumes([0, 1, 2], bench.columns, DT, bench);
  expect([0, 1, 2].map((id) => bench.columns.volume.occupied[id])).toEqual([1, 0, 0]);
});

test('a trigger sets and clears its flags, and announces a flag once', () => {
  const bench = new Bench({ trigger: { sets: 'in', clears: 'out' } }, { trigger: { sets: 'far' } });
  bench.flags.add('out');
  bench.columns.volume.occupied[0] = 1;
  triggers([0, 1], bench.columns, DT, bench);
  triggers([0, 1], bench.columns, DT, bench);
  expect([...bench.flags]).toEqual(['in']);
  expect(bench.events).toEqual([{ type: 'flag', flag: 'in' }]);
});

test('a checkpoint records the flags, and an earlier one cannot take over', () => {
  const bench = Object.assign(new Bench({ checkpoint: {} }, { checkpoint: { flags: ['upstairs'] } }), {
    checkpoints: { ids: [0, 1] },
  });
  bench.flags.add('key');
  for (const id of [1, 0]) {
    bench.columns.volume.occupied[id] = 1;
    checkpoints([0, 1], bench.columns, DT, bench);
  }
  expect(bench.progress).toEqual({ checkpoint: 1, flags: ['key', 'upstairs'] });
  expect(bench.eventTypes).toEqual(['flag', 'checkpoint']);
});

test('a goal wins and sets the flag "won"', () => {
  const bench = new Bench({ goal: {} });
  goals([0], bench.columns, DT, bench);
  expect(bench.outcome).toBe('playing');
  bench.columns.volume.occupied[0] = 1;
  goals([0], bench.columns, DT, bench);
  expect([bench.outcome, ...bench.flags]).toEqual(['won', 'won']);
});

test('a hazard burns a body whose centre is inside, once, and loses for a player', () => {
  const bench = new Bench({ hazard: { cause: 'Ouch.' } }, { body: {} }, { body: {}, position: [0.6, 0, 0] });
  hazards([0], bench.columns, DT, bench);
  expect(bench.having('fade')).toEqual([1]);
  bench.columns.volume.occupied[0] = 1;
  hazards([0], bench.columns, DT, bench);
  expect(bench.events).toMatchObject([{ type: 'burned' }, { type: 'lost', cause: 'Ouch.' }]);
});

test('falling out of the level removes a crate, and loses for a player', () => {
  const bench = new Bench({ body: {} }, { body: {}, position: [0, -31, 0] }, { drive: {}, position: [0, -31, 0] });
  falls([0, 1, 2], bench.columns, DT, bench);
  expect([bench.destroyed, bench.outcome]).toEqual([[1], 'lost']);
});

test('a hazard that is switched off burns nothing', () => {
  const bench = new Bench({ hazard: {}, volume: { when: 'lit' } }, { body: {} });
  hazards([0], bench.columns, DT, bench);
  expect(bench.having('fade')).toEqual([]);
});

test('after a loss, neither a checkpoint nor a goal counts', () => {
  const bench = new Bench({ checkpoint: {}, goal: {} });
  [bench.outcome, bench.columns.volume.occupied[0]] = ['lost', 1];
  for (const system of [checkpoints, goals]) system([0], bench.columns, DT, bench);
  expect([bench.progress.checkpoint, bench.flags.size]).toEqual([-1, 0]);
});

test('a player that fell out of the level stops falling', () => {
  const bench = new Bench({ drive: {}, position: [0, -31, 0], velocity: [0, -25, 0] });
  falls([0], bench.columns, DT, bench);
  expect(bench.columns.velocity.y[0]).toBe(0);
});
