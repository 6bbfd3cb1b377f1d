import type { Script } from '../../src/formats/script';
import type { Level } from '../../src/document/level';
import type { Placement } from '../../src/world/prefab';
import { block, crate, FLOOR, FORWARD, gunner, levelOf } from './trial';

const FIXTURES: Placement[] = [
  FLOOR,
  block([0, 2, 10.5], [8, 4, 1], {
    name: 'wall',
    faces: { back: { fit: 'stretch', color: undefined, camera: 'eye' } },
  }),
  { prefab: 'glass', position: [0, 1, 3] },
  { prefab: 'pipe', position: [5, 1.6, 0], size: [0.5, 0.5, 6] },
  { prefab: 'target', position: [0, 1.6, -6], latch: { sets: 'open', seconds: 2 } },
  { prefab: 'door', position: [8, 1.5, 8], door: { when: 'open' } },
  { prefab: 'lift', position: [0, 0, 6], lift: { travel: [0, 1, 0], period: 3 } },
  { prefab: 'camera', name: 'eye', position: [0, 4, 9], yaw: 180, watcher: { sweep: 30, patience: 20 } },
  { prefab: 'checkpoint', position: [0, 0.9, 3] },
  gunner(),
];

/** One of everything that a gunner can change, but no rigid body. */
export const STILL_RANGE: Level = levelOf(FIXTURES, { name: 'Still range', steam: { jets: 2 } });

export const BUSY_RANGE: Level = levelOf(
  [
    ...FIXTURES,
    { ...crate(5, [-4, 1, 0]), size: [1, 2, 1] },
    { prefab: 'dispenser', position: [-4, 4, -5], dispenser: { period: 0.5, scatter: 2 } },
  ],
  { name: 'Busy range', steam: { jets: 2 } },
);

/** Shoots the glass, the wall, the pipe three times, the target and the crate, then runs off in bullet time. */
export const TOUR: Script = [
  ...[0, 0, 90, 80, 100, 180, -90].flatMap((yaw): Script => [
    { ticks: 7, yaw },
    { ticks: 5, hold: ['fire'] },
  ]),
  { ticks: 30, yaw: 0, move: FORWARD, hold: ['slow', 'flashlight'] },
  { ticks: 50, move: FORWARD },
  { ticks: 16, move: FORWARD, hold: ['jump', 'slow', 'fire'] },
  { ticks: 60 },
];
