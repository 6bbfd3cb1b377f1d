import { createWorld } from 'offcut';
import game from '../src/game';
import { hopping } from '../src/marble';

/** The upward speed of a marble that has `jump` pressed this long after it left the ground. */
function hopAfter(seconds: number): number {
  const zero = () => ({ x: [0], y: [0], z: [0] });
  const columns = { marble: { speed: [9], hop: [7], footing: [0], wish: [0] }, position: zero(), velocity: zero() };
  const ground = { id: 1, point: { x: 0, y: -0.5, z: 0 }, normal: { x: 0, y: 1, z: 0 }, distance: 0.5 };
  hopping([0], columns, 1 / 60, { raycast: () => ground, pressed: () => false, emit: jest.fn() });
  hopping([0], columns, seconds, { raycast: () => undefined, pressed: () => true, emit: jest.fn() });
  return columns.velocity.y[0];
}

test('a hop counts just past an edge, and no later', () => {
  expect(hopAfter(0.1)).toBe(7);
  expect(hopAfter(0.2)).toBe(0);
});

/** Two seconds at full push on a bare floor, and then one with these actions held. */
async function runUpThen(hold: string[]) {
  const entities = [
    { prefab: 'deck', position: [0, -0.3, 0], size: [10, 0.6, 100] },
    { prefab: 'marble', name: 'player', position: [0, 0.5, 0] },
  ] as const;
  const world = await createWorld({ format: 1, name: 'Floor', entities }, { mechanics: game.mechanics });
  world.run([
    { ticks: 120, move: [0, 1] },
    { ticks: 60, hold },
  ]);
  const { id } = world.entity('player');
  const { velocity, spin } = world.state.columns;
  const speeds = { centre: velocity.z[id], rim: (spin.x[id] * Math.PI) / 360 };
  world.dispose();
  return speeds;
}

test('a marble that is let go rolls on, without slipping', async () => {
  const { centre, rim } = await runUpThen([]);

  expect(centre).toBeGreaterThan(6);
  expect(rim).toBeCloseTo(centre, 0);
});

test('the brake stops it within a second', async () => {
  expect((await runUpThen(['brake'])).centre).toBeLessThan(0.1);
});
