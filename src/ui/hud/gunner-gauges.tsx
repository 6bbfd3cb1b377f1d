import type { VNode } from 'preact';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import './gauges.css';
import './gunner-gauges.css';

const CROSS = 'M12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01';
const RING = 'M12 3a9 9 0 0 0 0 18a9 9 0 0 0 0-18M11 11h2v2h-2z';

/** Light strokes on dark ones, so that it shows against anything. It turns to a bull's-eye on what is worth a rivet. */
function Crosshair({ onMark }: { onMark: boolean }): VNode {
  const shape = onMark ? RING : CROSS;
  return (
    <svg class="crosshair" data-on={onMark} viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
      <path d={shape} />
    </svg>
  );
}

export function GunnerGauges({ state: { ammo, onMark, focus, slow, flashlight, keys } }: { state: UiState }): VNode {
  const empty = ammo <= 0;
  return (
    <>
      <Crosshair onMark={onMark} />
      <div class="gauges">
        <div
          class="gauge focus"
          data-on={slow}
          role="meter"
          aria-label="Bullet time"
          aria-valuenow={Math.round(focus * 100)}
          aria-valuetext={`${slow ? 'On' : 'Off'}, ${Math.round(focus * 100)}%`}
        >
          <span class="gauge-face">
            <span class="gauge-fill" style={{ transform: `scaleY(${focus})` }} />
            <Icon name={slow ? 'wait' : 'clock'} />
          </span>
          <Keys caps={keys.slow?.[0]} />
        </div>
        <div
          class="gauge goggles"
          data-on={flashlight}
          role="img"
          aria-label={`Night vision ${flashlight ? 'on' : 'off'}`}
        >
          <span class="gauge-face">
            <Icon name={flashlight ? 'goggles-lit' : 'goggles'} />
          </span>
          <Keys caps={keys.flashlight?.[0]} />
        </div>
      </div>
      <div class="ammo" data-empty={empty} role="img" aria-label={`Rivets: ${ammo}`}>
        <Icon name={empty ? 'no-rivet' : 'rivet'} />
        <b>{ammo}</b>
        <small>{empty ? 'Empty' : 'Rivets'}</small>
      </div>
    </>
  );
}
