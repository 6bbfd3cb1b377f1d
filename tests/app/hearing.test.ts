import { Hearing } from '../../src/app/hearing';
import { FakeContext } from '../audio/fake-context';

let browser: { userActivation: { hasBeenActive: boolean }; audioSession: { type: string } };
const original = Object.getOwnPropertyDescriptor(globalThis, 'navigator');

beforeEach(() => {
  jest.useFakeTimers();
  browser = { userActivation: { hasBeenActive: false }, audioSession: { type: 'auto' } };
  Object.defineProperty(globalThis, 'navigator', { value: browser, configurable: true });
  Object.assign(globalThis, { AudioContext: FakeContext });
});

afterEach(() => {
  jest.clearAllTimers();
  jest.useRealTimers();
  if (original) Object.defineProperty(globalThis, 'navigator', original);
  Reflect.deleteProperty(globalThis, 'AudioContext');
});

const frames = (hearing: Hearing, usesPad: boolean) => [0, 1, 2].map(() => hearing.isBlocked(0.6, usesPad));

test('a gamepad that cannot start sound is reported, until a key starts it', () => {
  const page = new EventTarget();
  const hearing = new Hearing(page);
  expect(frames(hearing, false)).toEqual([false, false, false]);
  expect(frames(hearing, true)).toEqual([false, false, true]);
  browser.userActivation.hasBeenActive = true;
  page.dispatchEvent(new Event('keydown'));
  expect(frames(hearing, true)).toEqual([false, false, false]);
});

test('a gamepad starts sound where the browser counts its buttons as gestures', () => {
  browser.userActivation.hasBeenActive = true;
  expect(frames(new Hearing(new EventTarget()), true)).toEqual([false, false, false]);
});

test("Safari's audio session is one that obeys the silent switch", () => {
  browser.userActivation.hasBeenActive = true;
  const page = new EventTarget();
  new Hearing(page);
  page.dispatchEvent(new Event('click'));
  expect(browser.audioSession.type).toBe('ambient');
});
