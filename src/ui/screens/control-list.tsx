import { Fragment, type VNode } from 'preact';
import type { UiState } from '../state';
import { Keys } from '../widgets/keys';
import './control-list.css';

export function ControlList({ state: { controls, keys } }: { state: Pick<UiState, 'controls' | 'keys'> }): VNode {
  return (
    <dl class="control-list">
      {controls.list.map(({ name, label }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            {keys[name]?.map((caps, index) => (
              <Fragment key={index}>
                {index > 0 && <small> or </small>}
                <Keys caps={caps} />
              </Fragment>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
