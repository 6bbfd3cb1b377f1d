import type { Settings } from '../../formats/settings';
import { isReduced } from '../../formats/settings-access';

/** What the picture leaves out: `calm` for motion, and `steady` for flashes and flicker. */
export interface Comfort {
  springy: boolean;
  /** The camera never travels by itself: on the title, in a scene, or after a win. */
  still: boolean;
  calm: boolean;
  steady: boolean;
}

export const SLOWED = 'the game was slowed';

/** Browsers have no setting for flashing, so this one stands for both. */
export function systemMotion(window: Window): MediaQueryList {
  return window.matchMedia('(prefers-reduced-motion: reduce)');
}

/** The system's setting reaches the camera as the default of `cameraSpring`, which a player may overrule. */
export function comfortOf(settings: Settings, bySystem: boolean): Comfort {
  const springy = settings.cameraSpring && settings.reducedMotion !== 'on';
  const still = isReduced(settings.reducedMotion, bySystem);
  return {
    springy,
    still,
    calm: !springy || still,
    steady: isReduced(settings.reducedFlashing, bySystem),
  };
}

/** Tells the style sheets. */
export function stylePage(window: Window, settings: Settings): void {
  const [{ dataset, style }, bySystem] = [window.document.documentElement, systemMotion(window).matches];
  dataset.motion = isReduced(settings.reducedMotion, bySystem) ? 'reduced' : 'full';
  dataset.flashing = isReduced(settings.reducedFlashing, bySystem) ? 'reduced' : 'full';
  style.setProperty('--text-size', String(settings.textSize));
}

/** A level's vertical field of view as the player wants it, in degrees. It is never widened past what can be played. */
export function fieldOfView(own: number, { fieldOfView: share }: Settings): number {
  return Math.min(own * share, Math.max(own, 110));
}
