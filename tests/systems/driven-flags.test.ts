import { drivenFlags } from '../../src/systems/core/driven-flags';
import { DT } from '../support/arrays';
import { SmallWorld } from '../support/small-world';
import { start } from '../support/start';

const drive = (world: SmallWorld) => drivenFlags(world.having('drivesFlag'), world.columns, DT, world);

test('a flag is set while any of its drivers is on, and is announced once', () => {
  const world = new SmallWorld({ plate: { sets: 'open' } }, { plate: { sets: 'open' } });
  const seen = [
    [1, 0],
    [1, 1],
    [0, 1],
    [0, 0],
  ].map(([first, second]) => {
    Object.assign(world.columns.plate.on, { 1: first, 2: second });
    drive(world);
    return world.flags.has('open');
  });
  expect(seen).toEqual([true, true, true, false]);
  expect(world.events).toEqual([{ tick: 0, type: 'flag', flag: 'open' }]);
});

test('a driver that is removed lets its flag go', () => {
  const world = new SmallWorld({ plate: { sets: 'open' } });
  world.columns.plate.on[1] = 1;
  drive(world);
  world.destroy(1);
  drive(world);
  expect([...world.flags]).toEqual([]);
});

test('a restart drops a driven flag that the checkpoint holds, and keeps the others', () => {
  const { game } = start([{ prefab: 'plate', position: [9, 0, 0], plate: { sets: 'open' } }]);
  game.restartFrom({ checkpoint: -1, flags: ['key', 'open'] });
  expect([...game.world.flags]).toEqual(['key']);
});
