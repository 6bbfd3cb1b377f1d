import { PALETTE } from '../../../src/components/core/materials';
import { heard } from '../../audio/heard';
import { nearEach, Picture } from '../../support/picture';
import { start } from '../../support/start';
import { crate, FLOOR } from '../../support/trial';

const PLATE = { prefab: 'plate', position: [0, 0.05, 0], plate: { mass: 40 } };

async function shownUnder(...crates) {
  const picture = (await Picture.of(start([FLOOR, PLATE, ...crates]))).play(20).draw();
  const front = picture.corners(/plate gauge/).filter(({ z }) => z > 0.8);
  return {
    top: picture.span(/^plate,/, 'y')[1],
    gauge: Math.max(0, ...front.map(({ x }) => 2 * x)),
    isLit: picture.meshes(/plate gauge/).some(({ name }) => name.includes(PALETTE.live)),
  };
}

test('a plate sinks and fills its gauge by its share of the weight, and lights with all of it', async () => {
  const shown = [
    await shownUnder(),
    await shownUnder(crate(20, [0, 0.5, 0])),
    await shownUnder(crate(40, [0, 0.5, 0])),
  ];
  expect(shown.map(({ isLit }) => isLit)).toEqual([false, false, true]);
  expect(shown.map(({ gauge }) => gauge)).toEqual(nearEach([0, 0.66, 1.56]));
  expect(shown.map(({ top }) => shown[0].top - top)).toEqual(nearEach([0, 0.015, 0.036], 3));
});

test('it is heard as it goes down', () => {
  expect(heard([FLOOR, PLATE, crate(40, [0, 0.5, 0])], 5)).toEqual(['plate-down']);
});
