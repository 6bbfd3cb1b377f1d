import type { VNode } from 'preact';
import { Award } from '../campaign/award';
import { Ending } from '../campaign/ending';
import type { UiState, ViewProps } from '../state';
import { formatTime } from '../text';
import { Button } from '../widgets/button';
import { Keys } from '../widgets/keys';
import { Mascot } from '../widgets/logo';
import { Menu } from '../widgets/menu';
import './outcome.css';

/** Milliseconds: these screens open by themselves, often in the middle of a run of key presses. */
const GRACE = 600;

function endsStory({ chapters }: UiState): boolean {
  return chapters.findLast(({ freePlay }) => !freePlay)?.current ?? false;
}

/** The sign is low and wide, so that it does not cover the fireworks. */
export function WonScreen({ state, actions }: ViewProps): VNode {
  const isEnd = endsStory(state);
  return (
    <div class="screen won-screen">
      {isEnd && <Ending state={state} />}
      <Menu label="Chapter complete" class="sign" grace={GRACE} armed={state.input.armed}>
        <Mascot />
        <h2 class="sign-head">
          {isEnd ? 'Thanks for playing' : 'Onward'} <small>{state.chapter}</small>
        </h2>
        <div class="sign-body">
          <dl class="results">
            <div>
              <dt>Time</dt>
              <dd>{formatTime(state.result.seconds)}</dd>
            </div>
            <div>
              <dt>Restarts</dt>
              <dd>{state.result.restarts}</dd>
            </div>
            {state.resultRows.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
            {state.campaign.verdict && <Award verdict={state.campaign.verdict} />}
          </dl>
          {state.next && <Button label={`Next: ${state.next}`} primary onPress={actions.nextChapter} />}
          <Button label="Play again" primary={!state.next && !isEnd} onPress={actions.playAgain} />
          <Button label="Watch replay" onPress={actions.replays.watch} />
          <Button label="Title" primary={isEnd} onPress={actions.quitToTitle} />
        </div>
      </Menu>
    </div>
  );
}

export function LostScreen({ state, actions }: ViewProps): VNode {
  const caps = state.keys.restart?.at(0);

  // Game keys are off in menus, so the screen itself handles the key that it shows.
  function restartOnKey(event: KeyboardEvent): boolean {
    const matches = event.code === 'KeyR' || event.key.toUpperCase() === caps?.[0];
    if (!matches || event.repeat) return false;
    actions.restart();
    return true;
  }

  return (
    <div class="screen lost-screen">
      <Menu label="Scrapped" class="sign danger" grace={GRACE} armed={state.input.armed} onKey={restartOnKey}>
        <h2 class="sign-head">Scrapped</h2>
        <div class="sign-body stack">
          <p class="message" role="alert">
            {state.cause}
          </p>
          <Button label="Try again" primary onPress={actions.restart} />
          {caps && (
            <p class="aside">
              or press <Keys caps={caps} />
            </p>
          )}
          <Button label="Watch replay" small onPress={actions.replays.watch} />
          {state.canLoad && <Button label="Quick load" small onPress={actions.quickLoad} />}
          <Button label="Title" small onPress={actions.quitToTitle} />
        </div>
      </Menu>
    </div>
  );
}
