import type { VNode } from 'preact';
import type { UiState } from '../state';
import type { ShipPart, ShipState } from './state';
import { capitalise, formatTime } from '../text';
import { Keys } from '../widgets/keys';
import { Pointer } from './pointer';
import { Readout } from './readout';
import './ship-gauges.css';

/** The ship from above, nose up. */
const PLAN: Record<ShipPart, string> = {
  'left-wing': 'M-5-5l-9 10v11l9-4z',
  'right-wing': 'M5-5l9 10v11l-9-4z',
  nose: 'M0-20l3.5 4 1.5 8h-10l1.5-8z',
  belly: 'M-5-8h10v20h-10z',
  tail: 'M-5 12h10l-1.5 8h-7z',
  cockpit: 'M-2.8-5h5.6v8h-5.6z',
};
/** Under this share, the hull's bar turns to stripes. */
const LOW_HULL = 0.4;

function Hull({ hull, struck }: ShipState): VNode | null {
  if (hull === null && !struck) return null;
  const words = struck && `${capitalise(struck.replace('-', ' '))} hit`;
  return (
    <div class="hull plate" data-low={hull !== null && hull < LOW_HULL}>
      <svg viewBox="-16 -21 32 42" aria-hidden="true">
        {Object.entries(PLAN).map(([part, outline]) => (
          <path key={part} d={outline} data-struck={part === struck} />
        ))}
      </svg>
      <div>
        <p role="status" data-struck={words !== ''}>
          {words || 'Hull'}
        </p>
        {hull !== null && (
          <span class="hull-bar" role="meter" aria-label="Hull" aria-valuenow={Math.round(hull * 100)}>
            <span style={{ width: `${hull * 100}%` }} />
          </span>
        )}
      </div>
    </div>
  );
}

/** The picture comes back out of the dark, and the words outlast it. */
function Towed({ share }: { share: number }): VNode {
  return (
    <div class="towed" style={{ '--share': share.toFixed(2) }} role="status">
      {share > 0 && <p>Wedged in. Towed clear.</p>}
    </div>
  );
}

export function ShipGauges({ state }: { state: UiState }): VNode | null {
  const { ship, course, seconds, keys } = state;
  if (!ship) return null;
  return (
    <>
      {ship.shaken && <div class="dented" />}
      <Towed share={state.towed} />
      <div class="aim" />
      <Pointer state={state} />
      {course && (
        <div class="course plate">
          <Readout label="Gate" value={`${Math.min(course.passed + 1, course.gates)} of ${course.gates}`} pops />
          <Readout label="Time" value={formatTime(seconds)} />
        </div>
      )}
      <Hull {...ship} />
      <div class="flight">
        <p class="assist" data-on={ship.assist}>
          <Keys caps={keys.assist?.[0]} /> Assist {ship.assist ? 'on' : 'off'}
        </p>
        <div class="speed plate" data-burning={ship.burning}>
          <Readout label="km/h" value={String(ship.speed)} />
        </div>
      </div>
    </>
  );
}
