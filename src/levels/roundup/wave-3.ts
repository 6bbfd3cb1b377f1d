import { around } from '../kit/boxes';
import { AQUEDUCT, MAZE } from './plan';
import { centreOf, type Herd, type WaveStage } from './stage';

// Wave 3: fast strays, then a maze that is searched from above, then one large mixed herd.

function lane(side: number, count: number): Herd {
  const plot = { x: [AQUEDUCT.x[0] + 1, AQUEDUCT.x[1] - 1], z: around(AQUEDUCT.z + side * 1.5, 1.45) } as const;
  return { breed: 'racer', count, plot, floor: AQUEDUCT.y };
}

const aqueduct: WaveStage = {
  name: 'aqueduct',
  title: 'The Aqueduct',
  objective: 'Catch the aqueduct’s 3 racers',
  tip: '{faster} for more speed, {slower} for less.',
  restart: [14, 11, 38],
  view: -10,
  herds: [lane(-1, 1), { ...lane(0, 1), arrow: [14, AQUEDUCT.y + 4, AQUEDUCT.z] }, lane(1, 1)],
  steps: [
    { do: 'press', action: 'faster' },
    { do: 'go', to: [20, AQUEDUCT.y + 2.5, AQUEDUCT.z - 3], within: 3 },
    { do: 'chase', until: 'aqueduct' },
    { do: 'press', action: 'slower' },
  ],
};

const maze: WaveStage = {
  name: 'maze',
  title: 'The Maze',
  objective: 'Find the 5 strays lost in the maze',
  restart: [-2, 7, 58],
  view: -55,
  herds: [{ breed: 'timid', count: 5, plot: MAZE, arrow: centreOf({ x: [-12, -8], z: MAZE.z }, 6) }],
  steps: [
    { do: 'go', to: [-10, 8, 60], within: 3 },
    { do: 'chase', until: 'maze' },
  ],
};

const stampede: WaveStage = {
  name: 'stampede',
  title: 'The Stampede',
  objective: 'Catch 15 more, all over the farm',
  restart: [-2, 4, 62],
  view: 80,
  herds: [
    { breed: 'bolter', count: 8, plot: { x: [1, 29], z: [58, 77] }, arrow: [15, 5, 67] },
    { breed: 'bolter', count: 5, plot: { x: [-20, 20], z: [25, 53] }, arrow: [11, 6, 46] },
    { ...lane(-1, 1), arrow: [0, AQUEDUCT.y + 3, AQUEDUCT.z] },
    lane(1, 1),
  ],
  steps: [
    { do: 'go', to: [-2, 4, 67], within: 2.5 },
    { do: 'chase', until: 'stampede 1' },
    { do: 'press', action: 'faster' },
    { do: 'go', to: [12, AQUEDUCT.y + 2, AQUEDUCT.z + 4], within: 2 },
    { do: 'chase', until: 'stampede 3' },
    { do: 'chase', until: 'stampede 4' },
    { do: 'press', action: 'slower' },
    { do: 'chase', until: 'wave 3' },
  ],
};

export const wave3: WaveStage[] = [aqueduct, maze, stampede];
