import { checkpoints } from '../../../src/systems/core/checkpoints';
import { falls, goals, hazards } from '../../../src/systems/core/endings';
import { triggers } from '../../../src/systems/core/triggers';
import { volumes } from '../../../src/systems/core/volumes';
import { DT } from '../../support/arrays';
import { SmallWorld } from '../../support/small-world';

test('a volume is occupied by a player that touches it while its condition holds', () => {
  const world = new SmallWorld(
    { volume: {}, position: [0.9, 0, 0] },
    { volume: {}, position: [1.1, 0, 0] },
    { volume: { when: 'armed' } },
    { player: {} },
    { body: {}, position: [2, 0, 0] },
  );
  volumes([1, 2, 3], world.columns, DT, world);
  expect([1, 2, 3].map((id) => world.columns.volume.occupied[id])).toEqual([1, 0, 0]);
});

test('a trigger sets and clears its flags, and announces a flag once', () => {
  const world = new SmallWorld({ trigger: { sets: 'in', clears: 'out' } }, { trigger: { sets: 'far' } });
  world.flags.add('out');
  world.columns.volume.occupied[1] = 1;
  triggers([1, 2], world.columns, DT, world);
  triggers([1, 2], world.columns, DT, world);
  expect([...world.flags]).toEqual(['in']);
  expect(world.events).toEqual([{ tick: 0, type: 'flag', flag: 'in' }]);
});

test('a checkpoint records the flags, and an earlier one cannot take over', () => {
  const world = new SmallWorld({ checkpoint: {} }, { checkpoint: { flags: ['upstairs'] } });
  world.checkpoints.place([1, 2]);
  world.flags.add('key');
  for (const id of [2, 1]) {
    world.columns.volume.occupied[id] = 1;
    checkpoints([1, 2], world.columns, DT, world);
  }
  expect(world.progress).toEqual({ checkpoint: 1, flags: ['key', 'upstairs'] });
  expect(world.eventTypes).toEqual(['flag', 'checkpoint']);
});

test('a goal wins and sets the flag "won"', () => {
  const world = new SmallWorld({ goal: {} });
  goals([1], world.columns, DT, world);
  expect(world.outcome).toBe('playing');
  world.columns.volume.occupied[1] = 1;
  goals([1], world.columns, DT, world);
  expect([world.outcome, ...world.flags]).toEqual(['won', 'won']);
});

test('a hazard burns a body whose centre is inside, once, and loses for a player', () => {
  const world = new SmallWorld({ hazard: { cause: 'Ouch.' } }, { body: {} }, { body: {}, position: [0.6, 0, 0] });
  hazards([1], world.columns, DT, world);
  expect(world.having('fade')).toEqual([2]);
  world.columns.volume.occupied[1] = 1;
  hazards([1], world.columns, DT, world);
  expect(world.events).toMatchObject([{ type: 'burned' }, { type: 'lost', cause: 'Ouch.' }]);
});

test('falling out of the level removes a crate, and loses for a player', () => {
  const world = new SmallWorld({ body: {} }, { body: {}, position: [0, -31, 0] }, { drive: {}, position: [0, -31, 0] });
  falls([1, 2, 3], world.columns, DT, world);
  expect([world.endTick(), world.outcome]).toEqual([[1, 3], 'lost']);
});

test('a hazard that is switched off burns nothing', () => {
  const world = new SmallWorld({ hazard: {}, volume: { when: 'lit' } }, { body: {} });
  hazards([1], world.columns, DT, world);
  expect(world.having('fade')).toEqual([]);
});

test('after a loss, neither a checkpoint nor a goal counts', () => {
  const world = new SmallWorld({ checkpoint: {}, goal: {} });
  world.checkpoints.place([1]);
  [world.outcome, world.columns.volume.occupied[1]] = ['lost', 1];
  for (const system of [checkpoints, goals]) system([1], world.columns, DT, world);
  expect([world.progress.checkpoint, world.flags.size]).toEqual([-1, 0]);
});

test('a player that fell out of the level stops falling', () => {
  const world = new SmallWorld({ drive: {}, position: [0, -31, 0], velocity: [0, -25, 0] });
  falls([1], world.columns, DT, world);
  expect(world.columns.velocity.y[1]).toBe(0);
});
