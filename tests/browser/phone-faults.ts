// Runs in the page: what is off the screen, cut short or covered.
const CONTROLS = 'button, select, input:not([type=file]), .touch-stick';
const PARTS = `.choice label, .logo-text, .tagline, .sign-head, .results, .the-end, .ending-cards, .field-label, .message, .scene-bar p,
  .objective, .toast, .prompt, .offer, .plate, .ammo, .alarm, .streak, .crosshair, .dialogue, .dialogue-speaker, .timeline, .replay-rewound, time`;
/** Pixels. */
const SLACK = 1;
const SMALLEST_PAGE = 88;

function nameOf(element: Element): string {
  return `"${(element.ariaLabel ?? (element.textContent || element.getAttribute('class') || element.tagName)).slice(0, 24)}"`;
}

function isInside(box: DOMRect, view: DOMRect, axis: 'x' | 'y'): boolean {
  const length = axis === 'x' ? 'width' : 'height';
  return box[axis] >= view[axis] - SLACK && box[axis] + box[length] <= view[axis] + view[length] + SLACK;
}

function overlap(a: Element, b: Element): boolean {
  const [one, two] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
  if ([a, b].every((each) => each.matches('.touch-button, .touch-stick'))) {
    const apart = Math.hypot(one.left + one.right - two.left - two.right, one.top + one.bottom - two.top - two.bottom);
    return apart < one.width + two.width - 2 * SLACK;
  }
  const across = Math.min(one.right, two.right) - Math.max(one.left, two.left);
  return Math.min(across, Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top)) > SLACK;
}

/** What is inside `scrolls` may be scrolled to, up or down. All else must be in view as it is. */
export function faultsOfLayout(scrolls?: string): string[] {
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const page = scrolls ? document.querySelector(scrolls) : null;
  const isPaged = (element: Element): boolean => element !== page && !!page?.contains(element);
  const all = [...document.querySelectorAll(`${CONTROLS}, ${PARTS}`), ...(page ? [page] : [])].filter((each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  const faults: string[] = all.length === 0 ? ['nothing is shown'] : [];
  if (page && page.scrollWidth > page.clientWidth + SLACK) faults.push('it scrolls sideways');
  if (page && page.clientHeight < SMALLEST_PAGE) faults.push(`only ${page.clientHeight} px are left to scroll in`);
  for (const [index, element] of all.entries()) {
    const box = element.getBoundingClientRect();
    if (!isInside(box, screen, 'x') || !(isPaged(element) || isInside(box, screen, 'y')))
      faults.push(`${nameOf(element)} is off the screen`);
    if (element.matches('button, .choice label') && element.scrollWidth > element.clientWidth + SLACK)
      faults.push(`${nameOf(element)} is cut short`);
    if (element.matches('button') && Math.min(box.width, box.height) < 44 - SLACK)
      faults.push(`${nameOf(element)} is too small for a finger`);
    for (const other of all.slice(index + 1)) {
      // A panel's way out may sit on its heading.
      const isMeant = element.contains(other) || other.contains(element) || element.matches('.panel > .sign-head');
      if (!isMeant && isPaged(element) === isPaged(other) && overlap(element, other))
        faults.push(`${nameOf(element)} overlaps ${nameOf(other)}`);
    }
  }
  return faults;
}
