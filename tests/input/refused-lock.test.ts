import { actionBit } from '../../src/components/core/actions';
import { FakePage, send } from './fake-page';

describe.each([
  ['refused', () => Promise.reject(new DOMException('Sandboxed.', 'SecurityError'))],
  ['missing', undefined],
])('where pointer lock is %s', (_, requestPointerLock) => {
  let page: FakePage;
  const yaw = () => page.controls.look.view.yaw;
  const hover = (movementX: number, offsetX = 400) =>
    send(page.document, 'mousemove', {
      target: page.canvas,
      movementX,
      movementY: 0,
      offsetX,
      offsetY: 200,
      buttons: 0,
    });

  beforeEach(async () => {
    page = new FakePage();
    Object.assign(page.canvas, { requestPointerLock, clientHeight: 400 });
    await page.controls.lock();
  });

  test('moving over the picture looks, but not the jump that comes into it', () => {
    hover(300);
    hover(100);
    expect(yaw()).toBeCloseTo(-12);
  });

  test('the left button fires for as long as it is held', () => {
    send(page.canvas, 'mousedown', { button: 0 });
    expect([page.controls.sample().held, page.controls.sample().held]).toEqual([actionBit('fire'), actionBit('fire')]);
  });

  test('an edge keeps turning until the pointer leaves', () => {
    hover(0, 799);
    page.controls.advance(0.05);
    const turned = yaw();
    expect(turned).toBeLessThan(-3);
    send(page.canvas, 'mouseleave');
    page.controls.advance(0.05);
    expect(yaw()).toBe(turned);
  });

  test('a pointer that is let go, as for the debug panel, neither looks nor fires', () => {
    page.controls.unlock();
    hover(10);
    hover(10);
    send(page.canvas, 'mousedown', { button: 0 });
    expect(page.controls.sample()).toMatchObject({ held: 0, yaw: 0 });
  });
});
