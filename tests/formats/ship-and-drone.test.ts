import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSubject, readScript } from '../../src/cli/files';
import { loadModels } from '../../src/cli/models';
import { environmentOf } from '../../src/document/environment';
import { SCENES } from '../../src/levels/scenes';
import { ScriptPilot } from '../../src/sim/script-pilot';
import { start } from '../support/start';
import { GAME, LEVEL_IDS, STOCK_RULES, STORY } from '../support/stock';
import { cube, FLOOR } from '../support/trial';

// These samples name every stock prefab and action, so they need every machine. Never write them again.
const [LEVEL, SCRIPT] = ['level', 'script'].map((kind) => join(__dirname, `format-1.${kind}`));

test('a level of format 1, with every prefab, field and kind of step, opens whole', async () => {
  const { level } = await readSubject(LEVEL, GAME);
  expect(level).toEqual(JSON.parse(readFileSync(LEVEL, 'utf8')));
  const terminal = { out: jest.fn(), error: jest.fn() };
  const trial = start(level, 1, (await loadModels({ level }, STOCK_RULES, LEVEL, terminal)).geometries);
  const { world } = trial;
  const placed = world.entities.all().map((id) => ({ ...world.labelOf(id), ...world.entities.read(id) }));
  const authored = level.entities.map(({ yaw, pitch, roll, ...rest }) => rest);
  // A stray takes its height from the ground.
  const standing = authored.map(({ position: [x, y, z], ...rest }) => ({
    ...rest,
    position: [x, rest.prefab === 'stray' ? expect.any(Number) : y, z],
  }));
  expect(placed.slice(0, authored.length)).toMatchObject(standing);
  expect(terminal.error).not.toHaveBeenCalled();
  expect(trial.idle(3).world.outcome).toBe('playing');
});

test('a level that leaves a field out gets the default that it had in format 1', async () => {
  const { format, name, entities, route, prefabs = {}, ...scene } = (await readSubject(LEVEL, GAME)).level;
  const stated = Object.entries(prefabs).flatMap(([id, values]) =>
    id.startsWith('default-') ? Object.entries(values) : [],
  );
  const initials = stated.map(([component]) => [component, STOCK_RULES.components[component]?.initial]);
  expect(stated.length).toBeGreaterThan(70);
  expect(Object.fromEntries(initials)).toMatchObject(Object.fromEntries(stated));
  expect(environmentOf({}, STOCK_RULES.environment)).toMatchObject(scene);
});

test('a script of format 1, with every action, opens whole', () => {
  const [pilot, { game }] = [new ScriptPilot(readScript(SCRIPT, STOCK_RULES)), start([FLOOR, cube()])];
  const intents = Array.from({ length: 64 }, () => pilot.next(game));
  const turned = { right: 0, forward: 0, yaw: -45.5, pitch: -10 };
  expect(intents).toEqual([
    ...Array<object>(30).fill({ right: 0, forward: 1, yaw: 90, pitch: -10, held: 0 }),
    ...Array<object>(10).fill({ ...turned, right: -1, held: 0b101 }),
    ...Array.from({ length: 18 }, (_, bit) => ({ ...turned, held: 1 << bit })),
    ...Array<object>(5).fill({ ...turned, held: 0 }),
    undefined,
  ]);
});

test('the built-in levels keep their ids', () => {
  const promised = ['works', 'yard', 'roundup', 'watchhouse', 'skyline', 'swarm', 'flight', 'workshop'];
  expect(LEVEL_IDS).toEqual(expect.arrayContaining(promised));
});

test('a cutscene leads into each chapter after the first', () => {
  expect(Object.keys(SCENES)).toEqual(STORY.slice(1).map(({ id }) => id));
});
