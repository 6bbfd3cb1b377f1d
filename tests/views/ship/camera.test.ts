import { axesOf } from '../../../src/camera/viewpoint';
import { Random } from '../../../src/math/random';
import { distanceTo } from '../../../src/math/solid';
import { addScaled, vector } from '../../../src/math/vector';
import { Meshes, sheet } from '../../support/meshes';
import { startSession } from '../../support/session';
import { actionBits } from '../../support/stock';

const LENS = { fov: 58, aspect: 21 / 9, near: 0.5, far: 600 };
const AHEAD = { yaw: 0, pitch: 0 };

test('the near plane stays out of the walls of an alley, however the ship is flown', () => {
  const session = startSession([
    { prefab: 'ship', position: [0, 2, 0], hull: null },
    { prefab: 'block', position: [0, -1, 0], size: [30, 2, 400] },
    { prefab: 'block', position: [0, 7, 0], size: [30, 2, 400] },
    { prefab: 'block', position: [6, 3, 0], size: [4, 6, 400] },
    { prefab: 'block', position: [-6, 3, 0], size: [4, 6, 400] },
  ]);
  const { world } = session.game;
  const walls = world.having('collider').filter((id) => !world.has(id, 'ship'));
  const random = new Random(3);
  let [intent, closest] = [session.game.idle(), Infinity];
  for (let tick = 0; tick < 300; tick++) {
    if (tick % 30 === 0) {
      const held = actionBits(['assist']) * random.below(2) + actionBits(['roll-left']) * random.below(2);
      intent = { ...intent, forward: 1, yaw: random.between(-180, 180), pitch: random.between(-85, 85), held };
    }
    session.step(intent);
    const { viewpoint, lens } = session.director.shoot(intent, LENS, 1 / 60);
    const [right, up, ahead] = axesOf(viewpoint);
    const top = lens.near * Math.tan((lens.fov * Math.PI) / 360);
    const centre = addScaled(viewpoint.position, ahead, lens.near);
    for (const x of [-top, top])
      for (const y of [-top, top]) {
        const corner = addScaled(addScaled(centre, right, x * lens.aspect), up, y);
        closest = Math.min(closest, ...walls.map((id) => distanceTo(world.solids.outline(id), corner)));
      }
  }
  expect(closest).toBeGreaterThan(0);
  expect(closest).toBeLessThan(0.2);
});

test('a mesh wall behind the ship keeps the camera on this side of it', () => {
  const meshes = new Meshes();
  const wall = meshes.place(
    sheet(8, (x, y) => vector(x, y, 0)),
    { position: [0, 0, -4] },
  );
  const { director } = startSession([wall, { prefab: 'ship', position: [0, 0, 0] }], meshes);
  const { viewpoint, lens } = director.shoot(AHEAD, LENS, 0);
  expect(viewpoint.position.z).toBeGreaterThan(-4 + lens.near);
  expect(viewpoint.position.z).toBeLessThan(-3);
});
