import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { guardSpace } from '../space-guard';
import { isTag, windowOf } from '../window';
import './menu.css';

interface MenuProps {
  label: string;
  class: string;
  /** Milliseconds for which Space is ignored, on screens that open while the player may be tapping it. */
  grace?: number;
  /** The player may be firing, so Enter and clicks wait as well. */
  armed?: boolean;
  /** It stands in for a screen's menu, and the game's hotkeys are off while it is open. */
  panel?: boolean;
  /** Sees each key before the game does, and returns true to keep it from the game. */
  onKey?: (event: KeyboardEvent) => boolean;
  children: ComponentChildren;
}

const STOPS = 'button:enabled, input:not([type=radio], [hidden]), input:checked, select, summary, a[href]';
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Up and down go from control to control. So do left and right, except where they set a value. */
function stepFocus(menu: HTMLElement, { code, target }: KeyboardEvent): boolean {
  const step = STEPS[code];
  const sideways = code === 'ArrowLeft' || code === 'ArrowRight';
  if (!step || (sideways && isTag(target, 'input'))) return false;
  const stops = [...menu.querySelectorAll<HTMLElement>(STOPS)];
  const at = stops.findIndex((stop) => stop === target);
  stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus();
  return true;
}

/** A dialog that takes the focus when it opens and works by keyboard. */
export function Menu({ label, class: className, grace = 0, armed = false, panel, onKey, children }: MenuProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latestOnKey = useRef(onKey);
  latestOnKey.current = onKey;

  useLayoutEffect(() => {
    const menu = element.current;
    if (!menu) return undefined;
    const window = windowOf(menu);
    const closed = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (latestOnKey.current?.(event) || stepFocus(menu, event)) event.preventDefault();
    };
    window.addEventListener('keydown', onKeyDown, { capture: true, signal: closed.signal });
    // Events are timed by their own window's clock.
    const readyAt = window.performance.now() + grace;
    menu.dataset.readyAt = String(readyAt);
    guardSpace(menu, readyAt, closed.signal, armed);
    // A game in a frame leaves the keys with the page around it until the player turns to the game.
    if (window.parent === window || window.document.hasFocus())
      menu.querySelector<HTMLElement>('[data-focused=true]')?.focus({ preventScroll: true });
    return (): void => closed.abort();
  }, [grace, armed]);

  return (
    <div
      ref={element}
      class={className}
      data-armed={armed}
      data-panel={panel}
      style={{ '--grace': `${grace}ms` }}
      role="dialog"
      aria-label={label}
    >
      {children}
    </div>
  );
}
