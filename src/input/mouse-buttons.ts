import { MOUSE_CODES } from '../formats/settings-controls';
import { bindingsOf, isCommand } from './action-map';
import type { ButtonSink } from './keyboard';

/** Feeds mouse buttons through the action map until `signal` aborts. `isCaptured` says whether play has the mouse. */
export function listenToMouseButtons(
  canvas: HTMLElement,
  sink: ButtonSink,
  isCaptured: () => boolean,
  signal: AbortSignal,
): void {
  const page = canvas.ownerDocument;
  let pressedInPlay = false;

  function onDown({ button }: MouseEvent): void {
    const code = MOUSE_CODES[button];
    for (const binding of bindingsOf(sink.map(), code)) {
      if (!sink.isEnabled() && !sink.worksInMenu(binding)) continue;
      // A free pointer's click takes the lock or starts a drag, and must not also fire.
      if (!isCaptured() && !sink.isSustained(binding)) continue;
      if (isCommand(binding)) sink.onCommand(binding);
      else sink.buttons.press(binding, code);
    }
  }

  function onMove({ buttons }: MouseEvent): void {
    // A button released outside the window may send no mouseup.
    if (buttons === 0 && page.pointerLockElement !== canvas) MOUSE_CODES.forEach((code) => sink.buttons.release(code));
  }

  function onContextMenu(event: Event): void {
    // Windows opens it on release, by which time a menu may have taken over from play.
    if (sink.isEnabled() || pressedInPlay) event.preventDefault();
    pressedInPlay = false;
  }

  canvas.addEventListener('mousedown', onDown, { signal });
  page.addEventListener('mousedown', () => (pressedInPlay = sink.isEnabled()), { signal });
  page.addEventListener('mouseup', ({ button }) => sink.buttons.release(MOUSE_CODES[button]), { signal });
  page.addEventListener('mousemove', onMove, { signal });
  page.addEventListener('contextmenu', onContextMenu, { signal });
}
