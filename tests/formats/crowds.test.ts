import { writeLevelFile } from '../../src/formats/save';
import { hashWorld } from '../../src/world/hash';
import { start } from '../support/start';
import { checkSaveFile } from '../support/stock';
import { crate, drone, field, FLOOR, stray } from '../support/trial';

const SWARM = [FLOOR, drone([0, 0.5, 0]), field(140, { initial: 2100, limit: 2100 }), stray(80, 0, { name: 'odd' })];

function saved(entities = SWARM) {
  const trial = start(entities).play({ ticks: 40, move: [0, 1] });
  return { trial, file: JSON.parse(writeLevelFile({ level: trial.game.level, save: trial.game.save() })) };
}

function withValue(text: string, row: number, value: number): string {
  const bytes = Buffer.from(text, 'base64');
  bytes.writeDoubleLE(value, row * 8);
  return bytes.toString('base64');
}

test('a crowd is saved by column, in its present and its past, and goes on exactly', () => {
  const { trial, file } = saved([...SWARM, crate(5, [3, 4, 3])]);
  expect([file.save.crowds.length, file.save.past.keyframes[0].crowds.length]).toEqual([1, 1]);
  expect(file.save.entities.map(({ name }) => name)).toContain('odd');
  expect(file.save.entities.length).toBeLessThan(20);
  const { level, save } = checkSaveFile(file, 'save.json');
  const loaded = start(level);
  loaded.game.load(save);
  expect(loaded.game.history.earliest).toBe(0);
  expect(hashWorld(loaded.idle(30).world)).toBe(hashWorld(trial.idle(30).world));
});

test('a crowd loads alike into a game that has fewer strays, with other serial numbers', () => {
  const { trial, file } = saved();
  const { level, save } = checkSaveFile(file, 'save.json');
  const used = start(level).restart();
  for (const id of used.all('stray').slice(100, 900)) used.world.destroy(id);
  used.idle(1).game.load(save);
  expect(hashWorld(used.idle(20).world)).toBe(hashWorld(trial.idle(20).world));
});

test('a damaged crowd is refused with the place and the cause', () => {
  const { file } = saved();
  delete file.save.checksum;
  const refusal = (change): string => {
    const copy = structuredClone(file);
    change(copy.save.crowds[0], copy.save.crowds[0].components);
    try {
      checkSaveFile(JSON.parse(JSON.stringify(copy)), 'save.json');
      return 'accepted';
    } catch (error) {
      return error.message;
    }
  };
  const changes: [change: (crowd, components) => unknown, message: RegExp][] = [
    [
      (_, { position }) => (position.x = withValue(position.x, 700, NaN)),
      /crowds\[0\].components.position\[0\] must be/,
    ],
    [(_, { position }) => (position.z = withValue(position.z, 9, 1e9)), /position\[2\] must be at most/],
    [(_, { position }) => (position.x = position.x.slice(0, 32)), /a column has 3 values for \d+ entities/],
    [(_, { position }) => (position.x = '!'), /crowds\[0\] cannot be read/],
    [(_, { stray }) => (stray.mood = [1]), /there is no field "mood"/],
    [(_, components) => (components.wings = {}), /there is no component "wings"/],
    [(_, components) => delete components.velocity, /lacks velocity/],
    [(_, components) => (components.collider = {}), /with no collider/],
    [(crowd) => (crowd.serials = withValue(crowd.serials, 5, 1)), /serials must be numbers that no other entity has/],
    [(_, { stray }) => delete stray.frustration, /accepted/],
  ];
  for (const [change, message] of changes) expect(refusal(change)).toMatch(message);
});
