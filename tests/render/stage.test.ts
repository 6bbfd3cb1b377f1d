import { Logger } from '@babylonjs/core/Misc/logger';
import { HeadlessEngine } from '../../bench/simulation/headless-engine';
import { Poses } from '../../src/camera/poses';
import { IDENTITY } from '../../src/math/quaternion';
import { finish } from '../../src/math/task';
import { vector } from '../../src/math/vector';
import { STOCK_RULES } from '../../src/mechanics/stock';
import { Appearances } from '../../src/render/appearances';
import { RECIPES } from '../../src/render/effects/recipes';
import { NO_DEBUG_VIEWS } from '../../src/render/frame';
import { BALL, CONE } from '../../src/render/models/forms';
import { CORE_SHAPES, filling } from '../../src/render/models/shapes';
import { PRESETS } from '../../src/render/presets';
import { loadShading } from '../../src/render/shading';
import { Stage } from '../../src/render/stage';
import { STOCK_VIEWS } from '../../src/views';
import { start } from '../support/start';

Logger.LogLevels = Logger.ErrorLogLevel;

const PRESET = { ...PRESETS.basic, textureSize: 16 };
const BLOCK = { prefab: 'block', position: [0, 0, 0] };

async function stageOf(world, views) {
  const stage = new Stage({
    engine: new HeadlessEngine(),
    preset: PRESET,
    shading: await loadShading(PRESET),
    look: world.environment,
    world,
    views,
  });
  finish(await stage.load());
  return stage;
}

test('a layer is made for what a level places or can spawn, and for nothing else', async () => {
  const { world } = start([BLOCK, { prefab: 'block', position: [0, 5, 0], dispenser: { prefab: 'crate' } }]);
  const made = [];
  const layer = (name, order = 0) => ({ with: [name], order, make: () => (made.push(name), {}) });
  await stageOf(world, [{ layers: [layer('collider', 1), layer('body'), layer('spotlight')] }]);
  expect(world.having('body')).toEqual([]);
  expect(made).toEqual(['body', 'collider']);
});

test('the last view to give a shape wins, and a shape that none gives is a box', () => {
  const { world } = start([{ ...BLOCK, renderable: { shape: 'drum' } }]);
  const formsBy = (views) =>
    new Appearances(views).partsOf(world, world.having('renderable')[0]).map(({ form }) => form);
  const giving = (form) => ({ shapes: { drum: filling(form) } });
  expect(formsBy([])).toEqual([{ kind: 'box' }]);
  expect(formsBy([giving(BALL), giving(CONE)])).toEqual([CONE]);
});

test('a machine with no ghost of its own has a box for one', async () => {
  const { world } = start([BLOCK]);
  const stage = await stageOf(world, []);
  const viewpoint = { position: vector(0, 0, -9), yaw: 0, pitch: 0 };
  const lens = { ...world.environment.camera, aspect: 1 };
  const pose = { machine: { name: 'toy', size: [1, 2, 1] }, position: vector(), rotation: IDENTITY };
  const ghost = { ...pose, swing: 0, time: 0, trail: [], marks: [] };
  const poses = new Poses(world);
  stage.draw({ world, poses, viewpoint, cullFrom: viewpoint, lens, ghost, brightness: 1, debug: NO_DEBUG_VIEWS });
  expect(stage.scene.getMeshByName('ghost').isVisible).toBe(true);
});

test('every shape and effect of the stock mechanics has a view', () => {
  const named = (list) => STOCK_RULES.mechanics.flatMap((mechanic) => mechanic[list] ?? []);
  const given = (list, core) => [core, ...STOCK_VIEWS.map((view) => view[list] ?? {})].flatMap(Object.keys);
  expect(given('shapes', CORE_SHAPES).sort()).toEqual(named('shapes').sort());
  expect(given('effects', RECIPES)).toEqual(expect.arrayContaining(named('effects')));
});
