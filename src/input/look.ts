import { clamp, wrapDegrees } from '../math/scalar';
import { lookRate, steeringRate, ZOOM_RATE } from './look-rates';
import type { Tilt } from './pad-reading';
import type { Delta } from './spike-filter';
import { Steering, type Turn } from './steering';
import type { MachineControls } from './view';

export const DEFAULT_PITCH_RANGE = [-80, 60] as const;

/** What looking and the wheel do, on any device: they turn and zoom the view, or else press actions. */
export class Look {
  /** Degrees, as in Intent. */
  readonly view = { yaw: 0, pitch: 0 };
  sensitivity = 1;
  invertY = false;
  /** The lowest and highest pitch, in degrees. It applies from the next turn or `setView`. */
  pitchRange: readonly [low: number, high: number] = DEFAULT_PITCH_RANGE;
  /** The actions that the wheel presses instead of zooming. */
  wheel: MachineControls['wheel'];
  /** Looking makes pulses for `takeSteering` instead of turning the view. */
  steers = false;
  /** Drops what the mouse and the wheel do, while the camera is not the player's. */
  viewHeld = false;

  private readonly steering = new Steering();
  private zoom = 0;
  private looked = false;
  /** Part of a notch, as a touchpad sends. */
  private scrolled = 0;

  constructor(private readonly press: (action: string) => void) {}

  setView(yaw: number, pitch: number): void {
    this.view.yaw = wrapDegrees(yaw);
    this.view.pitch = clamp(pitch, ...this.pitchRange);
  }

  /** Wheel notches since the last call; positive is out. */
  takeZoom(): number {
    const { zoom } = this;
    this.zoom = 0;
    return zoom;
  }

  /** Whether the player has turned the view since the last call. */
  takeLooked(): boolean {
    const { looked } = this;
    this.looked = false;
    return looked;
  }

  /** Call once a tick: the ways to turn in it. */
  takeSteering(): Turn[] {
    if (!this.steers) this.steering.clear();
    return this.steering.take();
  }

  /** Sticks and keys, held for `dt` seconds. `zoom` runs from -1, in, to 1. */
  hold(tilt: Tilt, zoom: number, dt: number): void {
    this.turn(this.steers ? steeringRate(tilt, this.sensitivity) : lookRate(tilt), dt);
    if (!this.viewHeld) this.zoom += zoom * ZOOM_RATE * dt;
  }

  scroll(notches: number): void {
    if (this.viewHeld) return;
    if (!this.wheel) {
      this.zoom += notches;
      return;
    }
    this.scrolled = notches * this.scrolled < 0 ? notches : this.scrolled + notches;
    if (Math.abs(this.scrolled) < 1) return;
    this.press(this.scrolled < 0 ? this.wheel.forward : this.wheel.back);
    this.scrolled = 0;
  }

  turn({ x, y }: Delta, degreesEach: number): void {
    if (this.viewHeld || (x === 0 && y === 0)) return;
    this.looked = true;
    const rate = degreesEach * this.sensitivity;
    // Yaw grows toward +X, which is on the left, and screen y grows downward.
    const [yaw, pitch] = [-x * rate, (this.invertY ? y : -y) * rate];
    if (this.steers) this.steering.add({ yaw, pitch });
    else this.setView(this.view.yaw + yaw, this.view.pitch + pitch);
  }

  /** Forgets the steering and zoom that have not been taken. */
  clear(): void {
    this.steering.clear();
    this.zoom = 0;
  }
}
