import type { Session } from '../../src/app/session/session';
import type { Clearance } from '../../src/camera/collision';
import { OrbitRig } from '../../src/camera/orbit';
import { fitLens, type Lens, type Viewpoint } from '../../src/camera/viewpoint';
import { actionBit } from '../../src/components/core/actions';
import { solidOf } from '../../src/components/core/solid';
import { direction } from '../../src/math/heading';
import { Random } from '../../src/math/random';
import { distanceTo } from '../../src/math/solid';
import { addScaled, cross, distance, toTriple, vector, ZERO, type Vector } from '../../src/math/vector';
import { near } from '../support/near';
import { startSession } from '../support/session';
import { actionBits } from '../support/stock';
import { crate, cube, FLOOR } from '../support/trial';
import works from '../../src/levels/works';

const LENS: Lens = { fov: 58, aspect: 21 / 9, near: 0.1, far: 600 };
const LEVEL_VIEW = { yaw: 0, pitch: 0 };
const OPEN: Clearance = (_origin, _direction, far) => far;

function nearCorners({ position, yaw, pitch }: Viewpoint, lens: Lens): Vector[] {
  const [ahead, right] = [direction(yaw, pitch), direction(yaw - 90)];
  const top = lens.near * Math.tan((lens.fov * Math.PI) / 360);
  const centre = addScaled(position, ahead, lens.near);
  return [-top, top].flatMap((x) =>
    [-top, top].map((y) => addScaled(addScaled(centre, right, x * lens.aspect), cross(right, ahead), y)),
  );
}

/** Walks, hops, orbits and zooms at random, and lists the first walls that the near plane entered. */
function wander(session: Session, lens: Lens, seed: number, ticks: number): string[] {
  const { game, director } = session;
  const { world } = game;
  const random = new Random(seed);
  const entered: string[] = [];
  let intent = game.idle();
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 45 === 0) {
      const held = actionBit('jump') * random.below(2) + actionBits(['magnet']) * random.below(2);
      intent = { ...intent, forward: 1, yaw: random.between(-180, 180), held };
    }
    session.step(intent);
    director.rig.zoom(random.between(-2, 2));
    const view = { yaw: random.between(-180, 180), pitch: random.between(-80, 60) };
    const shot = director.shoot(view, lens, random.between(0, 1), tick % 2 ? 1.5 : 0);
    const corners = nearCorners(shot.viewpoint, shot.lens);
    for (const corner of corners) {
      for (const id of world.solids.within(corner, corner)) {
        if (world.has(id, 'body') || distanceTo(solidOf(world.columns, id), corner) > 0) continue;
        entered.push(`${world.targetOf(id)} at ${toTriple(corner).join()}`);
      }
    }
  }
  return entered.slice(0, 5);
}

test.each([0, 1, 2, 3])('the near plane stays out of walls in The Works, from checkpoint %d', (index) => {
  const session = startSession(works);
  session.game.chooseCheckpoint(index);
  session.restart();
  expect(wander(session, LENS, index, 360)).toEqual([]);
});

test.each([LENS, { ...LENS, fov: 100, near: 0.3 }])('and in a low, sharp corner at fov $fov, near $near', (lens) => {
  const session = startSession([
    FLOOR,
    { prefab: 'block', position: [0, 2.1, 0], size: [20, 1, 20] },
    ...[0, 120, 240].map((yaw) => {
      const { x, z } = direction(yaw);
      return { prefab: 'block', position: [1.6 * x, 1, 1.6 * z], size: [20, 4, 1], yaw } as const;
    }),
    cube(),
  ]);
  expect(wander(session, fitLens(lens), 1, 500)).toEqual([]);
});

test('a crate does not pull the camera in', () => {
  const [bare, crated] = [[], [crate(10, [0, 1.5, -2])]].map((extra) =>
    startSession([FLOOR, cube(), ...extra]).director.shoot(LEVEL_VIEW, LENS, 0),
  );
  expect(crated).toEqual(bare);
});

test('a sudden wall pulls it in at once, and it eases out at the same pace at any frame rate', () => {
  const [slow, ...faster] = [30, 60, 144, 240].map((rate) => {
    const rig = new OrbitRig();
    const wall: Clearance = (_origin, along, far) => (along.z < -0.5 ? Math.min(1, far) : far);
    let { position } = rig.update(ZERO, LEVEL_VIEW, LENS, OPEN, 0).viewpoint;
    const usual = position.z;
    expect(rig.update(ZERO, LEVEL_VIEW, LENS, wall, 0).viewpoint.position.z).toBeGreaterThan(-1);
    for (let i = 0; i < rate / 2; i++)
      ({ position } = rig.update(vector(0, 0.8, 0), LEVEL_VIEW, LENS, OPEN, 1 / rate).viewpoint);
    expect(position.z).toBeGreaterThan(usual + 0.3);
    expect(position.z).toBeLessThan(-3);
    return position;
  });
  for (const position of faster) expect(position).toEqual(near(toTriple(slow), 5));
});

test('zoom has limits', () => {
  const rig = new OrbitRig();
  const [nearest, farthest] = [-1000, 1000].map((notches) => {
    rig.zoom(notches);
    rig.cut();
    return distance(rig.update(ZERO, LEVEL_VIEW, LENS, OPEN, 0).viewpoint.position, ZERO);
  });
  expect([nearest, farthest].map(Math.round)).toEqual([3, 12]);
});
