import type { UiState } from './state';

export const CONTEXT_LOST = 'The browser dropped the picture. The game waits until it is back.';
const SOUND_BLOCKED = 'For sound, click, tap or press a letter key. A gamepad cannot start it in this browser.';

/** The stored notices, and those that last only as long as their cause. */
export function noticesOf({ notices, contextLost, soundBlocked, screen }: UiState): readonly string[] {
  // The pause screen says so itself.
  return [
    ...notices,
    ...(contextLost && screen !== 'paused' ? [CONTEXT_LOST] : []),
    ...(soundBlocked ? [SOUND_BLOCKED] : []),
  ];
}
