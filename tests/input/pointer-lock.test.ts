import { FakePage, send } from './fake-page';

let page: FakePage;
let request: jest.SpyInstance;
beforeEach(() => {
  page = new FakePage();
  request = jest.spyOn(page.canvas, 'requestPointerLock');
});
afterEach(() => jest.useRealTimers());

test('asks for raw movement, and reports the lock coming and going', async () => {
  expect(await page.controls.lock()).toBe(true);
  expect(request.mock.calls).toEqual([[{ unadjustedMovement: true }]]);
  page.controls.unlock();
  expect(page.lockChanges).toEqual([true, false]);
});

test('settles for a plain lock where raw movement is not supported', async () => {
  request.mockRejectedValueOnce(new DOMException('no', 'NotSupportedError'));
  expect(await page.controls.lock()).toBe(true);
  expect(request).toHaveBeenLastCalledWith(undefined);
});

test('a refusal is false, and the next try can succeed', async () => {
  request.mockRejectedValueOnce(new DOMException('too soon', 'SecurityError'));
  expect(await page.controls.lock()).toBe(false);
  expect(await page.controls.lock()).toBe(true);
});

test('a browser with no pointer lock is a refusal', async () => {
  Reflect.deleteProperty(page.canvas, 'requestPointerLock');
  expect(await page.controls.lock()).toBe(false);
});

test('hears a browser that answers only by event', async () => {
  request.mockReturnValue(undefined);
  const refused = page.controls.lock();
  send(page.document, 'pointerlockerror');
  expect(await refused).toBe(false);
  const granted = page.controls.lock();
  page.setLocked(true);
  expect(await granted).toBe(true);
});

test('gives up on a browser that never answers', async () => {
  jest.useFakeTimers();
  request.mockReturnValue(new Promise(() => undefined));
  const answer = page.controls.lock();
  jest.runAllTimers();
  expect(await answer).toBe(false);
});

test('lets go of a lock that arrives after unlock', async () => {
  request.mockReturnValue(undefined);
  const answer = page.controls.lock();
  page.controls.unlock();
  page.setLocked(true);
  expect([await answer, page.controls.locked]).toEqual([false, false]);
  expect(page.lockChanges).not.toContain(true);
});
