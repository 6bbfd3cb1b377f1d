import { windowOf } from '../window';
import { nearestToward, type ScreenRectangle, type Way } from './nearest';

const CONTROLS = 'button, input, select, textarea, summary, a[href], [tabindex]:not([tabindex="-1"])';

const styleOf = (element: Element): CSSStyleDeclaration => windowOf(element).getComputedStyle(element);

function isUsable(element: HTMLElement): boolean {
  if (element.matches(':disabled, [data-control]') || element.closest('[inert]')) return false;
  return element.getClientRects().length > 0 && styleOf(element).visibility !== 'hidden';
}

/** Every control under `scope` that can be seen and used. */
export function stopsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);
}

/** A field stands for its whole row, so that a small switch is as easy to reach as a wide slider. */
function boxOf(element: HTMLElement): ScreenRectangle {
  const row = element.matches('[type=radio]') ? null : element.closest('label');
  return (row ?? element).getBoundingClientRect();
}

/** The nearest ancestor that has more than it shows. */
export function scrollerOf(element: Element | null): Element | undefined {
  for (let each = element; each; each = each.parentElement)
    if (each.scrollHeight > each.clientHeight + 1 && /auto|scroll/.test(styleOf(each).overflowY)) return each;
  return undefined;
}

export function focusOn(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Moves the focus to the control that lies next on the screen. Going up or down, it wraps round at the end. */
export function moveFocus(stops: readonly HTMLElement[], from: HTMLElement, way: Way): void {
  const others = stops.filter((stop) => stop !== from);
  const scroller = scrollerOf(from);
  // What is scrolled out of sight may lie under a control outside its list, so a list is walked to its end first.
  const inside = others.filter((stop) => scroller?.contains(stop));
  const outside = others.filter((stop) => !scroller?.contains(stop) && isInSight(stop));
  const pick = (among: HTMLElement[]): HTMLElement | undefined =>
    among[nearestToward(boxOf(from), among.map(boxOf), way)];
  const isUpright = way === 'up' || way === 'down';
  const next = pick(inside) ?? pick(outside) ?? (isUpright ? others.at(way === 'down' ? 0 : -1) : undefined);
  // A row of choices or tabs is entered at the one that is chosen.
  const group = isUpright ? next?.closest('[role=radiogroup], [role=tablist]') : undefined;
  const chosen = group?.contains(from) ? null : group?.querySelector<HTMLElement>(':checked, [aria-selected=true]');
  focusOn(chosen ?? next);
}

function isInSight(element: HTMLElement): boolean {
  const [box, view] = [element.getBoundingClientRect(), scrollerOf(element)?.getBoundingClientRect()];
  return !view || (box.bottom > view.top && box.top < view.bottom);
}
