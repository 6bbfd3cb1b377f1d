import type { VNode } from 'preact';
import type { DebugState, UiActions } from '../state';
import './debug-panel.css';

/** A bar is full at this many milliseconds, or at the slowest system's time if that is longer. */
const FULL_BAR_MS = 0.5;

/** Space must still reach the game, so nothing here keeps the focus once it has been pressed. */
function dropFocus({ target }: MouseEvent): void {
  (target as Element).closest('button')?.blur();
}

export function DebugPanel({ debug, actions }: { debug: DebugState; actions: UiActions }): VNode {
  const fullBar = Math.max(FULL_BAR_MS, ...debug.times.map(({ ms }) => ms));
  return (
    <aside class="debug" aria-label="Debug panel" onMouseDown={(event) => event.preventDefault()} onClick={dropFocus}>
      <h2>Debug</h2>
      <div class="debug-toggles">
        {debug.toggles.map(({ id, label, on }) => (
          <button key={id} type="button" role="switch" aria-checked={on} onClick={() => actions.debugToggle(id)}>
            {label}
          </button>
        ))}
      </div>
      <div class="debug-buttons">
        {debug.buttons.map(({ id, label }) => (
          <button key={id} type="button" onClick={() => actions.debugPress(id)}>
            {label}
          </button>
        ))}
      </div>
      <dl class="debug-stats">
        {debug.stats.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <dl class="debug-times">
        {debug.times.map(({ name, ms }) => (
          <div key={name} style={{ '--share': ms / fullBar }}>
            <dt>{name}</dt>
            <dd>{ms.toFixed(2)} ms</dd>
          </div>
        ))}
      </dl>
    </aside>
  );
}
