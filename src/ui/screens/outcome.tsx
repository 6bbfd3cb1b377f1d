import type { VNode } from 'preact';
import { Award } from '../campaign/award';
import { Ending } from '../campaign/ending';
import { ExtraBadge } from '../campaign/medal';
import type { UiState, ViewProps } from '../state';
import { capitalise, formatTime } from '../text';
import { Button } from '../widgets/button';
import { Keys } from '../widgets/keys';
import { Mascot } from '../widgets/logo';
import { Menu } from '../widgets/menu';
import './outcome.css';
import { WayOut } from './way-out';

/** Milliseconds: these screens open by themselves, often in the middle of a run of key presses. */
const GRACE = 600;

/** A game of one level has no ending, unless it has written one. */
function endsStory({ chapters, ending }: UiState): boolean {
  const story = chapters.filter(({ freePlay }) => !freePlay);
  return (story.at(-1)?.current ?? false) && (story.length > 1 || ending !== null);
}

function isRestartKey({ code, key, repeat }: KeyboardEvent, { keys }: UiState): boolean {
  return !repeat && (code === 'KeyR' || key.toUpperCase() === keys.restart?.at(0)?.[0]);
}

/** The sign is low and wide, so that it does not cover the fireworks. */
export function WonScreen({ state, actions }: ViewProps): VNode {
  const { words, chapters, campaign, trial, challenge, testing } = state;
  const verdict = campaign.verdict ?? challenge?.verdict;
  const isEnd = endsStory(state);
  const current = trial ?? chapters.find((chapter) => chapter.current);
  const best = campaign.standings.find(({ id }) => id === current?.id)?.best;

  function retryOnKey(event: KeyboardEvent): boolean {
    if (!trial || !isRestartKey(event, state)) return false;
    actions.playAgain();
    return true;
  }

  return (
    <div class="screen won-screen">
      {isEnd && <Ending state={state} />}
      <Menu
        label={`${trial ? 'Trial' : capitalise(words.level)} complete`}
        class="sign"
        grace={GRACE}
        armed={state.input.armed}
        onKey={retryOnKey}
      >
        <Mascot />
        <h2 class="sign-head">
          {isEnd ? 'Thanks for playing' : words.won} <small>{state.chapter}</small>
        </h2>
        <div class="sign-body">
          <dl class="results">
            <div>
              <dt>{state.result.rewound ? 'With rewind' : 'Time'}</dt>
              <dd>{formatTime(state.result.seconds)}</dd>
            </div>
            {!trial && (
              <div>
                <dt>Restarts</dt>
                <dd>{state.result.restarts}</dd>
              </div>
            )}
            {trial?.hasExtras && (
              <div>
                <dt>Extra</dt>
                <dd>
                  <ExtraBadge isFound={state.run?.hasExtra ?? false} />
                </dd>
              </div>
            )}
            {state.resultRows.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
            {verdict && <Award verdict={verdict} best={best?.seconds} rewound={state.result.rewound} />}
            {testing && (
              <div class="award">
                <dt>Proof</dt>
                <dd class="award-note" aria-live="polite">
                  {testing.outcome}
                </dd>
              </div>
            )}
          </dl>
          {state.next && <Button label={`Next: ${state.next}`} primary onPress={actions.nextChapter} />}
          {testing && <Button label="Back to building" primary onPress={actions.editor.resume} />}
          <Button
            label="Play again"
            primary={!state.next && !isEnd && !trial && !testing}
            onPress={actions.playAgain}
          />
          {challenge?.proof === 'proved' && <Button label="Race the author" onPress={actions.raceProof} />}
          {challenge?.canSend && state.canShare && <Button label="Send your run" onPress={actions.sendRun} />}
          {challenge && state.canEdit && <Button label="Remix" onPress={actions.editor.remix} />}
          <Button label="Watch replay" onPress={actions.replays.watch} />
          {(trial !== null || (isEnd && state.hasTrials)) && (
            <Button label="Trials" primary={trial !== null && !state.next} onPress={actions.campaign.openMap} />
          )}
          {!trial && !testing && <Button label="Title" primary={isEnd} onPress={actions.quitToTitle} />}
        </div>
      </Menu>
    </div>
  );
}

export function LostScreen({ state, actions }: ViewProps): VNode {
  const [caps, rewindCaps] = [state.keys.restart?.at(0), state.keys.rewind?.at(0)];

  // Game keys are off in menus, so the screen itself handles the keys that restart.
  function restartOnKey(event: KeyboardEvent): boolean {
    if (event.repeat) return false;
    if (state.canEcho && event.key.toUpperCase() === state.keys.echo?.at(0)?.[0]) actions.echo();
    else if (isRestartKey(event, state)) actions.restart();
    else return false;
    return true;
  }

  return (
    <div class="screen lost-screen">
      <Menu label={state.words.lost} class="sign danger" grace={GRACE} armed={state.input.armed} onKey={restartOnKey}>
        <h2 class="sign-head">{state.words.lost}</h2>
        <div class="sign-body stack">
          <p class="message" role="alert">
            {state.cause}
          </p>
          <Button label="Try again" primary onPress={actions.restart} />
          {caps && (
            <p class="aside for-restart">
              Press <Keys caps={caps} /> to try again
            </p>
          )}
          {state.canRewind && <Button label="Rewind" onPress={actions.rewind} />}
          {state.canRewind && rewindCaps && rewindCaps[0] !== 'Unbound' && (
            <p class="aside">
              Hold <Keys caps={rewindCaps} /> to rewind
            </p>
          )}
          {state.canEcho && <Button label="Leave an echo" onPress={actions.echo} />}
          <Button label="Watch replay" small onPress={actions.replays.watch} />
          {state.canLoad && <Button label="Quick load" small onPress={actions.quickLoad} />}
          <WayOut state={state} actions={actions} labels={['Trials', 'Title']} small />
        </div>
      </Menu>
    </div>
  );
}
