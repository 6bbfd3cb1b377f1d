import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { crate, cube, FLOOR } from '../support/trial';

afterEach(() => jest.restoreAllMocks());

test.each(['decor', 'block'])('a %s that is given a body falls, and lands', (prefab) => {
  const trial = start([FLOOR, { prefab, name: 'sign', position: [3, 2, 0] }]);
  trial.world.attach(trial.all('sign')[0], 'body');
  expect(trial.idle(90).position('sign').y).toBeCloseTo(0.5, 1);
});

test('a loose city goes to Havok as its hull, and a fixed one as its triangles', async () => {
  const havok = await sharedHavok();
  const [hulls, meshes] = [jest.spyOn(havok, 'HP_Shape_CreateConvexHull'), jest.spyOn(havok, 'HP_Shape_CreateMesh')];
  const town = { prefab: 'city', size: [200, 9, 200] } as const;
  const loose = { ...town, body: {} };
  const trial = start([
    { ...loose, position: [0, 5, 0] },
    { ...loose, position: [1, 5, 0] },
  ]);
  expect([hulls.mock.calls.length, meshes.mock.calls.length]).toEqual([1, 0]);
  expect(trial.idle(30).world.having('body')).toHaveLength(2);
  trial.world.spawn({ ...town, position: [1000, 0, 0] });
  expect([hulls.mock.calls.length, meshes.mock.calls.length]).toEqual([1, 1]);
});

test('a body that is carried touches nothing, for whoever draws or hears it', () => {
  const load = { ...crate(3, [0, 0.2, 1.5]), size: [0.4, 0.4, 0.4] } as const;
  const trial = start([FLOOR, cube([0, 0.9, 0.6], 'walker'), load, crate(3, [9, 0.5, 0], 'other')]).idle(10);
  const touches = (): number => trial.world.physics.touching(trial.all('crate')[0], 0.1).length;
  expect(touches()).toBe(1);
  trial.play({ ticks: 5, hold: ['use'] });
  expect([trial.world.having('carried').length, touches()]).toEqual([1, 0]);
});
