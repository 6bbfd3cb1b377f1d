import { MouseCapture } from '../../src/app/controls/mouse-capture';
import { ScreenView } from '../../src/app/display/screen-view';
import { Session } from '../../src/app/session/session';
import { followCamera, sideCamera, topDownCamera } from '../../src/camera/follow';
import { axesOf } from '../../src/camera/viewpoint';
import { getVector } from '../../src/ecs/field';
import { dot, normalize } from '../../src/math/vector';
import { STOCK_VIEWS } from '../../src/views';
import { FakePage, send } from '../input/fake-page';
import { sharedHavok } from '../support/havok';
import { STOCK_RULES } from '../support/stock';
import { cube, FLOOR, gunner, levelOf } from '../support/trial';

const LENS = { fov: 58, aspect: 2, near: 0.1, far: 600 };
const running: Session[] = [];
afterEach(() => running.splice(0).forEach(({ game }) => game.dispose()));

async function start(own, player = { ...cube(), yaw: 77 }) {
  const level = levelOf([FLOOR, player]);
  const session = new Session({ havok: await sharedHavok(), level, rules: STOCK_RULES, views: [...STOCK_VIEWS, own] });
  running.push(session);
  const page = new FakePage();
  const view = new ScreenView(page.controls);
  view.cut(session);
  return { session, page, shoot: () => view.update(session, 'player', LENS, 1 / 60, false).viewpoint };
}

test.each([
  ['top-down', topDownCamera(), 'KeyW', 1],
  ['straight down', topDownCamera({ yaw: 45, pitch: -90 }), 'KeyW', 1],
  ['side', sideCamera(), 'KeyD', 0],
])('with the %s camera, keys move along the screen, however the mouse is dragged', async (_name, camera, key, axis) => {
  const { session, page, shoot } = await start({ camera });
  shoot();
  page.setLocked(true);
  page.down(key);
  for (let i = 0; i < 30; i++) {
    page.move(20, 5);
    session.step(page.controls.sample());
    shoot();
  }
  const { world, player } = session.game;
  const level = (way) => normalize({ ...way, y: 0 });
  expect(dot(level(getVector(world.columns.position, player)), level(axesOf(shoot())[axis]))).toBeCloseTo(1, 3);
});

test('a fixed camera leaves the mouse free', async () => {
  for (const [own, locked] of [
    [{ camera: followCamera() }, false],
    [{}, true],
  ]) {
    const { page } = await start(own);
    await new MouseCapture(
      page.document,
      page.controls,
      () => true,
      () => false,
    ).take();
    expect(page.controls.locked).toBe(locked);
  }
});

test('with a fixed camera, a click fires though the mouse is free', async () => {
  const { page } = await start({ camera: topDownCamera() }, gunner());
  send(page.canvas, 'mousedown', { button: 0 });
  expect(page.controls.sample().held).toBe(STOCK_RULES.actions.mask('fire'));
});

test("a view's camera replaces a stock machine's, and gives way to its own for that machine", async () => {
  const pitchWith = async (own) => (await start(own, gunner())).shoot().pitch;
  expect(await pitchWith({ camera: topDownCamera() })).toBe(-65);
  expect(await pitchWith({ camera: topDownCamera(), cameras: { gunner: sideCamera() } })).toBe(-8);
});
