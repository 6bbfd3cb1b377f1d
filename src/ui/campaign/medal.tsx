import type { VNode } from 'preact';
import type { Medal } from '../../document/medals';
import { capitalise } from '../text';
import './medal.css';

/** A crown, a star, a hexagon and a disc, on a 24 × 24 grid. */
const OUTLINES: Record<Medal, string> = {
  platinum: 'M2 5.5l5.5 5L12 3l4.5 7.5 5.5-5L19.8 20H4.2z',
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
      <span>{capitalise(medal)}</span>
    </span>
  );
}

/** A screw, which is only an outline until it is found. */
export function ExtraBadge({ isFound }: { isFound: boolean }): VNode {
  return (
    <span
      class="medal"
      data-medal={isFound ? 'extra' : 'none'}
      role="img"
      aria-label={isFound ? 'Extra found' : 'Extra not found'}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 7.5Q5 2 12 2t7 5.5zM8.5 7.5h7v9L12 22.5l-3.5-6zM8.5 13l7-2M8.5 16.5l7-2" />
      </svg>
    </span>
  );
}
