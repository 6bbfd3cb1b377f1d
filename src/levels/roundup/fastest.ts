import type { Route, Step } from '../../document/route';
import type { Triple } from '../../math/vector';

function go(to: Triple, within: number): Step {
  return { do: 'go', to, within };
}

function dash(to: Triple, within: number): Step {
  return { do: 'dash', to, within };
}

function chase(until: string): Step {
  return { do: 'chase', until, hurry: true };
}

/** The quickest run found on seed 1, all in top gear. It depends on where that seed puts each stray. */
export const fastest: Route = [
  {
    from: 'wave 1',
    steps: [
      { do: 'dash', to: [0, 1, 8], seconds: 0.05, hold: ['faster'] },
      { do: 'dash', to: [0, 1, 8], seconds: 0.05 },
      { do: 'go', to: [-2.5, 1, 8], within: 3, hold: ['faster'] },
      chase('paddock'),
    ],
  },
  {
    from: 'tunnels',
    steps: [
      go([-13, 2.5, 3], 2),
      go([-15, 0.7, 4], 1.5),
      chase('tunnels 1'),
      go([-15, 0.7, 21], 2),
      go([-20.6, 0.7, 21], 3),
      chase('tunnels 2'),
      go([-20.6, 0.7, 4], 2),
      go([-24.7, 0.7, 4], 1),
      chase('wave 1'),
    ],
  },
  { from: 'wave 2', steps: [go([-26, 0.8, 4], 1), go([-17, 1.5, 24.5], 2), chase('farmyard')] },
  {
    from: 'stables',
    steps: [
      go([20, 0.5, 45], 1),
      chase('stables 3'),
      go([23.5, 0.4, 45], 1),
      go([20, 0.4, 45], 1),
      go([20, 0.5, 33], 1.5),
      go([24, 0.4, 33], 1),
      chase('stables 1'),
      go([22, 1.2, 33], 1),
      go([20, 0.5, 39], 1.5),
      go([24, 0.4, 39], 1),
      chase('stables'),
    ],
  },
  {
    from: 'hayloft',
    steps: [
      go([19.5, 0.4, 39], 1.5),
      go([9, 11, 34.5], 3),
      go([0, 10.5, 36], 1.5),
      go([0, 8, 34], 2.5),
      go([0, 5.4, 34], 1),
      go([0, 5.4, 37.5], 1),
      chase('hayloft'),
    ],
  },
  {
    from: 'lookouts',
    steps: [
      dash([0, 5.4, 46], 1),
      go([0, 5.4, 50], 1.5),
      go([-22, 14.5, 45], 2),
      chase('lookouts 1'),
      go([-25, 12.3, 37.5], 3.5),
      chase('lookouts 2'),
      chase('lookouts 3'),
      go([16.5, 20.5, 9.5], 3),
      chase('lookouts'),
    ],
  },
  { from: 'gate', steps: [go([12.5, 19.5, 10], 3), go([7.5, 4.5, 7.5], 3), chase('wave 2')] },
  { from: 'wave 3', steps: [go([6, 12, 31], 3), chase('aqueduct')] },
  { from: 'maze', steps: [go([-8.5, 4.5, 61], 3), chase('maze')] },
  {
    from: 'stampede',
    steps: [chase('stampede 4'), chase('stampede 3'), chase('stampede 2'), chase('stampede 1'), chase('wave 3')],
  },
  {
    from: 'wave 4',
    steps: [
      go([-2.5, 6, 79], 3),
      go([-5.5, 5, 96.5], 2),
      { do: 'herd', to: [10.5, 0, 84.5], within: 7, until: 'glasshouse open' },
      chase('glasshouse 1'),
      go([0, 1, 97], 1.5),
      go([0, 1, 100], 1),
      chase('glasshouse 2'),
      chase('won'),
    ],
  },
];
