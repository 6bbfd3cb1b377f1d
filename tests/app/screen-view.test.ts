import { ScreenView } from '../../src/app/display/screen-view';
import { fitLens } from '../../src/camera/viewpoint';
import { FakePage } from '../input/fake-page';
import { startSession } from '../support/session';
import { cube, FLOOR } from '../support/trial';

test.each([
  [false, 2],
  [true, 90],
])('a win with still %s has turned %d degrees toward the fireworks after one frame', (still, degrees) => {
  const session = startSession([
    FLOOR,
    cube(),
    { prefab: 'emitter', position: [20, 5, 0], emitter: { effect: 'fireworks' } },
  ]);
  const view = new ScreenView(new FakePage().controls);
  view.still = still;
  view.cut(session);
  const { viewpoint } = view.update(
    session,
    'celebration',
    fitLens({ ...session.game.world.environment.camera, aspect: 2 }),
    1 / 60,
    false,
  );
  expect(Math.round(Math.abs(viewpoint.yaw))).toBe(degrees);
});
