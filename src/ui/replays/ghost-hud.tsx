import type { VNode } from 'preact';
import { EdgeArrow } from '../hud/pointer';
import './ghost-hud.css';
import type { GhostState } from './state';

/** What the ghost is doing, and the way to it. */
export function GhostHud({ ghost: { text, pointer } }: { ghost: GhostState }): VNode {
  return (
    <div class="ghost-hud">
      <p role="status">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path fill-rule="evenodd" d="M3 22V11a9 9 0 0 1 18 0v11l-4.5-3-4.5 3-4.5-3zM7 9h3v5H7zM14 9h3v5h-3z" />
        </svg>
        {text}
      </p>
      {pointer && <EdgeArrow pointer={pointer} label="Ghost" />}
    </div>
  );
}
