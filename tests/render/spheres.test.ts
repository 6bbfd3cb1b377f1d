import { length, vector } from '../../src/math/vector';
import { Appearances } from '../../src/render/appearances';
import { traceColliders } from '../../src/render/effects/debug-lines';
import { Baker } from '../../src/render/scenery/baker';
import { sceneryParts } from '../../src/render/scenery/scenery';
import { Zones } from '../../src/render/scenery/zones';
import { Picture } from '../support/picture';
import { start } from '../support/start';
import { block } from '../support/trial';

const ROUND = block([0, 0, 0], [5, 2, 3], { collider: { shape: 'sphere' } });
const radii = (points) => new Set(points.map((point) => length(point).toFixed(3)));
const partsOf = (placement) => {
  const { world } = start([{ position: [0, 0, 0], ...placement }]);
  return new Appearances([]).partsOf(world, world.having('renderable')[0]);
};

test('a box with a sphere for a collider is drawn, outlined and shades as that sphere', async () => {
  const trial = start([ROUND]);
  const { world } = trial;
  expect(radii((await Picture.of(trial)).draw().corners(/concrete/))).toEqual(new Set(['1.000']));

  const lines = [];
  traceColliders({ world, viewpoint: { position: vector(0, 0, -5) } }, (paths) => lines.push(...paths.flat()));
  expect(radii(lines)).toEqual(new Set(['1.010']));

  const parts = sceneryParts(world, world.having('renderable'), new Appearances([]));
  const baker = new Baker(world, parts, Zones.of(world), vector(0, 0, 1));
  expect([0.68, 0.73].map((off) => baker.seesSun(vector(off, off, -5)))).toEqual([false, true]);
});

test('a ball is made of what a crate of its mass is, and says its weight', () => {
  const looks = [3, 10, 60].map((mass) => partsOf({ prefab: 'ball', body: { mass } }));
  expect(looks.map((parts) => [parts[0].material, parts.at(-1).form.text])).toEqual([
    ['card', '3 kg'],
    ['timber', '10 kg'],
    ['steel', '60 kg'],
  ]);
});

test('a surface looks bouncy from a bounce of 0.3, unless it names its material', () => {
  const materialAt = (bounce, renderable = {}) =>
    partsOf({ prefab: 'block', collider: { bounce }, renderable })[0].material;
  expect([materialAt(0.29), materialAt(0.3), materialAt(1, { material: 'brick' })]).toEqual([
    'concrete',
    'bouncy',
    'brick',
  ]);
});
