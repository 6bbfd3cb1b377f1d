import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createWorld, type Level } from '../../src';

const LEVEL: Level = {
  format: 1,
  name: 'Stroll',
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [20, 1, 20] },
    { prefab: 'crate', name: 'box', position: [4, 3, 0], body: { mass: 7 } },
    { prefab: 'goal', position: [0, 1, 5] },
    { prefab: 'cube', name: 'player', position: [0, 0.5, 0] },
  ],
  route: [{ steps: [{ do: 'go', to: [0, 0.5, 5] }] }],
};

const folder = mkdtempSync(join(tmpdir(), 'offcut-world-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('steps by ticks, by script and by route, and keeps every event', async () => {
  const world = await createWorld(LEVEL);
  world.step(90);
  expect(world.entity('box')).toMatchObject({ prefab: 'crate', components: { body: { mass: 7 } } });
  expect(world.entity('box').position[1]).toBeCloseTo(0.5, 1);
  world.run([{ ticks: 10, hold: ['jump'] }]);
  expect(world.report().events.map(({ type }) => type)).toContain('boost');
  world.runRoute(5);
  expect(world.tick).toBe(105);
  world.runRoute();
  expect(world.outcome).toBe('won');
  expect(world.events.map(({ type }) => type)).toEqual(expect.arrayContaining(['impact', 'boost', 'won']));
});

test('a disposed world can be read but not stepped, and leaves others running', async () => {
  const [first, second] = await Promise.all([createWorld(LEVEL), createWorld(LEVEL)]);
  first.step(20);
  first.dispose();
  first.dispose();
  second.step(20);
  expect(second.report().hash).toBe(first.report().hash);
  expect(() => first.step()).toThrow('disposed');
});

test("finds a level's models from its file, or from the folder it is given", async () => {
  const level: Level = {
    ...LEVEL,
    route: undefined,
    entities: [{ prefab: 'model', name: 'ramp', position: [0, 0, 0], model: { file: 'ramp.obj' } }],
  };
  writeFileSync(join(folder, 'ramp.obj'), 'v 0 0 0\nv 0 0 2\nv 3 1 2\nf 1 2 3\n');
  writeFileSync(join(folder, 'level.json'), JSON.stringify(level));
  for (const world of [await createWorld(join(folder, 'level.json')), await createWorld(level, { folder })])
    expect(world.entity('ramp').size).toEqual([3, 1, 2]);
  await expect(createWorld(level)).rejects.toThrow('entities[0].model.file names the model "ramp.obj"');
});

test("a TypeScript level imports from 'offcut' with no package beside it", async () => {
  const source = `import { defineLevel, prefabs } from 'offcut';
    export default defineLevel({ format: 1, name: 'Own', entities: [{ prefab: 'crate', name: 'box', position: [0, prefabs.crate.body.mass, 0] }] });`;
  writeFileSync(join(folder, 'level.ts'), source);
  expect((await createWorld(join(folder, 'level.ts'))).entity('box').position).toEqual([0, 10, 0]);
});

test('names each mistake', async () => {
  const misspelt = { ...LEVEL, route: undefined, entities: [{ prefab: 'crat', position: [0, 0, 0] }] } as Level;
  await expect(createWorld(misspelt)).rejects.toThrow(/entities\[0\].prefab .*did you mean "crate"/);
  await expect(createWorld('wroks')).rejects.toThrow('did you mean "works"?');
  await expect(createWorld(LEVEL, { seed: -1 })).rejects.toThrow('options.seed must be at least 0');
  await expect(createWorld(LEVEL, { mechanic: [] } as object)).rejects.toThrow('did you mean "mechanics"?');
  const world = await createWorld({ ...LEVEL, route: [{ steps: [{ do: 'go', to: [0, 0.5, 1] }] }] });
  expect(() => world.entity('playr')).toThrow('did you mean "player"?');
  expect(() => world.step(1.5)).toThrow('whole number of ticks');
  world.runRoute();
  expect(world.routeFailure).toContain('ended before the level was won');
});
