import { yawOf } from '../math/heading';
import { vector } from '../math/vector';
import type { Tilt } from './pad-reading';

/** A stick that springs back wobbles as it passes the middle, so it aims only from this far out. */
const LEAST_TILT = 0.3;

/** Where the player last aimed under a fixed camera: with the mouse pointer, or with a stick, keys or a finger. */
export class Aim {
  /** From -1 to 1 across and down the picture. Undefined once something else has aimed, until the mouse moves again. */
  pointer: Tilt | undefined;
  private turn: number | undefined;

  /** The pointer is followed in menus too, so that its place is known when play goes on. */
  constructor(canvas: HTMLElement, signal: AbortSignal) {
    const follow = ({ pointerType, clientX, clientY }: PointerEvent): void => {
      if (pointerType !== 'mouse') return;
      this.pointer = { x: (2 * clientX) / canvas.clientWidth - 1, y: (2 * clientY) / canvas.clientHeight - 1 };
    };
    canvas.ownerDocument.addEventListener('pointermove', follow, { signal });
    canvas.ownerDocument.addEventListener('pointerdown', follow, { signal });
  }

  push({ x, y }: Tilt): void {
    if (Math.hypot(x, y) < LEAST_TILT) return;
    this.pointer = undefined;
    this.turn = yawOf(vector(-x, 0, -y));
  }

  /** Degrees anticlockwise from the top of the screen, if something has been pushed since the last call. */
  takeTurn(): number | undefined {
    const { turn } = this;
    this.turn = undefined;
    return turn;
  }
}
