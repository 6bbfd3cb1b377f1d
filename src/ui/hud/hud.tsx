import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { formatCount, splitPrompt, wordForToggle } from '../text';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import { Alarm } from './alarm';
import { CubeGauges } from './cube-gauges';
import { Dialogue } from './dialogue';
import { DroneGauges } from './drone-gauges';
import { Fuses, Offers } from './errands';
import { GunnerGauges } from './gunner-gauges';
import './hud.css';
import { EdgeArrow } from './pointer';
import { Readout } from './readout';
import { ShipGauges } from './ship-gauges';

const GAUGES = { cube: CubeGauges, walker: undefined, gunner: GunnerGauges, drone: DroneGauges, ship: ShipGauges };

export function Hud({ state }: ViewProps): VNode {
  const MachineGauges = state.talk ? undefined : GAUGES[state.machine];
  // The touch button renames itself Throw, while its cap would still say Kick.
  const offers = state.offers.filter(({ control }) => control !== 'fire' || state.input.device !== 'touch');
  return (
    <div class="hud">
      <div class="objective-slot" role="status">
        {state.objective && (
          <p class="objective">
            <Icon name="arrow" />
            {state.objective}
          </p>
        )}
      </div>
      <Alarm level={state.alarm} seen={state.seen} />
      {MachineGauges && <MachineGauges state={state} />}
      {state.strays && (
        <div class="stray-counts plate">
          <Readout label="On the field" value={formatCount(state.strays.loose)} />
          <Readout label="Caught" value={formatCount(state.strays.caught)} pops />
        </div>
      )}
      {state.fuses && <Fuses {...state.fuses} />}
      {state.errand && !state.talk && state.pointer && <EdgeArrow pointer={state.pointer} label={state.errand} />}
      <Dialogue talk={state.talk} keys={state.keys} />
      <div class="prompt-slot" data-machine={state.machine} role="status">
        {offers.length > 0 && <Offers offers={offers} keys={state.keys} />}
        {state.prompt && !state.talk && (
          <p class="prompt" key={state.prompt}>
            {splitPrompt(wordForToggle(state.prompt, state.input.toggled), state.keys).map((part, index) =>
              typeof part === 'string' ? part : <Keys key={index} caps={part} />,
            )}
          </p>
        )}
      </div>
    </div>
  );
}
