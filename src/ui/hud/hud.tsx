import type { VNode } from 'preact';
import { ExtraBadge } from '../campaign/medal';
import type { UiState } from '../state';
import { formatClock } from '../text';
import { Icon } from '../widgets/icon';
import { Keys, WithKeys } from '../widgets/keys';
import './hud.css';
import { LevelTag } from './level-tag';
import { EdgeArrow } from './pointer';
import type { HudSlot } from './state';

function Offers({ offers, keys, input }: Pick<UiState, 'offers' | 'keys' | 'input'>): VNode | null {
  const shown = offers.filter(({ hiddenOnTouch }) => !hiddenOnTouch || input.device !== 'touch');
  if (shown.length === 0) return null;
  return (
    <div class="offers">
      {shown.map(({ control, label }) => (
        <p class="offer" key={label}>
          <Keys caps={keys[control]?.[0]} /> <span>{label}</span>
        </p>
      ))}
    </div>
  );
}

export function Hud({ state }: { state: UiState }): VNode {
  const { objective, pointer, offers, keys, input, trial, run } = state;
  const prompt = state.prompt || state.tip;
  const itemsIn = (slot?: HudSlot): VNode[] =>
    state.items
      .filter((item) => item.slot === slot)
      .map(({ key, Draw, values }) => <Draw key={key} values={values} keys={keys} />);
  return (
    <div class="hud">
      {trial && run && state.screen === 'playing' && (
        <p class="objective trial-tag">
          <span>
            <small>{trial.place}</small> {state.chapter}
          </span>
          {trial.hasExtras && <ExtraBadge isFound={run.hasExtra} />}
          <b role="timer">{formatClock(run.seconds)}</b>
        </p>
      )}
      {state.screen === 'playing' && <LevelTag state={state} />}
      <div class="objective-slot" role="status">
        {objective && (
          <p class="objective">
            <Icon name="arrow" />
            {objective}
          </p>
        )}
      </div>
      {pointer && <EdgeArrow pointer={pointer} label={pointer.label} />}
      {itemsIn()}
      <div class="gauge-slot">{itemsIn('gauges')}</div>
      <div class="corner-slot">{itemsIn('corner')}</div>
      <div class="centre-slot">{itemsIn('centre')}</div>
      <div class="prompt-slot" data-machine={state.machine} role="status">
        <Offers offers={offers} keys={keys} input={input} />
        {prompt && (
          <p class="prompt" key={prompt}>
            <WithKeys text={prompt} state={state} />
          </p>
        )}
      </div>
    </div>
  );
}
