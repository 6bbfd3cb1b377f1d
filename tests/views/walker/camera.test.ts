import { ScreenView } from '../../../src/app/display/screen-view';
import { Drift } from '../../../src/camera/drift';
import { OrbitRig } from '../../../src/camera/orbit';
import { axesOf, type Viewpoint } from '../../../src/camera/viewpoint';
import { direction } from '../../../src/math/heading';
import { distance, dot, subtract, vector, ZERO } from '../../../src/math/vector';
import type { Placement } from '../../../src/world/prefab';
import { FakePage } from '../../input/fake-page';
import { idle, startSession } from '../../support/session';
import { block, FLOOR } from '../../support/trial';
import { npc, walker } from '../../support/yard';

const LENS = { fov: 58, aspect: 16 / 9, near: 0.1, far: 600 };
const LEVEL = { yaw: 0, pitch: 0 };
const TALKER = npc([0, 0.9, 2], {}, { yaw: 180 });

async function playing(
  entities: readonly Placement[],
): Promise<{ page: FakePage; frames: (count: number) => Viewpoint }> {
  const [page, session] = [new FakePage(), startSession(entities)];
  await page.controls.lock();
  const view = new ScreenView(page.controls);
  view.cut(session);
  const frames = (count: number): Viewpoint => {
    session.step(page.controls.sample());
    const { viewpoint } = view.update(session, 'player', LENS, 1 / 60, false);
    return count > 1 ? frames(count - 1) : viewpoint;
  };
  return { page, frames };
}

test('it slerps, and drifts, at the same pace at any frame rate', () => {
  const [slow, ...faster] = [30, 60, 144, 240].map((rate) => {
    const [rig, drift] = [new OrbitRig(), new Drift()];
    let [shown, drifted] = [0, 0];
    for (let i = 0; i <= rate / 2; i++) {
      shown = rig.update(ZERO, { yaw: (180 * i) / rate, pitch: 0 }, LENS, (_from, _along, far) => far, 1 / rate, {
        tall: true,
      }).viewpoint.yaw;
      if (i > 0) drifted += drift.turn(drifted, direction(60), 1 / rate);
    }
    return { shown, drifted };
  });
  expect(slow.shown).toBeLessThan(88);
  expect(slow.drifted).toBeGreaterThan(8);
  for (const { shown, drifted } of faster) {
    expect(shown).toBeCloseTo(slow.shown, 1);
    expect(drifted).toBeCloseTo(slow.drifted, 0);
  }
});

test('the drift waits for the mouse, reaches the intent, and runs a wide circle', async () => {
  const { page, frames } = await playing([FLOOR, walker()]);
  page.move(1);
  const { yaw } = page.controls.look.view;
  page.down('KeyA');
  frames(60);
  expect(page.controls.look.view.yaw).toBe(yaw);
  frames(90);
  const before = page.controls.sample().yaw;
  frames(60);
  expect(page.controls.sample().yaw - before).toBeGreaterThan(15);
  expect(page.controls.sample().yaw - before).toBeLessThan(30);
});

test('running at the camera does not turn it', async () => {
  const { page, frames } = await playing([FLOOR, walker()]);
  page.down('KeyS');
  page.down('KeyA');
  expect(frames(120).yaw).toBeCloseTo(0);
});

test('a post does not pull it in, and it does not rest inside one', () => {
  const from = (...extra: Placement[]): Viewpoint =>
    startSession([FLOOR, walker(), ...extra]).director.shoot(LEVEL, LENS, 0).viewpoint;
  const usual = from();
  expect(from(block([0, 2, -2], [0.4, 4, 0.4]))).toEqual(usual);
  expect(from(block([0, 2, usual.position.z], [0.4, 4, 0.4])).position.z).toBeGreaterThan(usual.position.z + 0.3);
});

test.each([
  ['walker', -1, walker()],
  ['walker', 1, walker()],
])("a %s's talk is seen from the open side (%d), with both faces above the panel", (_, side, player) => {
  const session = startSession([FLOOR, player, TALKER, block([-1.2 * side, 2, 0], [1, 4, 20])]);
  idle(session, 90);
  const { viewpoint } = session.director.shoot(LEVEL, LENS, 0);
  expect(viewpoint.position.x * side).toBeGreaterThan(2);
  expect(session.director.isOverridden).toBe(true);
  for (const face of [vector(0, 1.5, 0.45), vector(0, 1.5, 2)]) {
    const [right, up, ahead] = axesOf(viewpoint).map((axis) => dot(axis, subtract(face, viewpoint.position)));
    expect(Math.abs(right / ahead)).toBeLessThan(0.5);
    expect(up / ahead).toBeGreaterThan(0);
    expect(up / ahead).toBeLessThan(0.4);
  }
});

test('a talk with someone short leaves room over the head of the walker', () => {
  const short = npc([0, 0.45, 2], {}, { yaw: 180, size: [1.1, 0.9, 1.2] });
  const session = startSession([FLOOR, walker(), short]);
  idle(session, 90);
  const { viewpoint } = session.director.shoot(LEVEL, LENS, 0);
  const centre = session.poses.position(session.game.world.having('walker')[0]);
  for (const x of [-0.25, 0.25]) {
    const crown = vector(x, 1.8, centre.z - 0.25);
    const [, up, ahead] = axesOf(viewpoint).map((axis) => dot(axis, subtract(crown, viewpoint.position)));
    expect(up / ahead).toBeLessThan(0.9 * Math.tan((LENS.fov * Math.PI) / 360));
  }
});

test('it swings back after a talk without a jump, whatever the mouse did meanwhile', async () => {
  const { page, frames } = await playing([FLOOR, walker(), TALKER]);
  let last = frames(100);
  expect(Math.abs(last.yaw)).toBeGreaterThan(45);
  for (let i = 0; i < 20; i++) page.move(30);
  page.tap('KeyE');
  for (let i = 0; i < 60; i++) {
    const now = frames(1);
    expect(distance(now.position, last.position)).toBeLessThan(0.4);
    last = now;
  }
  expect(last.yaw).toBeCloseTo(0);
});
