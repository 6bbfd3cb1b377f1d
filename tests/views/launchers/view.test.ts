import { PALETTE } from '../../../src/components/core/materials';
import { heard } from '../../audio/heard';
import { Picture } from '../../support/picture';
import { start } from '../../support/start';
import { crate, FLOOR } from '../../support/trial';

const pad = (launcher, x = 0) => ({ prefab: 'launcher', position: [x, 0.05, 0], launcher });

test('its arrows lead the way that it throws, and are grey and few while it is off', async () => {
  const picture = (await Picture.of(start([pad({ velocity: [-8, 8, 0], when: 'on' })]))).play(1).draw();
  const arrows = () =>
    picture.meshes(/arrow/).map((mesh) => [mesh.name.includes(PALETTE.springy), mesh.thinInstanceCount]);
  expect(arrows()).toEqual([[false, 1]]);
  picture.trial.world.flags.add('on');
  picture.play(1).draw({ calm: true });
  expect(arrows()).toEqual([[true, 3]]);
  const [least, most] = picture.span(/arrow/, 'x');
  expect([least < -2, most < 0]).toEqual([true, true]);
});

test('of two, the one that throws kicks and settles again', async () => {
  const placements = [FLOOR, pad({}), pad({}, 5), crate(10, [5, 0.5, 0])];
  const picture = await Picture.of(start(placements));
  const raised = () => picture.corners(/^launcher,/).filter(({ y }) => y > 0.4);
  picture.play(4).draw();
  expect(new Set(raised().map(({ x }) => x > 3))).toEqual(new Set([true]));
  picture.play(30).draw();
  expect(raised()).toEqual([]);
  expect(heard(placements, 10)).toEqual(['launch']);
});
