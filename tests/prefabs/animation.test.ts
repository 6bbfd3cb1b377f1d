import { Poses } from '../../src/camera/poses';
import type { Level } from '../../src/document/level';
import { modelPaths, readModels } from '../../src/formats/models/level-models';
import { writeLevelFile } from '../../src/formats/save';
import { vector } from '../../src/math/vector';
import { hasShape } from '../../src/render/appearances';
import type { Frame } from '../../src/render/frame';
import { entityPose } from '../../src/render/imported/entity-pose';
import { Placings } from '../../src/render/imported/placing';
import { Geometries } from '../../src/sim/geometries';
import { modelOf } from '../../src/sim/models/shape';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { character } from '../support/gltf';
import { inMemory, objBox, type Files } from '../support/models';
import { start } from '../support/start';
import { checkSaveFile, STOCK_RULES } from '../support/stock';
import { FLOOR, levelOf, type Trial } from '../support/trial';

const FILES: Files = { 'slab.obj': objBox('slab', [0, 0, 0], [2, 0.5, 2]) };
const model = { file: 'hero.glb' };
const BY_MOTION = { idle: 'Idle', walk: 'Walk', run: 'Run', air: 'Jump' };

beforeAll(async () => {
  FILES['hero.glb'] = await character().glb();
});

async function load(entities: Placement[], rest?: Partial<Level>, reading = inMemory(FILES)): Promise<Trial> {
  const level = levelOf(entities, rest);
  return start(level, 1, new Geometries(STOCK_RULES, await readModels({ level }, STOCK_RULES, 'trial', reading)));
}

function thing(rest: Partial<Placement>): Placement {
  return { prefab: 'model', name: 'it', position: [0, 0, 0], model, ...rest };
}

function hero(rest: Partial<Placement> = {}): Placement {
  return thing({ prefab: 'walker', position: [0, 0.9, 0], animation: BY_MOTION, ...rest });
}

/** The neck's X and Z as it is drawn. */
function neckOf({ world }: Trial, alpha = 1): number[] {
  const id = world.named('it')!;
  const poses = Object.assign(new Poses(world), { alpha });
  const neck = entityPose({ world, poses }, id, modelOf(world, id)!).matrices[1];
  return [neck[12], neck[14]].map((value) => Math.round(value * 1000) / 1000 + 0);
}

function heightAt({ world }: Trial, x = 0): number | undefined {
  const hit = world.raycast(vector(x, 50, 0.1), vector(0, -1, 0), 100);
  return hit && Math.round(hit.point.y * 1000) / 1000 + 0;
}

test('a clip loops at its speed, and is drawn between ticks', async () => {
  const trial = (await load([thing({ animation: { clip: 'Walk', speed: 3 } })])).idle(30);
  expect([neckOf(trial), neckOf(trial, 0.5)]).toEqual([
    [0.5, 0],
    [0.475, 0],
  ]);
});

test.each([
  [1, 1],
  [-1, 0],
])('at a speed of %d, one that does not loop ends at %d and holds', async (speed, x) => {
  const trial = await load([thing({ animation: { clip: 'Walk', loop: false, speed } })]);
  const ended = (): number => trial.world.columns.animation.ended[trial.all('it')[0]];
  expect([neckOf(trial.idle(30)), ended()]).toEqual([[0.5, 0], 0]);
  expect([neckOf(trial.idle(45), 0.5), ended()]).toEqual([[x, 0], 1]);
});

test('a system changes the clip, which fades in while the old one plays on', async () => {
  const trial = (await load([thing({ animation: { clip: 'Walk', blend: 0.5 } })])).idle(15);
  const { animation } = trial.world.columns;
  const [id] = trial.all('it');
  animation.clip[id] = 'Jump';
  expect(neckOf(trial.idle(15))).toEqual([0.25, 0.125]);
  // Going back takes the fade up from where it is.
  animation.clip[id] = 'Walk';
  expect(neckOf(trial.idle(6))).toEqual([0.42, 0.105]);
  animation.clip[id] = 'Jumpp';
  expect(() => trial.idle(1)).toThrow('hero.glb has no clip "Jumpp"; did you mean "Jump"?');
});

test('a machine plays the clip for how it moves', async () => {
  const trial = await load([FLOOR, hero()]);
  const playing = (): string => trial.world.columns.animation.playing[trial.all('it')[0]];
  const steps = [
    { ticks: 10 },
    { ticks: 30, move: [0, 0.3] },
    { ticks: 30, move: [0, 1] },
    { ticks: 10, hold: ['jump'] },
  ];
  expect([...steps, { ticks: 120 }].map((step) => (trial.play(step), playing()))).toEqual([
    'Idle',
    'Walk',
    'Run',
    'Jump',
    'Idle',
  ]);
});

