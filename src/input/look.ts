import type { Action } from '../components/core/actions';
import { clamp, wrapDegrees } from '../math/scalar';
import { lookRate, thrusterRate, ZOOM_RATE } from './look-rates';
import type { Tilt } from './pad-reading';
import type { Delta } from './spike-filter';
import { Steering } from './steering';

export const LOWEST_PITCH = -80;
export const HIGHEST_PITCH = 60;

/** What looking and the wheel do, on any device: they turn and zoom the view, or else steer a ship and change gear. */
export class Look {
  /** Degrees, as in Intent. */
  readonly view = { yaw: 0, pitch: 0 };
  sensitivity = 1;
  invertY = false;
  /** The lowest and highest pitch, in degrees. It applies from the next turn or `setView`. */
  pitchRange: readonly [low: number, high: number] = [LOWEST_PITCH, HIGHEST_PITCH];
  /** Has the wheel press `faster` and `slower` rather than zoom. */
  wheelShifts = false;
  /** Has the mouse pulse a ship's turning thrusters rather than turn the view. */
  mouseSteers = false;
  /** Drops what the mouse and the wheel do, while the camera is not the player's. */
  viewHeld = false;

  private readonly steering = new Steering();
  private zoom = 0;
  private looked = false;
  /** Part of a notch, as a touchpad sends. */
  private rolled = 0;

  constructor(private readonly onShift: (action: 'faster' | 'slower') => void) {}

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

  /** Call once a tick: the turning thrusters that fire in it. */
  takeSteering(): Action[] {
    if (!this.mouseSteers) this.steering.clear();
    return this.steering.take();
  }

  /** Sticks and keys, held for `dt` seconds. `zoom` runs from -1, in, to 1. */
  hold(tilt: Tilt, zoom: number, dt: number): void {
    this.turn(this.mouseSteers ? thrusterRate(tilt, this.sensitivity) : lookRate(tilt), dt);
    if (!this.viewHeld) this.zoom += zoom * ZOOM_RATE * dt;
  }

  roll(notches: number): void {
    if (this.viewHeld) return;
    if (!this.wheelShifts) {
      this.zoom += notches;
      return;
    }
    this.rolled = notches * this.rolled < 0 ? notches : this.rolled + notches;
    if (Math.abs(this.rolled) < 1) return;
    this.onShift(this.rolled < 0 ? 'faster' : 'slower');
    this.rolled = 0;
  }

  turn({ x, y }: Delta, degreesEach: number): void {
    if (this.viewHeld || (x === 0 && y === 0)) return;
    this.looked = true;
    const rate = degreesEach * this.sensitivity;
    // Yaw grows toward +X, which is on the left, and screen y grows downward.
    const [yaw, pitch] = [-x * rate, (this.invertY ? y : -y) * rate];
    if (this.mouseSteers) this.steering.add({ yaw, pitch });
    else this.setView(this.view.yaw + yaw, this.view.pitch + pitch);
  }

  /** Forgets the steering and zoom that are owed. */
  clear(): void {
    this.steering.clear();
    this.zoom = 0;
  }
}
