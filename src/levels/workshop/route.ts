import type { Route, Step } from '../../document/route';
import { dockOf, type DockedMachine } from './docks';

/** By way of the middle of the court, so as to cross no other dock. */
function change(machine: DockedMachine, height = 0.9): Step[] {
  return [
    { do: 'go', to: [0, height, 2.5], within: 1 },
    { do: 'go', to: dockOf(machine, height) },
  ];
}

/** Every machine in turn, and out through the gate by ship. */
export const route: Route = [
  {
    steps: [
      ...change('cube'),
      { do: 'press', action: 'jump' },
      ...change('magnet-cube'),
      ...change('gunner'),
      { do: 'go', to: [0, 0.9, 5] },
      { do: 'go', to: [-2.5, 0.9, 23.5] },
      { do: 'shoot', target: 'target' },
      { do: 'shoot', target: 'glass' },
      { do: 'go', to: [0, 0.9, 14] },
      ...change('walker'),
      ...change('drone'),
      { do: 'go', to: [0, 4, 0], within: 1.5 },
      ...change('ship', 1.4),
      { do: 'look', at: [0, 14, 10], seconds: 0.5 },
      { do: 'fly', to: [0, 11, 10], speed: 9 },
      { do: 'fly', target: 'gate', speed: 12 },
    ],
  },
  {
    from: 'gate',
    steps: [
      { do: 'fly', to: [0, 9, 82], speed: 14 },
      { do: 'fly', target: 'goal', speed: 7 },
    ],
  },
];
