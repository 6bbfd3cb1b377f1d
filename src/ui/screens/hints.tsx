import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';
import { WithKeys } from '../widgets/keys';
import { Panel } from '../widgets/panel';

interface HelpProps extends ViewProps {
  /** The player has just come back from the hints. */
  isBack: boolean;
  onHints(this: void): void;
}

/** A proof that does not win shows nothing. */
function canBeShown({ hasRoute, challenge }: ViewProps['state']): boolean {
  return hasRoute && challenge?.proof !== 'failed';
}

/** For the pause menu. In a trial, Show me comes only after the hints. */
export function HelpButtons({ state, actions, isBack, onHints }: HelpProps): VNode {
  const { ghost, hints, trial } = state;
  const canShow = canBeShown(state) && ghost?.kind !== 'guide' && !(trial && hints.length > 0);

  function openHints(): void {
    actions.readHint(hints[0]);
    onHints();
  }

  return (
    <div class="button-pairs">
      {hints.length > 0 && <Button label="Get a hint" small focused={isBack} onPress={openHints} />}
      {canShow && <Button label="Show me" small onPress={actions.replays.showMe} />}
      {ghost && (
        <Button
          label={ghost.kind === 'guide' ? 'Stop showing' : 'Stop racing'}
          small
          onPress={actions.replays.dismissGhost}
        />
      )}
    </div>
  );
}

/** The hints that have been asked for, and the way to the next. */
export function HintsPanel({ state, actions, onClose }: ViewProps & { onClose: () => void }): VNode {
  const { hints, hintsRead } = state;
  const next = hints.find((hint) => !hintsRead.includes(hint));
  const more = next === undefined ? actions.replays.showMe : (): void => actions.readHint(next);
  return (
    <Panel title="Hints" onClose={onClose}>
      <ol class="hints" aria-live="polite">
        {hints
          .filter((hint) => hintsRead.includes(hint))
          .map((hint) => (
            <li key={hint}>
              <WithKeys text={hint} state={state} />
            </li>
          ))}
      </ol>
      <div class="button-pairs">
        <Button label="Resume" primary onPress={actions.resume} />
        {(next !== undefined || canBeShown(state)) && (
          <Button label={next === undefined ? 'Show me' : 'Another hint'} onPress={more} />
        )}
      </div>
    </Panel>
  );
}
