import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { crate, FLOOR } from '../support/trial';

afterEach(() => jest.restoreAllMocks());

test('a body attached to something with no collider is refused in the same words on every tick', () => {
  const trial = start([FLOOR, crate(10, [0, 1, 0]), { prefab: 'decor', name: 'sign', position: [3, 1, 0] }]);
  const sign = trial.world.named('sign')!;
  trial.world.attach(sign, 'body');
  for (let tick = 0; tick < 2; tick++) expect(() => trial.idle(1)).toThrow(`Entity ${sign} has no collider.`);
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
