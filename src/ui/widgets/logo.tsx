import type { VNode } from 'preact';
import { clamp } from '../../math/scalar';
import './logo.css';

/** Nothing, unless the game's CSS draws it. */
export function Mascot(): VNode {
  return <span class="mascot" aria-hidden="true" />;
}

/** In rem: small enough for the longest word to fit a line, and for the whole title to fit a few lines. */
function letterSize(title: string): number {
  const longestWord = Math.max(...title.split(' ').map((word) => word.length));
  return clamp(Math.min(30 / longestWord, 13 / Math.sqrt(title.length)), 1.6, 5);
}

export function Logo({ title }: { title: string }): VNode {
  return (
    <h1 class="logo" style={{ '--letter': `${letterSize(title)}rem` }}>
      <span class="logo-plate">
        <span class="logo-text">{title}</span>
      </span>
      <Mascot />
    </h1>
  );
}
