import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { formatCount } from '../text';
import './chapter-picker.css';

/** Buttons, like the chapters, so that passing over a count with the arrows does not load it. */
export function CountPicker({ state: { counts, count, countLabel }, actions }: ViewProps): VNode | null {
  if (counts.length === 0) return null;
  return (
    <div class="chapter-picker count-picker" role="group" aria-label={countLabel}>
      <small>{countLabel}</small>
      {counts.map((each) => (
        <button
          key={each}
          type="button"
          aria-label={formatCount(each)}
          aria-pressed={each === count}
          onClick={() => each === count || actions.chooseCount(each)}
        >
          {each < 1000 ? each : `${each / 1000}k`}
        </button>
      ))}
    </div>
  );
}
