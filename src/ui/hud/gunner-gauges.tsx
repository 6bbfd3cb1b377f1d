import type { VNode } from 'preact';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import { Gauge } from './gauge';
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
        <Gauge
          kind="focus"
          on={slow}
          label="Bullet time"
          icon={slow ? 'wait' : 'clock'}
          caps={keys.slow?.[0]}
          meter={{ level: focus, text: `${slow ? 'On' : 'Off'}, ${Math.round(focus * 100)}%` }}
        />
        <Gauge
          kind="goggles"
          on={flashlight}
          label={`Night vision ${flashlight ? 'on' : 'off'}`}
          icon={flashlight ? 'goggles-lit' : 'goggles'}
          caps={keys.flashlight?.[0]}
        />
      </div>
      <div class="ammo" data-empty={empty} role="img" aria-label={`Rivets: ${ammo}`}>
        <Icon name={empty ? 'no-rivet' : 'rivet'} />
        <b>{ammo}</b>
        <small>{empty ? 'Empty' : 'Rivets'}</small>
      </div>
    </>
  );
}
