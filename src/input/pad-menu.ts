/** What a gamepad asks of a menu. These buttons are fixed, so that no binding can lock a player out. */
type MenuPress = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back' | 'clear' | 'previous' | 'next';
export type MenuRequest = MenuPress | 'scroll-up' | 'scroll-down' | 'restart';

export const MENU_CODES: ReadonlyMap<string, MenuRequest> = new Map([
  ['PadUp', 'up'],
  ['PadDown', 'down'],
  ['PadLeft', 'left'],
  ['PadRight', 'right'],
  ['PadLSUp', 'up'],
  ['PadLSDown', 'down'],
  ['PadLSLeft', 'left'],
  ['PadLSRight', 'right'],
  ['PadRSUp', 'scroll-up'],
  ['PadRSDown', 'scroll-down'],
  ['PadA', 'accept'],
  ['PadB', 'back'],
  ['PadX', 'clear'],
  ['PadLB', 'previous'],
  ['PadRB', 'next'],
]);

/** Milliseconds before the first repeat, and between the rest. */
const STEPPING = { delay: 400, every: 110 };
const SCROLLING = { delay: 30, every: 30 };
const PACES: Partial<Record<MenuRequest, typeof STEPPING>> = {
  up: STEPPING,
  down: STEPPING,
  left: STEPPING,
  right: STEPPING,
  'scroll-up': SCROLLING,
  'scroll-down': SCROLLING,
};

/** Turns presses into a menu's requests, repeating a direction while it is held. */
export class PadMenu {
  private held: { code: string; request: MenuRequest; due: number; every: number } | undefined;

  constructor(private readonly send: (request: MenuRequest) => void) {}

  /** False if menus have no use for the code. */
  press(code: string, now: number): boolean {
    const request = MENU_CODES.get(code);
    if (!request) return false;
    const pace = PACES[request];
    // A stick pushed on the slant is two directions, and only the first counts.
    if (pace && this.held?.code.startsWith('PadLS') && code.startsWith('PadLS')) return true;
    this.held = pace && { code, request, due: now + pace.delay, every: pace.every };
    this.send(request);
    return true;
  }

  release(code = this.held?.code): void {
    if (code === this.held?.code) this.held = undefined;
  }

  repeat(now: number): void {
    const { held } = this;
    if (!held || now < held.due) return;
    held.due = now + held.every;
    this.send(held.request);
  }
}
