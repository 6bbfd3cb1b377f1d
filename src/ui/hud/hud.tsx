import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { formatCount, splitPrompt } from '../text';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import { Alarm } from './alarm';
import { DroneGauges } from './drone-gauges';
import { Gauges } from './gauges';
import { GunnerGauges } from './gunner-gauges';
import './hud.css';
import { Readout } from './readout';
import { ShipGauges } from './ship-gauges';

const GAUGES = { cube: Gauges, gunner: GunnerGauges, drone: DroneGauges, ship: ShipGauges };

export function Hud({ state }: ViewProps): VNode {
  const MachineGauges = GAUGES[state.machine];
  return (
    <div class="hud">
      <div role="status">
        {state.objective && (
          <p class="objective">
            <Icon name="arrow" />
            {state.objective}
          </p>
        )}
      </div>
      <Alarm level={state.alarm} seen={state.seen} />
      <MachineGauges state={state} />
      {state.strays && (
        <div class="stray-counts plate">
          <Readout label="On the field" value={formatCount(state.strays.loose)} />
          <Readout label="Caught" value={formatCount(state.strays.caught)} pops />
        </div>
      )}
      <div class="prompt-slot" role="status">
        {state.prompt && (
          <p class="prompt" key={state.prompt}>
            {splitPrompt(state.prompt, state.keys).map((part, index) =>
              typeof part === 'string' ? part : <Keys key={index} caps={part} />,
            )}
          </p>
        )}
      </div>
    </div>
  );
}
