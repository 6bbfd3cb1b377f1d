import type { Triple } from '../../math/vector';
import type { Leg, Route, Step } from '../../document/route';
import { DOORS, SAFE } from './control';
import { CONTROLS, padOf, SCREEN, type Fan } from './fan-room';
import { DOCK, STOREY } from './plan';

/** Where the player's centre is when it stands `above` a floor. */
export function on(floor: number, x: number, z: number, above = 0): Triple {
  return [x, floor * STOREY + above + 0.9, z];
}

/** Through points on the way somewhere, without stopping at them. */
function walk(...points: readonly Triple[]): Step[] {
  return points.map((to) => ({ do: 'go', to, within: 0.9 }));
}

function stop(to: Triple): Step {
  return { do: 'go', to, within: 0.3 };
}

/** Waits until the cameras face away, and then runs to the next cover. */
function dash(to: Triple): Step[] {
  return [{ do: 'wait', clear: to }, stop(to)];
}

function northStairs(floor: number): Step[] {
  return walk(on(floor, -5, 56.4), on(floor, -4, 60), on(floor + 1, 5.9, 59.6), on(floor + 1, 5.6, 52.4));
}

function unlock(lock: string): Step {
  return { do: 'volley', targets: [1, 2, 3].map((number) => `${lock} ${number}`), until: lock, slow: true };
}

/** Stands on a fan's pad for a time and steps back off it, watching the screen. */
export function blow(fan: Fan, seconds: number): Step[] {
  const facing: Triple = [SCREEN[0], 3 * STOREY + SCREEN[1], SCREEN[2]];
  return [
    { do: 'go', to: on(3, ...padOf(fan)), within: 0.6, facing },
    { do: 'look', at: facing, seconds },
    { do: 'go', to: on(3, ...CONTROLS), within: 0.3, facing },
    { do: 'look', at: facing, seconds: 0.4 },
  ];
}

export const route: Route = [
  {
    from: 'reception',
    steps: [
      stop(on(0, 0, 8)),
      { do: 'look', at: [-0.4, 2.8, 14], seconds: 1 },
      stop(on(0, 3.2, 9.4)),
      { do: 'shoot', target: 'hatch' },
      ...walk(on(0, 4.2, 13), on(0, 4.2, 16.4)),
    ],
  },
  {
    from: 'hall',
    steps: [
      stop(on(0, 4.1, 16.5)),
      ...dash(on(0, 3.9, 20.6)),
      ...dash(on(0, 3.3, 28.7)),
      ...dash(on(0, -3.6, 28.5)),
      { do: 'wait', clear: on(0, -4.1, 35) },
      ...walk(on(0, -4.1, 37.6)),
    ],
  },
  {
    from: 'boilers',
    steps: [
      stop(on(0, -3.8, 38.3)),
      { do: 'shoot', target: 'boiler east', at: [6, 2.6, 38.3] },
      ...walk(on(0, 4.6, 39.6)),
      stop(on(0, 5.2, 47.2)),
      { do: 'shoot', target: 'boiler west', at: [-6.45, 2.6, 50.2] },
      ...walk(on(0, -4.6, 52.8)),
      ...northStairs(0),
    ],
  },
  {
    from: 'stores',
    steps: [
      stop(on(1, 0.2, 50)),
      { do: 'shoot', target: 'stores crate' },
      { do: 'push', to: [0, STOREY + 0.5, 39.2] },
      { do: 'mount' },
      { do: 'hop', to: on(1, 0, 37.8, DOCK) },
      ...walk(on(1, -4, 37, DOCK), on(1, -4, 33.4, DOCK)),
    ],
  },
  ...DOORS.map((x, i): Leg => ({
    from: 'control',
    unless: `!${SAFE[i]}`,
    steps: [
      ...walk(on(1, 1.4, 33.6)),
      stop(on(1, 2, 28.4)),
      { do: 'look', at: [6.6, STOREY + 3.4, 27.6] },
      { do: 'look', at: [6.6, STOREY + 2.1, 26.2], seconds: 1 },
      { do: 'shoot', target: `door ${i + 1}` },
      ...walk(on(1, x, 22), on(1, x, 18.4), on(1, 0, 15.6), on(1, 0, 12.4)),
    ],
  })),
  {
    from: 'range',
    steps: [
      stop(on(1, -0.6, 9.8)),
      unlock('range lock'),
      ...walk(on(1, 4.4, 8.6), on(1, 5, 1), on(1, 5, -2.4), on(1, 4, -6), on(2, -5.9, -5.6), on(2, -5.6, 1.6)),
    ],
  },
  {
    from: 'archive',
    steps: [
      { do: 'press', action: 'flashlight' },
      ...walk(on(2, 1.8, 1.8), on(2, 1.8, 5.6), on(2, 6, 5.4), on(2, 5.8, 9)),
      stop(on(2, -0.6, 9.3)),
      { do: 'look', at: [-0.6, 2 * STOREY + 0.9, 12], seconds: 0.2 },
      { do: 'hop', to: on(2, -0.6, 11.7) },
      stop(on(2, -0.6, 12.6)),
      { do: 'shoot', target: 'archive lock' },
      ...walk(on(2, -4, 13)),
      { do: 'press', action: 'flashlight' },
      ...walk(on(2, -4, 16.6)),
    ],
  },
  {
    from: 'offices',
    steps: [
      stop(on(2, 2, 19.2)),
      { do: 'shoot', target: 'pane 3' },
      { do: 'shoot', target: 'office north', at: [2.8, 2 * STOREY + 2.6, 34] },
      ...dash(on(2, 2.4, 28)),
      { do: 'wait', clear: on(2, 4.2, 33.4) },
      ...walk(on(2, 4.4, 33.8), on(2, 5, 37.6)),
    ],
  },
  {
    from: 'loft',
    steps: [
      stop(on(2, 4.9, 39.6)),
      { do: 'shoot', target: 'loft west', at: [-6.45, 2 * STOREY + 2.1, 44] },
      stop(on(2, 0.2, 37.8)),
      { do: 'shoot', target: 'loft crate' },
      { do: 'push', to: [0, 2 * STOREY + 0.5, 45.4] },
      { do: 'mount' },
      { do: 'hop', to: on(2, 0, 46.8, DOCK) },
      stop(on(2, 1.8, 47.2, DOCK)),
      unlock('roof lock'),
      stop(on(2, 0, 47.6, DOCK)),
      ...walk(on(2, 0, 52.6), on(2, -5, 53)),
      ...northStairs(2),
    ],
  },
  {
    from: 'roof',
    steps: [
      stop(on(3, -1, 50.1)),
      stop(on(3, ...CONTROLS)),
      ...blow('up', 1.4),
      ...blow('right', 4),
      ...blow('down', 2.8),
      ...blow('left', 1.1),
      ...blow('up', 1.4),
      ...walk(on(3, -0.4, 46.9), on(3, 3.6, 44.6)),
      ...walk(on(3, 5.8, 39), on(3, 5.8, 35.6)),
      stop(on(3, 1.4, 28.6)),
    ],
  },
];
