import { actionBits } from '../support/stock';
import { actionBit } from '../../src/components/core/actions';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { FakeFinger } from './fake-devices';
import { FakePage, send } from './fake-page';

let page: FakePage;

beforeEach(() => {
  page = new FakePage();
});

test.each(['MLF', 'MFL', 'LMF', 'LFM', 'FML', 'FLM'])('move, look and fire work together, landing as %s', (order) => {
  const land: Record<string, () => FakeFinger> = {
    M: () => new FakeFinger(page, 100, 300),
    L: () => new FakeFinger(page, 500, 200),
    F: () => FakeFinger.on(page, 'fire'),
  };
  const fingers = Object.fromEntries([...order].map((job) => [job, land[job]()]));
  fingers.M.slide(0, -60);
  fingers.L.slide(100, -20);
  expect(page.controls.sample()).toEqual({ right: 0, forward: 1, yaw: -30, pitch: 6, held: actionBit('fire') });
  // Each lifts without disturbing the others.
  [...order].forEach((job, index) => {
    fingers[job].lift();
    const [left, { forward, held }] = [order.slice(index + 1), page.controls.sample()];
    expect([forward === 1, held !== 0]).toEqual([left.includes('M'), left.includes('F')]);
  });
});

test('pointercancel centres the stick, frees a button and presses no command', () => {
  const fingers = [
    new FakeFinger(page, 100, 300).slide(40, 0),
    FakeFinger.on(page, 'jump'),
    FakeFinger.on(page, 'pause'),
  ];
  expect(page.controls.sample().right).toBeGreaterThan(0.5);
  fingers.forEach((finger) => finger.cancel());
  expect(page.controls.sample()).toMatchObject({ right: 0, forward: 0, held: 0 });
  expect([page.controls.touches.stick, page.commands]).toEqual([null, []]);
});

test('the stick stands where the finger lands, and follows one that overshoots', () => {
  const finger = new FakeFinger(page, 250, 80);
  expect(page.controls.sample()).toMatchObject({ right: 0, forward: 0 });
  finger.slide(300, 0).slide(-96, 0);
  expect(page.controls.sample()).toMatchObject({ right: -1, yaw: 0 });
});

test('a finger on a button looks once it slides, but not as it presses', () => {
  const finger = FakeFinger.on(page, 'fire').slide(4, 3);
  expect(page.controls.look.view.yaw).toBe(0);
  finger.slide(10, 0).slide(-50, 0);
  expect(page.controls.sample()).toMatchObject({ yaw: 15, held: actionBit('fire') });
});

test('a pinch zooms and does not turn', () => {
  new FakeFinger(page, 500, 200);
  new FakeFinger(page, 560, 200).slide(80, 0);
  expect([page.controls.look.takeZoom(), page.controls.look.view.yaw]).toEqual([-2, 0]);
});

test('sensitivity and invert apply', () => {
  page.controls.apply({ ...DEFAULT_SETTINGS, sensitivity: 2, invertY: true });
  new FakeFinger(page, 500, 200).slide(10, -10);
  expect(page.controls.look.view).toEqual({ yaw: -6, pitch: -6 });
});

test('a tap switches the magnet on and off, and a long press holds it', () => {
  const after = (): number => [page.controls.sample(), page.controls.sample()][1].held;
  FakeFinger.on(page, 'magnet').lift();
  expect(after()).toBe(actionBits(['magnet']));
  FakeFinger.on(page, 'magnet').lift();
  expect(after()).toBe(0);
  const finger = FakeFinger.on(page, 'magnet');
  expect(after()).toBe(actionBits(['magnet']));
  finger.lift(2000);
  expect(after()).toBe(0);
});

test('pausing drops every finger, and in a menu the page has them', () => {
  const finger = new FakeFinger(page, 100, 300).slide(0, -60);
  expect(send(page.document, 'touchstart', { target: page.canvas }).defaultPrevented).toBe(true);
  FakeFinger.on(page, 'pause').lift();
  expect(page.commands).toEqual(['pause']);
  page.controls.enabled = false;
  expect(send(page.document, 'touchstart', { target: page.canvas }).defaultPrevented).toBe(false);
  page.controls.enabled = true;
  finger.slide(0, -10);
  expect(page.controls.sample().forward).toBe(0);
});

test('the device in use is the one last touched, and a volume button is no keyboard', () => {
  new FakeFinger(page, 500, 200).lift();
  page.tap('AudioVolumeUp');
  expect(page.controls.device).toBe('touch');
  page.tap('KeyW');
  expect(page.controls.device).toBe('keyboard');
});

test.each([
  [{ touchLeftHanded: true }, 700, 100],
  [{ touchPositions: { stick: [0.8, 0.8] } }, 700, 100],
  [{ touchLeftHanded: true, touchPositions: { stick: [0.8, 0.8] } }, 100, 700],
] as const)('with %j, a finger at %d moves and one at %d looks', (settings, moves, looks) => {
  page.controls.apply({ ...DEFAULT_SETTINGS, ...settings });
  new FakeFinger(page, looks, 200).slide(10, 0);
  new FakeFinger(page, moves, 300).slide(0, -60);
  expect(page.controls.sample()).toMatchObject({ right: 0, forward: 1, yaw: -3 });
});

test('a larger stick has a longer reach', () => {
  page.controls.apply({ ...DEFAULT_SETTINGS, touchSize: 1.25 });
  const finger = new FakeFinger(page, 100, 300).slide(0, -48);
  expect(page.controls.sample().forward).toBeLessThan(0.9);
  finger.slide(0, -12);
  expect(page.controls.touches.stick).toEqual({ x: 100, y: 300, knob: { x: 0, y: -60 } });
  expect(page.controls.sample().forward).toBe(1);
});
