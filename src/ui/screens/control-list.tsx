import { Fragment, type VNode } from 'preact';
import type { Machine } from '../hud/state';
import type { KeyCaps } from '../state';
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
    ...(OWN[machine] ?? []),
    ['quick-save', 'Quick save'],
    ['quick-load', 'Quick load'],
    ['restart', 'Restart'],
    ['pause', 'Pause'],
    ['debug', 'Debug panel'],
  ];
}

interface ListProps {
  keys: KeyCaps;
  machine: Machine;
  /** The control that is switched on and off rather than held. */
  toggled?: string;
}

export function ControlList({ keys, machine, toggled }: ListProps): VNode {
  // Only the wheel changes gear as well as zooming.
  const isShown = (name: string): boolean =>
    name in keys && (name !== 'zoom' || machine !== 'drone' || keys.zoom?.[0][0] === 'Wheel');
  return (
    <dl class="control-list">
      {rowsFor(machine)
        // A control that is only reached through the pause menu needs no row.
        .filter(([name, label]) => isShown(name) && !(name.startsWith('quick') && keys[name]?.[0].includes(label)))
        .map(([name, label]) => (
          <div key={name}>
            <dt>{name === toggled ? `${label.replace(' (hold)', '')} (on, off)` : label}</dt>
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
