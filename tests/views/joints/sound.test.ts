import { heard, loopsNamed } from '../../audio/heard';
import { start } from '../../support/start';

const hinged = (rest, joint = {}) => ({ prefab: 'crate', position: [0, 2, 0], joint, ...rest });
const loops = (name, ...placements) => loopsNamed(start(placements).idle(5).world, name);

test('a hinge creaks by its speed against what holds it', () => {
  const creaks = (spin) => loops('creak', hinged({ spin: [0, spin, 0] })).map(({ gain }) => gain);
  expect([creaks(0), creaks(90)]).toEqual([[], [1]]);
  expect(creaks(25)[0]).toBeLessThan(0.5);
  const table = { prefab: 'block', name: 'table', position: [0, 0, 0], spin: [0, 90, 0] };
  expect(loops('creak', table, hinged({ spin: [0, 90, 0] }, { to: 'table' }))).toEqual([]);
});

test('a motor hums only while it runs, and many are heard as two', () => {
  expect(loops('joint-motor', hinged({}, { speed: 90, when: 'never' }))).toEqual([]);
  const motors = [0, 2, 4, 6].map((x) => hinged({ position: [x, 2, 0] }, { speed: 90 }));
  expect(loops('joint-motor', ...motors).map(({ point }) => point[0])).toEqual([0, 2]);
});

test('a joint snaps once', () => {
  expect(heard([hinged({}, { type: 'fixed', breaks: 10 })], 20)).toEqual(['snap']);
});
