import type { VNode } from 'preact';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import './gauges.css';

/** Each gauge changes its picture and its outline as well as its colour. */
export function Gauges({ state: { boost, magnet, flashlight, keys } }: { state: UiState }): VNode {
  const ready = boost >= 1;
  return (
    <div class="gauges">
      <div
        class="gauge boost"
        data-on={ready}
        role="meter"
        aria-label="Boost"
        aria-valuenow={Math.round(boost * 100)}
        aria-valuetext={ready ? 'Ready' : 'Charging'}
      >
        <span class="gauge-face">
          <span class="gauge-fill" style={{ transform: `scaleY(${boost})` }} />
          <Icon name={ready ? 'boost' : 'wait'} />
        </span>
        <Keys caps={keys.jump?.[0]} />
      </div>
      <div
        class="gauge flashlight"
        data-on={flashlight}
        role="img"
        aria-label={`Flashlight ${flashlight ? 'on' : 'off'}`}
      >
        <span class="gauge-face">
          <Icon name={flashlight ? 'beam' : 'flashlight'} />
        </span>
        <Keys caps={keys.flashlight?.[0]} />
      </div>
      {magnet !== 'absent' && (
        <div class="gauge magnet" data-on={magnet === 'holding'} role="img" aria-label={`Magnet ${magnet}`}>
          <span class="gauge-face">
            <Icon name={magnet === 'holding' ? 'clinging' : 'magnet'} />
          </span>
          <Keys caps={keys.magnet?.[0]} />
        </div>
      )}
    </div>
  );
}
