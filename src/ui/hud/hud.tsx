import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { splitPrompt } from '../text';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import { Alarm } from './alarm';
import { Gauges } from './gauges';
import { GunnerGauges } from './gunner-gauges';
import './hud.css';

export function Hud({ state }: ViewProps): VNode {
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
      {state.machine === 'gunner' ? <GunnerGauges state={state} /> : <Gauges state={state} />}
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
