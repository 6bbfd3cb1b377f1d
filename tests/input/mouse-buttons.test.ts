import { actionBit } from '../../src/components/core/actions';
import { FakePage, send } from './fake-page';

const [LEFT, RIGHT] = [0, 2];
const FIRE = actionBit('fire');
const SLOW = actionBit('slow');

let page: FakePage;

function press(button: number): void {
  send(page.canvas, 'mousedown', { button });
  send(page.document, 'mousedown', { button });
}

function release(button: number): void {
  send(page.document, 'mouseup', { button });
}

function ticks(count: number): number[] {
  return Array.from({ length: count }, () => page.controls.sample().held);
}

beforeEach(async () => {
  page = new FakePage();
  await page.controls.lock();
});

test('a click shorter than a tick fires once', () => {
  press(LEFT);
  release(LEFT);
  expect(ticks(3)).toEqual([FIRE, 0, 0]);
});

test('the right button holds bullet time through a shot', () => {
  press(RIGHT);
  press(LEFT);
  release(LEFT);
  expect(ticks(2)).toEqual([SLOW | FIRE, SLOW]);
  release(RIGHT);
  expect(ticks(1)).toEqual([0]);
});

test('neither a drag nor the click that takes the lock fires', async () => {
  page.controls.unlock();
  press(LEFT);
  page.move(20, 0, 8, 1);
  await page.controls.lock();
  expect(ticks(2)).toEqual([0, 0]);
});

test('without the lock, a release outside the window is noticed', () => {
  page.controls.unlock();
  press(RIGHT);
  expect(ticks(1)).toEqual([SLOW]);
  page.move(5, 0, 8, 0);
  expect(ticks(1)).toEqual([0]);
});

test.each([
  ['focus', (): unknown => send(page.window, 'blur')],
  ['the lock', (): unknown => page.setLocked(false)],
])('losing %s releases the buttons', (_, lose) => {
  press(LEFT);
  press(RIGHT);
  lose();
  expect(ticks(1)).toEqual([0]);
});

test('a click in a menu does not fire later', () => {
  page.controls.enabled = false;
  press(LEFT);
  page.controls.enabled = true;
  expect(ticks(1)).toEqual([0]);
});

test('the context menu opens only for a press that began in a menu', () => {
  const opens = (): boolean => !send(page.document, 'contextmenu').defaultPrevented;
  expect(opens()).toBe(false);
  press(RIGHT);
  page.controls.enabled = false;
  expect(opens()).toBe(false);
  press(RIGHT);
  expect(opens()).toBe(true);
});

test('keys do what the buttons do, but an Enter held since a menu does not fire', () => {
  page.down('Enter', { repeat: true });
  expect(ticks(1)).toEqual([0]);
  for (const code of ['Enter', 'KeyQ', 'KeyN', 'KeyK', 'KeyL', 'Digit8']) page.tap(code);
  const wanted = FIRE | SLOW | actionBit('flashlight');
  expect(ticks(1)[0] & wanted).toBe(wanted);
  expect(page.commands).toEqual(['quick-save', 'quick-load', 'teleport-8']);
});

test('buttons are labelled ahead of their keys', async () => {
  expect(await page.labels()).toMatchObject({
    fire: [['Left mouse'], ['Enter']],
    slow: [['Right mouse'], ['Q']],
  });
});
