import type { VNode } from 'preact';
import { capitalise, formatMedalTime, formatTime } from '../text';
import { MedalBadge } from './medal';
import type { Verdict } from './state';

/** One of the won screen's results: the run's medal, or why it has none. `best` is the level's record, in seconds. */
export function Award({
  verdict,
  best,
  rewound,
}: {
  verdict: Verdict;
  best?: number;
  rewound?: boolean;
}): VNode | null {
  if ('spoiled' in verdict) {
    return (
      <div class="award">
        <dt>Finished, no record</dt>
        <dd class="award-note">{capitalise(verdict.spoiled.slice(0, 2).join(', and '))}.</dd>
      </div>
    );
  }
  const { medal, isBest, next } = verdict;
  if (medal === null) {
    return best === undefined ? null : (
      <div class="award">
        <dt>{isBest ? 'New best' : 'Best'}</dt>
        <dd>{formatTime(best)}</dd>
      </div>
    );
  }
  return (
    <>
      <div class="award">
        <dt>{isBest ? 'New best' : 'Medal'}</dt>
        <dd>
          <MedalBadge medal={medal} />
        </dd>
      </div>
      {next && (
        <div>
          <dt>{rewound && next.medal === 'platinum' ? 'Platinum: no rewind' : `For ${next.medal}`}</dt>
          <dd>{formatMedalTime(next.seconds)}</dd>
        </div>
      )}
    </>
  );
}
