import type { VNode } from 'preact';
import { clamp } from '../../math/scalar';
import './logo.css';

/** A block of wood with two eyes. */
export function Mascot(): VNode {
  return <span class="mascot" aria-hidden="true" />;
}

/** In rem: small enough for the longest word to fit the plank, and for the whole title to fit a few lines. */
function letterSize(title: string): number {
  const longestWord = Math.max(...title.split(' ').map((word) => word.length));
  return clamp(Math.min(30 / longestWord, 13 / Math.sqrt(title.length)), 1.6, 5);
}

/** The title on a plank, with the hero falling off its sawn end. */
export function Logo({ title }: { title: string }): VNode {
  return (
    <h1 class="logo" style={{ '--letter': `${letterSize(title)}rem` }}>
      <span class="logo-plank">
        <span class="logo-text">{title}</span>
      </span>
      <Mascot />
    </h1>
  );
}
