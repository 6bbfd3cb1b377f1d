import { axesOf, fitLens } from '../../src/camera/viewpoint';
import { solidOf } from '../../src/components/core/solid';
import { STOCK_RULES } from '../support/stock';
import { direction } from '../../src/math/heading';
import { Random } from '../../src/math/random';
import { distanceTo } from '../../src/math/solid';
import { addScaled, toTriple } from '../../src/math/vector';
import { startSession } from '../support/session';
import { block, FLOOR } from '../support/trial';

/** The widest view that the settings allow, on the widest of monitors. */
const LENS = fitLens({ fov: 110, aspect: 32 / 9, near: 0.1, far: 600 });
/** Three walls, so each corner is of 60 degrees. */
const WALLS = [0, 120, 240].map((yaw) => {
  const { x, z } = direction(yaw);
  return block([4 * x, 2, 4 * z], [30, 6, 1], { yaw });
});

test.each(STOCK_RULES.machines.map(({ name }) => name))(
  'driven into a sharp corner, the %s keeps all of its near plane out of the walls',
  (prefab) => {
    const roof = block([0, 4, 0], [30, 1, 30]);
    const session = startSession([FLOOR, roof, ...WALLS, { prefab, name: 'player', position: [0, 1.5, 0] }]);
    const { game, director } = session;
    const { world } = game;
    const random = new Random(1);
    const entered: string[] = [];
    for (let tick = 0; tick < 300; tick++) {
      session.step({ ...game.idle(), forward: 1, yaw: 60, pitch: tick < 150 ? 25 : -25 });
      const view = { yaw: random.between(-180, 180), pitch: random.between(-80, 60) };
      const { viewpoint, lens } = director.shoot(view, LENS, random.between(0, 0.2));
      const [right, up, ahead] = axesOf(viewpoint);
      const top = lens.near * Math.tan((lens.fov * Math.PI) / 360);
      const centre = addScaled(viewpoint.position, ahead, lens.near);
      for (const x of [-top, top]) {
        for (const y of [-top, top]) {
          const corner = addScaled(addScaled(centre, right, x * lens.aspect), up, y);
          const holds = (id: number): boolean =>
            !world.has(id, 'player') && distanceTo(solidOf(world.columns, id), corner) === 0;
          if (world.solids.within(corner, corner).some(holds)) entered.push(`${tick}: ${toTriple(corner).join()}`);
        }
      }
    }
    const { x, z } = session.poses.position(game.player!);
    expect(Math.hypot(x, z)).toBeGreaterThan(2);
    expect(entered.slice(0, 3)).toEqual([]);
  },
);
