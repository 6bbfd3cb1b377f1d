import type { Level } from '../../src/document/level';
import type { Placement } from '../../src/world/prefab';

const chain = Array.from({ length: 6 }, (_, i): Placement => ({
  prefab: 'crate',
  name: `link ${i}`,
  position: [10.5 + i, 8, 10],
  size: [0.8, 0.2, 0.2],
  joint: { type: 'ball', at: [10 + i, 8, 10], ...(i > 0 && { to: `link ${i - 1}` }) },
}));

/** Every kind of joint, balls, a plate, wind and a launcher. The plate starts the wind and the motor. */
export const CONTRAPTIONS: Level = {
  format: 1,
  name: 'Contraptions',
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [80, 1, 80] },
    { prefab: 'walker', name: 'player', position: [2, 2.2, 0] },
    { prefab: 'crate', position: [0, 0.8, 0], size: [6, 0.2, 1.5], joint: { type: 'hinge', axis: [0, 0, 1] } },
    { prefab: 'ball', position: [-2, 6, 0.1], body: { mass: 80 } },
    { prefab: 'ball', position: [-6, 8, 10], joint: { type: 'rope', at: [-10, 8, 11] } },
    { prefab: 'crate', position: [-10, 3, -10], joint: { type: 'slider', axis: [1, 2, 0], stiffness: 200 } },
    { prefab: 'crate', position: [-20, 3, 0], joint: { type: 'fixed', breaks: 50 } },
    { prefab: 'crate', position: [20, 1, 0], size: [4, 0.3, 0.3], joint: { speed: 90, when: 'down' } },
    ...chain,
    { prefab: 'plate', position: [-20, 0.05, 0], plate: { sets: 'down' } },
    { prefab: 'launcher', position: [10, 0.05, -10], launcher: { velocity: [1, 9, 0.5] } },
    { prefab: 'ball', position: [10, 3, -10], collider: { bounce: 0.7 } },
    { prefab: 'wind', position: [10, 4, -10], size: [12, 8, 12], wind: { force: [-6, 0, 3], when: 'down' } },
  ],
};
