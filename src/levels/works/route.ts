import type { Route } from '../../document/route';

export const route: Route = [
  {
    from: 'sawmill',
    steps: [
      { do: 'hop', to: [-1.7, 0.5, 9.3] },
      { do: 'go', to: [3.6, 0.5, 8.6] },
      { do: 'ram', target: 'carton 1' },
      { do: 'push', to: [6.5, 0.5, 19.9], within: 0.8 },
      { do: 'mount' },
      { do: 'wait', target: 'lift', near: [6.5, -1.3, 22.5], within: 0.45 },
      { do: 'hop', to: [6.5, 2.2, 22.4] },
      { do: 'wait', target: 'lift', near: [6.5, 2.55, 22.5], within: 0.4 },
      { do: 'hop', to: [6.5, 6, 26.4] },
    ],
  },
  {
    from: 'hall',
    steps: [
      { do: 'go', to: [4.2, 0.5, 33.2] },
      { do: 'hop', to: [3.5, 0.9, 36.5] },
      { do: 'go', to: [3.5, 0.9, 46] },
      { do: 'wait', until: 'part 3' },
    ],
  },
  {
    from: 'packing',
    steps: [
      { do: 'go', to: [3.5, 0.9, 64], within: 1 },
      { do: 'go', to: [0.8, 0.5, 68] },
      { do: 'push', to: [-1, 0.5, 63.9], lightest: 10, heaviest: 15, within: 0.9 },
      { do: 'go', to: [-3.8, 0.5, 64] },
      { do: 'leap', to: [-7, 3, 64] },
      { do: 'climb', to: [-7.8, 7.5, 64] },
      { do: 'leap', to: [-12, 8, 63.5] },
      { do: 'climb', to: [-10.2, 6.5, 58] },
      { do: 'climb', to: [-9, 6.5, 56.8] },
      { do: 'climb', to: [-9, 8.5, 55.7], within: 0.6 },
      { do: 'go', to: [-8.8, 8.5, 53.5] },
    ],
  },
  {
    from: 'high road',
    steps: [
      { do: 'go', to: [-7.2, 0.5, 48] },
      { do: 'go', to: [-7.2, 0.5, 41] },
      { do: 'climb', to: [-10, 8.5, 41] },
      { do: 'climb', to: [-9.6, 8.5, 38] },
      { do: 'climb', to: [-0.6, 8.5, 38], within: 1 },
      { do: 'climb', to: [1.4, 9.5, 38] },
      { do: 'go', to: [1.4, 9.5, 38.6], within: 0.3 },
      { do: 'wait', target: 'weight', near: [1.4, 9.4, 44.5], within: 1 },
      { do: 'wait', target: 'weight', near: [1.4, 10.2, 41], within: 0.6 },
      { do: 'leap', to: [1.4, 10.2, 43] },
      { do: 'wait', target: 'weight', near: [1.4, 10.2, 48], within: 0.7, hold: ['magnet'] },
      { do: 'go', to: [1.4, 6.9, 49.5] },
    ],
  },
  {
    from: 'wheel house',
    steps: [
      { do: 'go', to: [1, 6.9, 53.4] },
      { do: 'leap', to: [1, 9, 56] },
      { do: 'climb', to: [1, 9.4, 54.2], within: 0.6 },
      { do: 'wait', near: [3.1, 13, 54.2], within: 0.9, hold: ['magnet'] },
      { do: 'climb', to: [7.6, 12.2, 54.2] },
      { do: 'go', to: [9, 11.5, 52.5] },
      { do: 'go', to: [13, 11.5, 52.5] },
    ],
  },
  {
    from: 'dispatch',
    steps: [
      { do: 'push', to: [23, 11.5, 51.6] },
      { do: 'go', to: [23, 11.5, 53.4], within: 0.3 },
      { do: 'go', to: [23, 11.5, 50.3], within: 0.4, speed: 3 },
      { do: 'go', to: [20.8, 11.5, 56] },
      { do: 'leap', to: [18.5, 13, 56] },
      { do: 'wait', target: 'hoist', near: [33, 21.2, 56], within: 0.5, hold: ['magnet'] },
      { do: 'wait', until: 'won' },
    ],
  },
];