test('a save in the middle of a fade shows the same pose', async () => {
  const [saved, loaded] = [await load([FLOOR, hero()]), await load([FLOOR, hero()])];
  saved.idle(10).play({ ticks: 12, move: [0, 1] });
  const text = writeLevelFile({ level: saved.game.level, save: saved.game.save() });
  loaded.game.load(checkSaveFile(JSON.parse(text), 's').save);
  expect(loaded.world.columns.animation.previousShare[loaded.all('it')[0]]).toBeGreaterThan(0);
  expect([neckOf(loaded), hashWorld(loaded.world)]).toEqual([neckOf(saved), hashWorld(saved.world)]);
  expect(loaded.world.geometryOf(loaded.all('it')[0])).toBeUndefined();
});

test('a machine with a model moves as it would without, and the model is fitted to it', async () => {
  const [dressed, plain] = [
    await load([FLOOR, hero()]),
    await load([FLOOR, hero({ model: undefined, animation: undefined })]),
  ];
  for (const trial of [dressed, plain]) trial.play({ ticks: 40, move: [1, 0] });
  expect(dressed.position('it')).toEqual(plain.position('it'));

  const { world } = dressed;
  const [id] = dressed.all('it');
  expect(hasShape(world, id, 'walker')).toBe(false);
  const placing = new Placings().of({ world, poses: new Poses(world) } as Frame, id, modelOf(world, id)!);
  expect([placing.position.y, placing.stretch.x]).toEqual([expect.closeTo(0, 1), 1.8 / 5]);
  // It faces the way that it walks, and not the way of the view.
  expect(Math.abs(placing.rotation.y)).toBeCloseTo(Math.SQRT1_2);
});

test.each<[Partial<Placement>, number]>([
  [{}, 5],
  [{ model: { ...model, hide: ['hat'] } }, 4],
  [{ model: { ...model, hide: ['neck'] } }, 4],
  [{ model: { ...model, collider: 'shape' } }, 0.5],
  [{ prefab: 'npc', dialogue: { lines: ['Hello'] }, animation: {} }, 0.9],
  [{ prefab: 'block' }, 5],
])('%j is solid up to %d', async (rest, height) => {
  expect(heightAt(await load([thing(rest)]))).toBe(height);
});

test('a solid model keeps its shape through a load, whatever has since been hidden', async () => {
  const [saved, loaded] = [await load([thing({})]), await load([thing({})])];
  saved.world.columns.model.hide[saved.all('it')[0]] = ['hat'];
  const text = writeLevelFile({ level: saved.game.level, save: saved.game.save() });
  loaded.game.load(checkSaveFile(JSON.parse(text), 's').save);
  expect([heightAt(saved), heightAt(loaded), hashWorld(loaded.world)]).toEqual([5, 5, hashWorld(saved.world)]);
});

test('fields that are left out do not enter the hash', async () => {
  const trial = await load([thing({})]);
  expect(Object.keys(trial.world.entities.read(trial.all('it')[0]).model!)).toEqual([
    'file',
    'collider',
    'colliderFile',
  ]);
});

test.each<[Partial<Placement>, string]>([
  [
    { animation: { run: 'run' } },
    'entities[0].animation.run names a clip that hero.glb lacks, "run"; did you mean "Run"?',
  ],
  [
    { model: { ...model, hide: ['Hats'] } },
    'model.hide[0] names a node that hero.glb lacks, "Hats"; did you mean "hat"?',
  ],
  [{ model: { ...model, hide: ['hat', 'body'] } }, 'model.hide leaves nothing of it to be solid'],
  [{ model: { file: 'slab.obj' }, animation: {} }, 'animation has nothing to play, since slab.obj has no clips'],
  [{ prefab: 'block', model: undefined, animation: {} }, 'entities[0].animation needs a model'],
  [{ model: { ...model, yaw: 180 } }, 'model.yaw is only for a model that is fitted'],
])('mistake %# has its own message', async (rest, message) => {
  await expect(load([thing(rest)])).rejects.toThrow(message);
});

describe('a prefab with a model that nothing places', () => {
  const prefabs = { slab: { extends: 'model', model: { file: 'slab.obj' } } } as const;

  test('can be spawned, and is solid', async () => {
    const trial = await load([], { prefabs });
    trial.world.spawn({ prefab: 'slab', position: [3, 1, 0] });
    expect(heightAt(trial, 4)).toBe(1.5);
    expect(() => trial.world.spawn(thing({}))).toThrow('hero.glb: this model was not loaded with the level');
  });

  test("is needed if it is a mechanic's, and only warned of if it is the level's", async () => {
    const rules = { ...STOCK_RULES, prefabs: new Map([...STOCK_RULES.prefabs, ['orc', { model }]]) };
    const file = { level: levelOf([], { prefabs }) };
    expect([...modelPaths(file, rules).keys()]).toEqual(['hero.glb', 'slab.obj']);
    const reading = inMemory({});
    await expect(readModels(file, rules, 'l', reading)).rejects.toThrow(/^l: prefabs.orc.model.file names .*file$/);
    expect(reading.warnings).toEqual([expect.stringContaining('prefabs.slab.model.file names the model')]);
  });
});
