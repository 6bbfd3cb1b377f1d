import { isTag, windowOf } from '../window';
import { focusOn, moveFocus, scrollerOf, stopsIn } from './focus';
import type { Way } from './nearest';

export type PadRequest = Way | 'accept' | 'back' | 'clear' | 'previous' | 'next' | 'scroll-up' | 'scroll-down';

/** The share of a list's height that one step of the stick scrolls. */
const SCROLL = 0.06;
/** A slider is crossed in at most this many steps. */
const MOST_STEPS = 80;

/** Only menus hear it, since they listen on the way down. True if one of them used it. */
function sendKey(target: Element, code: string): boolean {
  return !target.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, cancelable: true }));
}

function announce(field: HTMLElement): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Sets a slider, a number or a list of options one step along. False for any other control. */
function adjust(control: HTMLElement, by: number): boolean {
  if (isTag(control, 'select')) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (isTag(control, 'input') && ['range', 'number'].includes(control.type)) {
    const [step, span] = [Number(control.step) || 1, Number(control.max) - Number(control.min)];
    const value = (control.valueAsNumber || 0) + by * step * Math.max(1, Math.ceil(span / step / MOST_STEPS));
    control.value = String(Number(value.toPrecision(12)));
  } else {
    return false;
  }
  announce(control);
  return true;
}

function turnTab(scope: Element, by: number): void {
  const tabs = [...scope.querySelectorAll<HTMLElement>('[role=tab]')];
  const tab = tabs.at((tabs.findIndex((each) => each.matches('[aria-selected=true]')) + by) % tabs.length);
  focusOn(tab);
  tab?.click();
}

function accept(control: HTMLElement): void {
  // A screen that opens by itself waits a moment, since A is also jump.
  const now = windowOf(control).performance.now();
  if (now < Number(control.closest<HTMLElement>('[data-ready-at]')?.dataset.readyAt ?? 0)) return;
  if (isTag(control, 'select')) adjust(control, 1);
  else control.click();
}

/**
 * Works whatever menu is under `root` from its controls' places on the screen, so that no menu needs to know of
 * gamepads. False if `back` found nothing to close.
 */
export function navigateMenu(root: HTMLElement, request: PadRequest): boolean {
  const scope = [...root.querySelectorAll('[aria-modal=true], dialog[open]')].at(-1) ?? root;
  const stops = stopsIn(scope);
  const focused = stops.find((stop) => stop === root.ownerDocument.activeElement);
  const by = ['left', 'up', 'previous', 'scroll-up'].includes(request) ? -1 : 1;
  if (request === 'back' || request === 'clear')
    return sendKey(focused ?? root, request === 'back' ? 'Escape' : 'Delete');
  if (request === 'previous' || request === 'next') {
    turnTab(scope, by);
  } else if (request === 'scroll-up' || request === 'scroll-down') {
    const scroller =
      scrollerOf(focused ?? null) ?? [...scope.querySelectorAll('*')].find((each) => scrollerOf(each) === each);
    scroller?.scrollBy(0, by * SCROLL * scroller.clientHeight);
  } else if (!focused) {
    focusOn(stops.find((stop) => stop.matches('[data-focused=true]')) ?? stops.at(0));
  } else if (request === 'accept') {
    accept(focused);
  } else if (request === 'up' || request === 'down' || !adjust(focused, by)) {
    moveFocus(stops, focused, request);
  }
  return true;
}
