import type { VNode } from 'preact';
import { STICK } from '../../formats/settings-touch';
import type { TouchFace } from '../controls/state';
import type { UiState } from '../state';
import { ButtonFace } from './face';
import { buttonsOf, isWide } from './layout';
import './layout.css';
import './touch.css';
import { styleOf, usePlacement } from './use-placement';

/** Only drawn here: the input layer reads the fingers, and knows a button by its `data-control`. */
export function TouchControls({ state }: { state: UiState }): VNode {
  const { stick, stickHidden, buttons } = state.input;
  // The timeline takes the place of the controls under the thumbs.
  const isRewinding = state.rewind !== null;
  const faces = buttonsOf(state.controls, state.machine);
  const { ref, places } = usePlacement(faces, state.settings);
  const draw = (face: TouchFace): VNode | undefined => {
    const now = buttons.find(({ action }) => action === face.action);
    return (
      now && (
        <button
          key={face.action}
          type="button"
          class="touch-button"
          style={{ ...styleOf(places.get(face.action)), '--lit': face.color }}
          tabIndex={-1}
          data-control={face.action}
          data-hidden={now.hidden || (isRewinding && !face.top)}
          aria-pressed={now.on}
        >
          {now.meter !== null && <span class="touch-meter" style={{ scale: `1 ${now.meter}` }} />}
          <ButtonFace {...face} label={now.label} />
        </button>
      )
    );
  };
  const rest = places.get(STICK);
  return (
    <div ref={ref} class="touch-controls" data-wide-arc={isWide(faces)}>
      <div
        class="touch-stick"
        style={styleOf(rest && { ...rest, ...stick })}
        data-stick
        data-held={stick !== null}
        data-hidden={stickHidden || isRewinding}
      >
        <span style={{ translate: `${stick?.knob.x ?? 0}px ${stick?.knob.y ?? 0}px` }} />
      </div>
      {faces.map(draw)}
    </div>
  );
}
