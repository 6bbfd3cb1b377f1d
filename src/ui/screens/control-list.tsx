import { Fragment, type VNode } from 'preact';
import type { KeyCaps, Machine } from '../state';
import { Keys } from '../widgets/keys';
import './control-list.css';

type Rows = readonly (readonly [name: string, label: string])[];

const OWN: Record<Machine, Rows> = {
  cube: [
    ['zoom', 'Zoom'],
    ['jump', 'Boost'],
    ['magnet', 'Magnet (hold)'],
    ['flashlight', 'Flashlight'],
  ],
  walker: [
    ['zoom', 'Zoom'],
    ['jump', 'Jump'],
    ['use', 'Talk, pick up, put down'],
    ['fire', 'Kick or throw'],
    ['slow', 'Walk (hold)'],
  ],
  gunner: [
    ['jump', 'Jump'],
    ['fire', 'Fire'],
    ['slow', 'Bullet time (hold)'],
    ['flashlight', 'Night vision'],
  ],
  drone: [
    ['up', 'Rise'],
    ['down', 'Sink'],
    ['faster', 'Faster'],
    ['slower', 'Slower'],
    ['zoom', 'Faster or slower'],
  ],
  ship: [
    ['fire', 'Afterburner'],
    ['up', 'Rise'],
    ['down', 'Sink'],
    ['roll', 'Roll'],
    ['assist', 'Flight assist'],
    ['turn', 'Turn (assist off)'],
  ],
};

function rowsFor(machine: Machine): Rows {
  return [
    ['move', machine === 'ship' ? 'Thrust and strafe' : 'Move'],
    ['look', machine === 'ship' ? 'Steer' : 'Look'],
    ...OWN[machine],
    ['quick-save', 'Quick save'],
    ['quick-load', 'Quick load'],
    ['restart', 'Restart'],
    ['pause', 'Pause'],
    ['debug', 'Debug panel'],
  ];
}

export function ControlList({ keys, machine }: { keys: KeyCaps; machine: Machine }): VNode {
  return (
    <dl class="control-list">
      {rowsFor(machine)
        .filter(([name]) => name in keys)
        .map(([name, label]) => (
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
