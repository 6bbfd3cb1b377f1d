import { isKeyCode, MOUSE_CODES } from '../formats/settings-controls';

/** The events that follow a press, which must not press whatever the menu has there. */
const FOLLOW_UPS = ['keyup', 'click', 'auxclick', 'contextmenu'];

function suppress(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function suppressFollowUps(page: Window): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  // A click that no pointer made is a gamepad's or a screen reader's.
  const onFollowUp = (event: Event): unknown =>
    (event.type === 'click' && !(event as MouseEvent).detail) || suppress(event);
  for (const type of FOLLOW_UPS) page.addEventListener(type, onFollowUp, options);
  page.addEventListener('pointerdown', () => over.abort(), options);
  page.addEventListener('keydown', (event) => (event.repeat ? suppress(event) : over.abort()), options);
}

/**
 * Reports the next key or mouse button that can be bound, until `signal` aborts. Esc, Tab and the page's own buttons
 * are left alone, so that the player can back out.
 */
export function captureKey(page: Window, onCode: (code: string) => void, signal: AbortSignal): void {
  const take = (event: Event, code: string): void => {
    suppress(event);
    suppressFollowUps(page);
    onCode(code);
  };
  const onKey = (event: KeyboardEvent): void => {
    // A gamepad sends the menus keys that do not bubble.
    if (event.code === 'Escape' || !isKeyCode(event.code) || !event.bubbles) return;
    if (event.repeat) suppress(event);
    else if (!event.ctrlKey && !event.metaKey && !event.altKey) take(event, event.code);
  };
  const onPointer = (event: PointerEvent): void => {
    const onButton = (event.target as Partial<Element> | null)?.closest?.('button');
    if (event.pointerType === 'mouse' && event.button in MOUSE_CODES && !onButton)
      take(event, MOUSE_CODES[event.button]);
  };
  page.addEventListener('keydown', onKey, { capture: true, signal });
  page.addEventListener('pointerdown', onPointer, { capture: true, signal });
}
