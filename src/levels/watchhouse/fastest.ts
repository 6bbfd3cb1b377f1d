import type { Route, Step } from '../../document/route';
import type { Triple } from '../../math/vector';
import { STOREY } from './plan';
import { on } from './route';

// It never slows time. It shoots on the run, outruns the sweeping cameras, jumps from each crate where it falls, and
// stands on two fans' pads at once. The aim trails a runner, so each point that it aims at is a little off its target.

/** The gunner's top speed, in m/s. */
const SPEED = 4.2;

/** An x and z to run through. On the way it can aim at a point above the same floor, and start by jumping or firing. */
type Stride = readonly [x: number, z: number, aim?: Triple, press?: 'fire'] | readonly [x: number, z: number, 'jump'];

function run(floor: number, ...strides: readonly Stride[]): Step[] {
  return strides.map(([x, z, aim, press]): Step => {
    const step = { do: 'go', to: on(floor, x, z), speed: SPEED, within: 0.15 } as const;
    if (aim === 'jump') return { ...step, hold: [aim] };
    return {
      ...step,
      ...(aim && { facing: [aim[0], floor * STOREY + aim[1], aim[2]] }),
      ...(press && { hold: [press] }),
    };
  });
}

/** Aims on the way to a point, and fires as it passes there toward the next. */
function shot(aim: Triple, [x, z]: readonly number[], [nextX, nextZ]: readonly number[]): Stride[] {
  return [
    [x, z, aim],
    [nextX, nextZ, aim, 'fire'],
  ];
}

function pause(seconds: number): Step {
  return { do: 'wait', seconds };
}

function northStairs(floor: number): Step[] {
  return [...run(floor, [-4.2, 54.2], [-3.5, 58.5], [-2.8, 58.8]), ...run(floor + 1, [4.5, 58.7], [4.9, 54])];
}

export const fastest: Route = [
  { from: 'reception', steps: run(0, ...shot([3.6, 1.6, 14.2], [1.7, 10], [2.8, 12.8]), [3, 15]) },
  {
    from: 'hall',
    steps: [
      ...run(0, [3.7, 19.6], [3.7, 20.6]),
      pause(0.3),
      ...run(0, [3.6, 21.5], [2.9, 28.1], [0.7, 30.5], [-3.2, 35, [6, 2.6, 37.4]]),
    ],
  },
  {
    from: 'boilers',
    steps: [
      ...run(0, ...shot([6, 2.6, 37.7], [-3.1, 36.4], [0, 38.9]), [3.4, 41.6], [3.8, 43.2]),
      ...run(0, ...shot([-5.8, 2.6, 49.7], [2.2, 45.6], [0, 48.4])),
      ...northStairs(0),
    ],
  },
  {
    from: 'stores',
    steps: [
      ...run(
        1,
        ...shot([0, 3.6, 44.5], [3.2, 51.6], [2.6, 50.6]),
        [0.6, 45.2],
        [-0.3, 43, 'jump'],
        [-0.6, 41.8],
        [-1.2, 38.4, 'jump'],
        [-3.2, 36],
        [-3.2, 34],
      ),
    ],
  },
  {
    from: 'control',
    steps: run(
      1,
      [-3, 33.4],
      [-2.2, 30.8, 'jump'],
      ...shot([1.9, 3.6, 21.8], [-0.4, 26], [0.9, 21]),
      [0.8, 15],
      [0.9, 13.8],
    ),
  },
  {
    from: 'range',
    steps: [
      ...run(
        1,
        ...shot([-5.7, 1.9, 0.5], [1.5, 12.4], [1.6, 12.15]),
        ...shot([0.6, 3.7, 0.2], [2, 11.2], [2.1, 10.95]),
        ...shot([7.2, 2.3, 3.2], [2.55, 9.9], [3.1, 8.4]),
      ),
      ...run(1, [4.2, -0.2], [3.5, -4.5], [2.8, -4.8]),
      ...run(2, [-4.5, -4.7], [-4.8, 0.1]),
    ],
  },
  {
    from: 'archive',
    steps: run(
      2,
      [0.8, 2.75],
      [1.1, 4.4],
      [5.1, 6.3],
      [5.2, 7.9],
      [0.9, 9.4],
      [0.1, 9.7],
      [-0.2, 11.5, 'jump'],
      ...shot([6.9, 2.2, 12.6], [-1.4, 12.4], [-2.4, 13.2]),
      [-3.2, 14],
      [-3.1, 15.2],
    ),
  },
  {
    from: 'offices',
    steps: run(
      2,
      ...shot([4.6, 1.6, 22], [2, 18.2], [3.9, 19.4]),
      ...shot([2.9, 2.6, 34], [4.1, 22.4], [4.1, 28]),
      [4.3, 35.8],
    ),
  },
  {
    from: 'loft',
    steps: [
      ...run(2, ...shot([0, 3.6, 41.4], [3.3, 37], [3.1, 37.2]), ...shot([-6, 2.1, 43.9], [1.6, 38.4], [0, 40])),
      ...run(2, [-0.6, 40.6], [-0.8, 42.6, 'jump'], [-0.8, 43.2], [-0.8, 43.6, 'jump']),
      ...run(
        2,
        ...shot([6.8, 3.2, 50.5], [-0.6, 46.5], [-0.6, 46.7]),
        ...shot([-2.3, 3.3, 53.8], [-0.6, 47.8], [-0.6, 48]),
        ...shot([-6.8, 3.2, 49.9], [-0.7, 49.2], [-0.8, 51.1]),
      ),
      ...northStairs(2),
    ],
  },
  {
    from: 'roof',
    steps: [
      ...run(3, [-0.9, 47.9], [-1.38, 47.95]),
      pause(0.6),
      ...run(3, [-1.2, 48.4]),
      pause(1.15),
      ...run(3, [-3.1, 49.63]),
      pause(0.42),
      ...run(3, [-2.1, 48.6], [-1.2, 47.6], [2.9, 44], [5.1, 37.3], [5, 36.3], [1.4, 28]),
    ],
  },
];
