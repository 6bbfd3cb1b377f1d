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
      { do: 'wait', target: 'lift', near: [6.5, 2.55, 22.5], within: 0.1 },
      { do: 'go', to: [6.5, 6, 27] },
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
      { do: 'go', to: [3.5, 0.9, 59.5], within: 1 },
      { do: 'go', to: [0.5, 0.5, 67] },
      { do: 'push', to: [-4.5, 0.5, 64], heaviest: 15 },
      { do: 'mount' },
      { do: 'leap', to: [-7, 4, 64] },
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
      { do: 'go', to: [-7.2, 0.5, 39.5] },
      { do: 'climb', to: [-10, 8.5, 39.5] },
      { do: 'climb', to: [-9.8, 8.5, 44] },
      { do: 'climb', to: [-3, 11.5, 44] },
      { do: 'climb', to: [-3, 12.5, 54.2] },
      { do: 'climb', to: [7.6, 12.5, 54.2] },
      { do: 'go', to: [9, 11.5, 52.5] },
      { do: 'go', to: [20, 11.5, 52.5] },
    ],
  },
];
