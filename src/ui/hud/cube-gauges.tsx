import type { VNode } from 'preact';
import type { UiState } from '../state';
import { Gauge } from './gauge';

export function CubeGauges({ state: { boost, magnet, flashlight, keys } }: { state: UiState }): VNode {
  const [ready, holding] = [boost >= 1, magnet === 'holding'];
  return (
    <div class="gauges">
      <Gauge
        kind="boost"
        on={ready}
        label="Boost"
        icon={ready ? 'boost' : 'wait'}
        caps={keys.jump?.[0]}
        meter={{ level: boost, text: ready ? 'Ready' : 'Charging' }}
      />
      <Gauge
        kind="flashlight"
        on={flashlight}
        label={`Flashlight ${flashlight ? 'on' : 'off'}`}
        icon={flashlight ? 'beam' : 'flashlight'}
        caps={keys.flashlight?.[0]}
      />
      {magnet !== 'absent' && (
        <Gauge
          kind="magnet"
          on={holding}
          label={`Magnet ${magnet}`}
          icon={holding ? 'clinging' : 'magnet'}
          caps={keys.magnet?.[0]}
        />
      )}
    </div>
  );
}
