import { fixedViewRows } from '../../src/app/controls/control-state';
import { ScreenView } from '../../src/app/display/screen-view';
import { Session } from '../../src/app/session/session';
import { followCamera, topDownCamera } from '../../src/camera/follow';
import { axesOf, halfHeightOf } from '../../src/camera/viewpoint';
import { getVector } from '../../src/ecs/field';
import { direction, viewToWorld, yawOf } from '../../src/math/heading';
import { addScaled, dot, subtract } from '../../src/math/vector';
import { STOCK_VIEWS } from '../../src/views';
import { FakeFinger, FakePad } from '../input/fake-devices';
import { FakePage, send } from '../input/fake-page';
import { sharedHavok } from '../support/havok';
import { STOCK_RULES } from '../support/stock';
import { FLOOR, gunner, levelOf } from '../support/trial';

const LENS = { fov: 58, aspect: 2, near: 0.1, far: 600 };
const running: Session[] = [];
afterEach(() => running.splice(0).forEach(({ game }) => game.dispose()));

async function start(camera = topDownCamera({ aim: true, yaw: 30 })) {
  const level = levelOf([FLOOR, { ...gunner(), yaw: 77 }]);
  const views = [...STOCK_VIEWS, { camera }];
  const session = new Session({ havok: await sharedHavok(), level, rules: STOCK_RULES, views });
  running.push(session);
  const page = new FakePage();
  const view = new ScreenView(page.controls);
  view.cut(session);
  const shoot = () => view.update(session, 'player', LENS, 1 / 60, false).viewpoint;
  const intent = () => {
    page.controls.advance(1 / 60);
    shoot();
    return page.controls.sample();
  };
  const point = (clientX, clientY) => send(page.document, 'pointermove', { pointerType: 'mouse', clientX, clientY });
  return { session, page, shoot, intent, point };
}

test.each([0, 50, 135, -100])('the player faces a pointer on the spot at a yaw of %d from it', async (yaw) => {
  const { session, shoot, intent, point } = await start(topDownCamera({ aim: true, yaw: 30, at: [2, 0, -1] }));
  const { world, player } = session.game;
  const spot = addScaled(getVector(world.columns.position, player), direction(yaw), 4);
  const camera = shoot();
  const [across, up, ahead] = axesOf(camera).map((axis) => dot(subtract(spot, camera.position), axis));
  const pixelsAMetre = 200 / (ahead * halfHeightOf(LENS));
  point(400 + across * pixelsAMetre, 200 - up * pixelsAMetre);
  expect(intent()).toMatchObject({ yaw: expect.closeTo(yaw, 2), pitch: 0 });
});

test('a pointer in the sky aims away from the camera', async () => {
  const { intent, point } = await start(followCamera({ aim: true, yaw: 30, pitch: -10 }));
  point(400, 0);
  expect(intent().yaw).toBeCloseTo(30, 2);
});

test('W goes up the screen wherever the player aims', async () => {
  const { page, intent, point } = await start();
  page.down('KeyW');
  for (const [x, y] of [
    [700, 200],
    [100, 390],
    [400, 10],
  ]) {
    point(x, y);
    const { yaw, right, forward } = intent();
    expect(yawOf(viewToWorld(yaw, right, forward))).toBeCloseTo(30, 0);
  }
});

test('the player faces as placed until something aims', async () => {
  expect((await start()).intent().yaw).toBe(77);
});

test('the right stick takes over from the pointer, and its aim outlasts it until the mouse moves', async () => {
  const { page, intent, point } = await start();
  const pad = new FakePad(page);
  point(400, 0);
  pad.tilt('right', 1, 0);
  expect(intent().yaw).toBeCloseTo(-60, 2);
  pad.tilt('right', -0.3, 0);
  expect(intent().yaw).toBeCloseTo(-60, 2);
  point(400, 0);
  expect(intent().yaw).toBeCloseTo(30, 2);
});

test('a finger aims the way that it is dragged, from the picture or from a button', async () => {
  const { page, intent } = await start();
  const finger = new FakeFinger(page, 600, 200).slide(150, 0);
  expect(intent().yaw).toBeCloseTo(-60, 2);
  // Turning back takes no longer after a long drag.
  finger.slide(-80, 0);
  expect(intent().yaw).toBeCloseTo(120, 2);
  finger.lift();
  FakeFinger.on(page, 'fire').slide(0, 30);
  expect(intent()).toMatchObject({ yaw: expect.closeTo(-150, 2), held: STOCK_RULES.actions.mask('fire') });
});

test('the pointer turns nothing under a menu', async () => {
  const { page, intent, point } = await start();
  page.controls.enabled = false;
  point(400, 0);
  expect(intent().yaw).toBe(77);
});

test('the list of controls calls looking Aim, or leaves it out', () => {
  const rows = ['move', 'look', 'zoom'].map((name) => ({ name, label: name }));
  expect(fixedViewRows(rows, true).map(({ label }) => label)).toEqual(['move', 'Aim']);
  expect(fixedViewRows(rows, false).map(({ label }) => label)).toEqual(['move']);
});
