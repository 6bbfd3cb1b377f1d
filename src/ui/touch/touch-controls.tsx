import type { VNode } from 'preact';
import { STICK } from '../../formats/settings-touch';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import { buttonsOf, type TouchButton } from './layout';
import './layout.css';
import './touch.css';
import { styleOf, usePlacement } from './use-placement';

/** Only drawn here: the input layer reads the fingers, and knows a button by its `data-control`. */
export function TouchControls({ state }: { state: UiState }): VNode {
  const { machine, offers, settings } = state;
  const { stick } = state.input;
  const { ref, places } = usePlacement(machine, settings);
  const draw = ({ control, label, icon }: TouchButton): VNode => {
    const throws = control === 'fire' && offers.some((offer) => offer.control === 'fire');
    return (
      <button
        key={control}
        type="button"
        class="touch-button"
        style={styleOf(places.get(control))}
        tabIndex={-1}
        data-control={control}
        aria-pressed={state.input.lit.includes(control)}
      >
        <Icon name={icon} />
        <small>{throws ? 'Throw' : label}</small>
      </button>
    );
  };
  const rest = places.get(STICK);
  return (
    <div ref={ref} class="touch-controls">
      <div class="touch-stick" style={styleOf(rest && { ...rest, ...stick })} data-stick data-held={stick !== null}>
        <span style={{ translate: `${stick?.knob.x ?? 0}px ${stick?.knob.y ?? 0}px` }} />
      </div>
      {buttonsOf(machine).map(draw)}
    </div>
  );
}
