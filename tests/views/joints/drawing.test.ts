import { JOINT_TYPES } from '../../../src/components/joints';
import { distance, vector } from '../../../src/math/vector';
import { ropePath } from '../../../src/views/joints/rope';
import { nearEach, Picture } from '../../support/picture';
import { start } from '../../support/start';
import { FLOOR } from '../../support/trial';

const jointed = (joint, rest = {}) => ({ prefab: 'crate', position: [0, 2, 0], joint, ...rest });
const pictureOf = async (...placements) => (await Picture.of(start([FLOOR, ...placements]))).play(1).draw();

test('a seesaw has a pin through its width, on brackets that reach the floor', async () => {
  const picture = await pictureOf(jointed({ axis: [0, 0, 1] }, { size: [6, 0.2, 1.5] }));
  expect(picture.span(/joint shaft/, 'z')).toEqual(nearEach([-0.82, 0.82]));
  expect(picture.span(/joint strut/, 'y')).toEqual(nearEach([0, 2]));
});

test('a rail covers the travel of its slider', async () => {
  const picture = await pictureOf(jointed({ type: 'slider', axis: [1, 0, 0], min: -1, max: 3 }));
  expect(picture.span(/joint shaft/, 'x')).toEqual(nearEach([-1.55, 3.55]));
});

test('a motor is lit only while it runs', async () => {
  const picture = await pictureOf(jointed({ speed: 90, when: 'go' }));
  const shown = () => [/joint motor/, /joint lamp/].map((name) => picture.meshes(name).length);
  expect(shown()).toEqual([1, 0]);
  picture.trial.world.flags.add('go');
  picture.play(1).draw();
  expect(shown()).toEqual([1, 1]);
});

test('a rope follows its body between ticks', async () => {
  const picture = await pictureOf(jointed({ type: 'rope', at: [0, 12, 0] }, { velocity: [30, 0, 0] }));
  const ends = [0, 0.5, 1].map((alpha) => {
    picture.poses.alpha = alpha;
    return picture.draw().span(/joint rope/, 'x')[1] - picture.poses.position(picture.trial.all('crate')[0]).x;
  });
  expect(picture.trial.position('crate').x).toBeGreaterThan(0.4);
  expect(ends).toEqual(nearEach([0.04, 0.04, 0.04], 1));
});

test('a rope that can break has a sleeve, and leaves a stub when it does', async () => {
  const picture = await pictureOf(jointed({ type: 'rope', at: [0, 6, 0], breaks: 200 }));
  expect(picture.meshes(/joint sleeve/)).toHaveLength(1);
  picture.trial.world.impulse(picture.trial.all('crate')[0], vector(0, -100, 0));
  picture.play(3).draw();
  expect([picture.meshes(/joint sleeve/), picture.span(/joint rope/, 'y')]).toEqual([[], nearEach([5.5, 6])]);
});

test('slack hangs below its ends and keeps its length, but not through the floor', () => {
  const [from, to] = [vector(0, 5, 0), vector(4, 5, 0)];
  const path = ropePath(from, to, 6, () => -Infinity);
  expect(path.slice(1).reduce((sum, point, i) => sum + distance(point, path[i]), 0)).toBeCloseTo(6, 1);
  // A catenary of this span and length sags 2.01 m.
  expect(Math.abs(5 - Math.min(...path.map(({ y }) => y)) - 2.01)).toBeLessThan(0.1);
  expect(Math.min(...ropePath(from, to, 6, () => 4).map(({ y }) => y))).toBe(4);
  expect(new Set(ropePath(from, to, 4, () => 0).map(({ y }) => y))).toEqual(new Set([5]));
});

test('200 joints of every kind and size take as many draw calls as 10, and every corner is finite', async () => {
  const meshesFor = async (count) => {
    const placements = Array.from({ length: count }, (_, i) => {
      const [x, type] = [i * 3, JOINT_TYPES[i % 5]];
      const extras = i % 2 ? { speed: 5, stiffness: 5, breaks: 1e5, at: [x, 4, 0] } : { ...(i > 0 && { to: 'c0' }) };
      return jointed({ type, ...extras }, { name: `c${i}`, position: [x, 2, 0], size: [0.5 + i / 100, 1, 1] });
    });
    const picture = await pictureOf(...placements);
    if (count === 10) expect(picture.corners(/joint/).every(({ x, y, z }) => Number.isFinite(x + y + z))).toBe(true);
    return picture.meshes(/joint/).length;
  };
  expect([await meshesFor(10), await meshesFor(200)]).toEqual([13, 13]);
});
