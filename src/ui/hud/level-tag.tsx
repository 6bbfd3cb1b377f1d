import type { VNode } from 'preact';
import type { ChallengeState } from '../replays/state';
import type { UiState } from '../state';
import { formatTime } from '../text';
import { Keys } from '../widgets/keys';

export function describeProof({ proof, seconds }: Pick<ChallengeState, 'proof' | 'seconds'>): string {
  return {
    none: 'Unproved',
    checking: 'Checking the proof',
    proved: `Proved in ${formatTime(seconds)}`,
    failed: 'Unproved: its proof does not win',
  }[proof];
}

/** Names a level from a link or a file, or says how to get back to the editor. */
export function LevelTag({ state: { challenge, testing, chapter, input } }: { state: UiState }): VNode | null {
  if (testing)
    return (
      <p class="objective trial-tag">
        {input.device === 'keyboard' ? <Keys caps={[testing.key]} /> : 'Pause to go'} Back to building
      </p>
    );
  return (
    challenge && (
      <p class="objective trial-tag" data-proof={challenge.proof}>
        <span>
          <small role="status">{describeProof(challenge)}</small> {chapter}
        </span>
      </p>
    )
  );
}
