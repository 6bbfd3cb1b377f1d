/**
 * Space jumps in play and presses buttons in menus. Until `signal` aborts, this lets it press a button only if
 * it went down at or after `readyAt` (on the events' clock), so a key still held or being mashed skips no screen.
 * With `alsoEnter` it treats Enter, which fires, in the same way.
 */
export function guardSpace(menu: EventTarget, readyAt: number, signal: AbortSignal, alsoEnter = false): void {
  let fresh = false;

  function onKey(event: Event): void {
    const { code, repeat } = event as KeyboardEvent;
    if (code !== 'Space' && !(alsoEnter && code === 'Enter')) return;
    if (event.type === 'keydown' && !repeat) fresh = event.timeStamp >= readyAt;
    // Chromium arms a button on keydown, while Firefox needs only the keyup.
    if (!fresh) event.preventDefault();
  }

  menu.addEventListener('keydown', onKey, { signal });
  menu.addEventListener('keyup', onKey, { signal });
}
