import type { VNode } from 'preact';
import { STICK } from '../../formats/settings-touch';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import { buttonsOf, PAUSE, RESTART, type TouchButton } from './layout';
import './layout.css';
import './touch.css';
import { styleOf, usePlacement } from './use-placement';

/** The buttons stand in for the gauges that they cover, so some of them fill as a meter does. */
function meterOf({ machine, boost, focus }: UiState, control: string): number | undefined {
  if (machine === 'cube' && control === 'jump') return boost;
  return machine === 'gunner' && control === 'slow' ? focus : undefined;
}

function isOn({ input, flashlight, ship }: UiState, control: string): boolean {
  return (
    input.lit.includes(control) || (control === 'flashlight' && flashlight) || (control === 'assist' && !!ship?.assist)
  );
}

/** Only drawn here: the input layer reads the fingers, and knows a button by its `data-control`. */
export function TouchControls({ state }: { state: UiState }): VNode {
  const { machine, talk, magnet, offers, settings } = state;
  const { stick } = state.input;
  const { ref, places } = usePlacement(machine, settings);
  const draw = ({ control, label, icon }: TouchButton): VNode => {
    const meter = meterOf(state, control);
    const throws = control === 'fire' && offers.some((offer) => offer.control === 'fire');
    return (
      <button
        key={control}
        type="button"
        class="touch-button"
        style={styleOf(places.get(control))}
        tabIndex={-1}
        data-control={control}
        data-hidden={talk !== null && control !== PAUSE.control && control !== RESTART.control}
        aria-pressed={isOn(state, control)}
      >
        {meter !== undefined && <span class="touch-meter" style={{ scale: `1 ${meter}` }} />}
        <Icon name={icon} />
        <small>{throws ? 'Throw' : label}</small>
      </button>
    );
  };
  const rest = places.get(STICK);
  return (
    <div ref={ref} class="touch-controls">
      <div
        class="touch-stick"
        style={styleOf(rest && { ...rest, ...stick })}
        data-stick
        data-held={stick !== null}
        data-hidden={talk !== null}
      >
        <span style={{ translate: `${stick?.knob.x ?? 0}px ${stick?.knob.y ?? 0}px` }} />
      </div>
      {buttonsOf(machine)
        .filter(({ control }) => control !== 'magnet' || magnet !== 'absent')
        .map(draw)}
    </div>
  );
}
