import { FakePage, send } from './fake-page';

let page: FakePage;
beforeEach(() => {
  page = new FakePage();
});
afterEach(() => jest.useRealTimers());

test('asks for raw movement, and reports the lock coming and going', async () => {
  expect(await page.controls.lock()).toBe(true);
  expect(page.canvas.requestPointerLock.mock.calls).toEqual([[{ unadjustedMovement: true }]]);
  page.controls.unlock();
  expect(page.lockChanges).toEqual([true, false]);
});

test('settles for a plain lock where raw movement is not supported', async () => {
  page.canvas.requestPointerLock.mockRejectedValueOnce(new DOMException('no', 'NotSupportedError'));
  expect(await page.controls.lock()).toBe(true);
  expect(page.canvas.requestPointerLock).toHaveBeenLastCalledWith(undefined);
});

test('a refusal is false, and the next try can succeed', async () => {
  page.canvas.requestPointerLock.mockRejectedValueOnce(new DOMException('too soon', 'SecurityError'));
  expect(await page.controls.lock()).toBe(false);
  expect(await page.controls.lock()).toBe(true);
});

test('a browser with no pointer lock is a refusal', async () => {
  Reflect.deleteProperty(page.canvas, 'requestPointerLock');
  expect(await page.controls.lock()).toBe(false);
});

test('hears a browser that answers only by event', async () => {
  page.canvas.requestPointerLock.mockReturnValue(undefined);
  const refused = page.controls.lock();
  send(page.document, 'pointerlockerror');
  expect(await refused).toBe(false);
  const granted = page.controls.lock();
  page.setLocked(true);
  expect(await granted).toBe(true);
});

test('gives up on a browser that never answers', async () => {
  jest.useFakeTimers();
  page.canvas.requestPointerLock.mockReturnValue(new Promise(() => undefined));
  const answer = page.controls.lock();
  jest.runAllTimers();
  expect(await answer).toBe(false);
});

test('lets go of a lock that arrives after unlock', async () => {
  page.canvas.requestPointerLock.mockReturnValue(undefined);
  const answer = page.controls.lock();
  page.controls.unlock();
  page.setLocked(true);
  expect([await answer, page.controls.locked]).toEqual([false, false]);
  expect(page.lockChanges).not.toContain(true);
});
