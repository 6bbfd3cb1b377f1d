import type { VNode } from 'preact';
import { capitalise } from '../text';
import type { Medal } from './state';
import './medal.css';

/** A star, a hexagon and a disc, on a 24 × 24 grid. */
const OUTLINES: Record<Medal, string> = {
  gold: 'M12 1.8l3.3 6.4 7 1.2-5 5.1 1.1 7.1-6.4-3.2-6.4 3.2 1.1-7.1-5-5.1 7-1.2z',
  silver: 'M12 2l8.7 5v10L12 22l-8.7-5V7z',
  bronze: 'M12 3a9 9 0 1 0 .01 0z',
};

/** Told by its shape and its word, as well as its colour. */
export function MedalBadge({ medal }: { medal: Medal }): VNode {
  return (
    <span class="medal" data-medal={medal}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={OUTLINES[medal]} />
      </svg>
      {capitalise(medal)}
    </span>
  );
}
