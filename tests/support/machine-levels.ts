// The smallest levels that need a swap, and an echo.
import type { Level } from '../../src/document/level';
import type { Placement } from '../../src/world/prefab';

/** A walled yard, with a door to the goal that is open while all of `when` holds. */
function yard(when: string[]): Placement[] {
  return [
    { prefab: 'block', position: [0, -0.5, 0], size: [18, 1, 30] },
    ...[-5.25, 5.25].map((x): Placement => ({ prefab: 'block', position: [x, 1.5, 8], size: [7.5, 3, 0.6] })),
    { prefab: 'door', position: [0, 1.5, 8], door: { when, travel: [0, -3.1, 0], duration: 0.4 } },
    { prefab: 'goal', position: [0, 1, 12] },
  ];
}

function plate(sets: string, x: number, z: number): Placement {
  return { prefab: 'plate', position: [x, 0.05, z], plate: { sets } };
}

/** Two plates, and so two machines to leave on them. The offcut goes through by itself. */
export const SWAP_LEVEL: Level = {
  format: 1,
  name: 'Left behind',
  hopOut: { prefab: 'cube' },
  entities: [
    ...yard(['left', 'right']),
    plate('left', 5, 2),
    plate('right', -5, 2),
    { prefab: 'walker', name: 'walker', position: [0, 0.9, -8] },
    { prefab: 'gunner', name: 'gunner', position: [4, 0.9, 4.5], yaw: 180, player: { parked: true } },
    { prefab: 'drone', name: 'drone', position: [-2, 0.3, -4], player: { parked: true } },
  ],
  route: [
    {
      steps: [
        { do: 'swap', into: 'drone' },
        { do: 'go', to: [5, 0.3, 2], within: 0.3 },
        { do: 'press', action: 'down' },
        { do: 'swap', into: 'gunner' },
        { do: 'go', to: [-5, 0.9, 2] },
        { do: 'swap' },
        { do: 'go', to: [0, 0.5, 6] },
        { do: 'go', to: [0, 0.5, 12] },
      ],
    },
  ],
};

/** Two plates, and one walker. */
export const ECHO_LEVEL: Level = {
  format: 1,
  name: 'Three of us',
  echoes: 3,
  entities: [
    ...yard(['left', 'right']),
    plate('left', 5, 2),
    plate('right', -5, 2),
    { prefab: 'walker', name: 'player', position: [0, 0.9, -4] },
  ],
  route: [
    {
      steps: [
        { do: 'go', to: [5, 0.9, 2] },
        { do: 'echo' },
        { do: 'go', to: [-5, 0.9, 2] },
        { do: 'echo' },
        { do: 'go', to: [0, 0.9, 6] },
        { do: 'wait', until: ['left', 'right'] },
        { do: 'go', to: [0, 0.9, 12] },
      ],
    },
  ],
};
