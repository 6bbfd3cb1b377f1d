import type { VNode } from 'preact';
import { capitalise, formatClock } from '../text';
import { MedalBadge } from './medal';
import type { Verdict } from './state';

/** One of the won screen's results: the run's medal, or why it has none. */
export function Award({ verdict }: { verdict: Verdict }): VNode {
  if (verdict.medal === null) {
    return (
      <div class="award">
        <dt>Finished, no record</dt>
        <dd class="award-note">{capitalise(verdict.spoiled.slice(0, 2).join(', and '))}.</dd>
      </div>
    );
  }
  const { medal, isBest, next } = verdict;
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
          <dt>For {next.medal}</dt>
          <dd>{formatClock(next.seconds)}</dd>
        </div>
      )}
    </>
  );
}
