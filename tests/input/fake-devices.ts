import { PAD_BUTTONS } from '../../src/formats/settings-controls';
import { send, type FakePage } from './fake-page';

/** A standard gamepad, plugged into a page. Each change is polled at once. */
export class FakePad {
  readonly state;
  /** Milliseconds. */
  private now = 0;

  constructor(
    private readonly page: FakePage,
    private readonly index = 1,
    fields: object = {},
  ) {
    const buttons = PAD_BUTTONS.map(() => ({ pressed: false, value: 0 }));
    this.state = { index, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons, ...fields };
    page.slots[index] = this.state;
    this.wait(0);
  }

  set(code: string, value: number): void {
    this.state.buttons[PAD_BUTTONS.indexOf(code)] = { pressed: value > 0.1, value };
    this.wait(0);
  }

  tap(code: string): void {
    this.set(code, 1);
    this.set(code, 0);
  }

  /** Right and down are positive. */
  tilt(stick: 'left' | 'right', x: number, y: number): void {
    this.state.axes.splice(stick === 'left' ? 0 : 2, 2, x, y);
    this.wait(0);
  }

  wait(milliseconds: number): void {
    this.now += milliseconds;
    this.page.controls.pads.poll(this.now);
  }

  unplug(): void {
    this.page.slots[this.index] = null;
    this.wait(0);
  }
}

let fingers = 0;

/** A finger that has landed on the picture, or on the button of a control. */
export class FakeFinger {
  private readonly pointerId = ++fingers;
  private readonly target: object;

  constructor(
    private readonly page: FakePage,
    public x: number,
    public y: number,
    control?: string,
  ) {
    this.target = control ? { closest: () => ({ getAttribute: () => control }) } : page.canvas;
    send(page.window, 'pointerdown', { pointerType: 'touch' });
    this.send('pointerdown');
  }

  static on(page: FakePage, control: string): FakeFinger {
    return new FakeFinger(page, 750, 330, control);
  }

  slide(x: number, y: number): this {
    this.x += x;
    this.y += y;
    this.send('pointermove');
    return this;
  }

  /** `after` is in milliseconds since it landed. */
  lift(after = 80): void {
    this.send('pointerup', after);
  }

  cancel(): void {
    this.send('pointercancel');
  }

  private send(type: string, timeStamp = 0): void {
    const { pointerId, target, x: clientX, y: clientY } = this;
    send(this.page.document, type, { pointerId, pointerType: 'touch', target, clientX, clientY, timeStamp });
  }
}
