import type { VNode } from 'preact';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import './captions.css';

/** Clockwise from the top of the screen, an eighth of a turn apart. */
const DIRECTIONS = ['above', 'above right', 'right', 'below right', 'below', 'below left', 'left', 'above left'];

/** Sounds in words. An arrow points to one that is out of view. */
export function Captions({ captions }: Pick<UiState, 'captions'>): VNode {
  return (
    <div class="captions" role="log" aria-label="Captions">
      {captions.map(({ text, angle }) => (
        <p key={text}>
          {angle !== null && (
            <span role="img" aria-label={DIRECTIONS[Math.round(angle / 45) % 8]} style={{ rotate: `${angle - 90}deg` }}>
              <Icon name="arrow" />
            </span>
          )}
          {text}
        </p>
      ))}
    </div>
  );
}
