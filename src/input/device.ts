/** The keyboard stands for the mouse too. */
export type Device = 'keyboard' | 'pad' | 'touch';

/** Reports each use of the keyboard, the mouse or the screen, starting with the screen if that is all there is. */
export function followDevice(page: Window, onUse: (device: Device) => void, signal: AbortSignal): void {
  if ((page as Partial<Window>).matchMedia?.('(pointer: coarse)').matches) onUse('touch');
  // A phone's volume buttons and its keyboard on the screen send keys too, with no place on a keyboard.
  page.addEventListener('keydown', ({ code }) => /^(?!Audio|Volume|Unidentified)./.test(code) && onUse('keyboard'), {
    signal,
  });
  const onPointer = ({ pointerType }: PointerEvent): void => onUse(pointerType === 'mouse' ? 'keyboard' : 'touch');
  page.addEventListener('pointerdown', onPointer, { capture: true, signal });
}
