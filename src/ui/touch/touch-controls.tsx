import type { VNode } from 'preact';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import { ASSIST, PAUSE, RESTART, TOUCH_BUTTONS, type TouchButton } from './layout';
import './layout.css';
import './touch.css';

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
  const { machine, talk, magnet, offers } = state;
  const { stick } = state.input;
  const draw = ({ control, label, icon }: TouchButton): VNode => {
    const meter = meterOf(state, control);
    const throws = control === 'fire' && offers.some((offer) => offer.control === 'fire');
    return (
      <button
        key={control}
        type="button"
        class="touch-button"
        tabIndex={-1}
        data-control={control}
        aria-pressed={isOn(state, control)}
      >
        {meter !== undefined && <span class="touch-meter" style={{ scale: `1 ${meter}` }} />}
        <Icon name={icon} />
        <small>{throws ? 'Throw' : label}</small>
      </button>
    );
  };
  const own = TOUCH_BUTTONS[machine].filter(({ control }) => control !== 'magnet' || magnet !== 'absent');
  const place = stick ? { left: stick.x, top: stick.y } : undefined;
  return (
    <div class="touch-controls">
      {!talk && (
        <div class="touch-stick" data-held={stick !== null} style={place}>
          <span style={{ translate: `${stick?.knob.x ?? 0}px ${stick?.knob.y ?? 0}px` }} />
        </div>
      )}
      <div class="touch-corner">{[RESTART, PAUSE].map(draw)}</div>
      {/* Hidden rather than removed: some browsers lose a finger whose button has gone. */}
      <div class="touch-cluster" data-hidden={talk !== null}>
        {[...own, ...(machine === 'ship' ? [ASSIST] : [])].map(draw)}
      </div>
    </div>
  );
}
