import type { Route, Step } from '../../document/route';
import { dash, toward } from '../kit/dashes';

/** Pushes the bottom carton out of the stack, and boosts off the lift while it is still rising. */
const sawmill: Step[] = [
  toward([4, 0.5, 11], 0.3, 'jump'),
  dash([4.35, 0.5, 11.4]),
  dash([4.86, 0.5, 17.81]),
  { do: 'push', to: [6.5, 0.5, 18.25], within: 1.3 },
  { do: 'mount' },
  { do: 'wait', target: 'lift', near: [6.5, -1.3, 22.5], within: 0.76 },
  { do: 'hop', to: [6, 2.2, 22] },
  { do: 'wait', target: 'lift', near: [6.5, 2.55, 22.5], within: 2.8 },
  toward([6, 6, 28], 0.33),
  toward([6, 6, 28], 0.4, 'jump'),
];

const hall: Step[] = [dash([5.06, 6, 31.2]), dash([3.5, 1, 37.92]), dash([3.5, 1, 56])];

/** Waits behind where the 10 kg crate lands, and leaps from the tank straight to the end wall. */
const packing: Step[] = [
  dash([3.2, 1, 62.89]),
  dash([0.3, 0.5, 71.2]),
  dash([-1.3, 0.5, 71.77], 0.3),
  { do: 'wait', seconds: 0.71 },
  { do: 'dash', to: [-2.89, 0.5, 63], until: 'weighed' },
  toward([-2.89, 0.5, 63], 0.08),
  dash([-3.48, 0.5, 64.25]),
  { do: 'leap', to: [-7, 3, 63.72] },
  { do: 'climb', to: [-7, 7.5, 63.31], within: 1.04 },
  toward([-8.5, 8, 55], 0.43),
  { do: 'leap', to: [-8.5, 8, 55] },
  { do: 'climb', to: [-8.3, 8.5, 55.7], within: 0.6 },
];

/** Leaps from the balcony to the gate, and is flung from the top of the weight onto the wheel. */
const highRoad: Step[] = [
  dash([-9.4, 8.5, 50.98], 0.15),
  toward([-9.5, 8, 44], 1.5, 'jump', 'magnet'),
  { do: 'climb', to: [-9.5, 8.5, 44.6], within: 0.6 },
  dash([-9.4, 8.5, 38.66]),
  dash([-6.79, 8.5, 37.81]),
  toward([0, 9, 37.32], 1.54, 'jump'),
  toward([0, 9, 37.32], 0.36),
  { do: 'leap', to: [1.4, 9.5, 38] },
  { do: 'climb', to: [1, 9.5, 38.3], within: 0.8 },
  { do: 'go', to: [1.4, 9.5, 38.2] },
  { do: 'wait', target: 'weight', near: [1.4, 10.2, 41], within: 0.72 },
  { do: 'leap', to: [1.4, 10.2, 43] },
  toward([1.4, 12, 60], 2.3, 'magnet'),
  toward([0.13, 7, 54], 0.4, 'jump'),
  dash([0.13, 7, 53.55]),
  { do: 'leap', to: [1.97, 9, 56] },
  { do: 'climb', to: [0.25, 12.64, 54.2], within: 0.7 },
  { do: 'climb', to: [4.64, 13.55, 54.2] },
  toward([14, 11, 52.6], 0.3, 'jump'),
  dash([13, 11.5, 52.8]),
];

/** Clips the parcel onto the very end of the belt. */
const dispatch: Step[] = [
  dash([13.9, 11.5, 52.03], 0.3),
  dash([16.87, 11.5, 51.98], 0.3),
  dash([18.53, 11.5, 52.9], 0.3),
  dash([17.85, 11.5, 50.78], 0.3),
  dash([17.82, 11.5, 53.46]),
  { do: 'leap', to: [19, 13, 56] },
  { do: 'wait', near: [33, 20.4, 55], within: 6.34, hold: ['magnet'] },
  dash([33, 18, 56], 0.01),
];

/** The fastest run known, on seed 1. */
export const fastest: Route = [{ steps: [...sawmill, ...hall, ...packing, ...highRoad, ...dispatch] }];
