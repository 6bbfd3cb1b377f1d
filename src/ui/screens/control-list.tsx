import { Fragment, type VNode } from 'preact';
import type { KeyCaps } from '../state';
import { Keys } from '../widgets/keys';
import './control-list.css';

const CONTROLS = [
  ['move', 'Move'],
  ['look', 'Look'],
  ['zoom', 'Zoom'],
  ['jump', 'Boost'],
  ['magnet', 'Magnet (hold)'],
  ['flashlight', 'Flashlight'],
  ['restart', 'Restart'],
  ['pause', 'Pause'],
  ['debug', 'Debug panel'],
] as const;

export function ControlList({ keys }: { keys: KeyCaps }): VNode {
  return (
    <dl class="control-list">
      {CONTROLS.filter(([name]) => name in keys).map(([name, label]) => (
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
