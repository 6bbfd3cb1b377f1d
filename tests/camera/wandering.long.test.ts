import type { Session } from '../../src/app/session/session';
import { axesOf, fitLens, type Lens, type Viewpoint } from '../../src/camera/viewpoint';
import { solidOf } from '../../src/components/core/solid';
import { Random } from '../../src/math/random';
import { distanceTo } from '../../src/math/solid';
import { addScaled, distance, normalize, subtract, toTriple, UP, type Vector } from '../../src/math/vector';
import { Meddler } from '../support/meddler';
import { startSession } from '../support/session';
import { LEVEL_IDS, loadBuiltIn } from '../support/stock';
import { block, FLOOR } from '../support/trial';
import { npc, walker } from '../support/yard';

const LENS = fitLens({ fov: 58, aspect: 21 / 9, near: 0.1, far: 600 });

function eyeAndCorners(viewpoint: Viewpoint, { near, fov, aspect }: Lens): Vector[] {
  const [right, up, ahead] = axesOf(viewpoint);
  const top = near * Math.tan((fov * Math.PI) / 360);
  const centre = addScaled(viewpoint.position, ahead, near);
  const corners = [-top, top].flatMap((x) =>
    [-top, top].map((y) => addScaled(addScaled(centre, right, x * aspect), up, y)),
  );
  return [viewpoint.position, ...corners];
}

/** What a point is inside. A mesh has no inside, so the point is in one if its surface parts the point from the eye. */
function holding({ game: { world } }: Session, point: Vector, eye: Vector): number[] {
  const isMesh = (id: number): boolean => world.solids.meshOf(id) !== undefined;
  const parting = world.solids.cast(eye, normalize(subtract(point, eye)), distance(eye, point), 0, isMesh);
  const inside = world.solids
    .within(point, point)
    .filter((id) => !isMesh(id) && distanceTo(solidOf(world.columns, id), point) === 0);
  return [...inside, ...(parting ? [parting.id] : [])].filter(
    (id) => !world.has(id, 'player') && !world.has(id, 'body'),
  );
}

/** Under the terrain, or with the surface of any other mesh between the player and the eye. */
function isBuried({ game: { world, player }, poses }: Session, eye: Vector): boolean {
  const centre = poses.position(player!);
  const isBuilt = (id: number): boolean => world.solids.meshOf(id) !== undefined && !world.has(id, 'terrain');
  return (
    world.solids.cast(eye, UP, 50, 0, (id) => world.has(id, 'terrain')) !== undefined ||
    world.solids.cast(centre, normalize(subtract(eye, centre)), distance(eye, centre), 0, isBuilt) !== undefined
  );
}

/** Moves, orbits and zooms at random, and lists what the camera entered. */
function wander(session: Session, random: Random, ticks: number): string[] {
  const { game, director } = session;
  const entered: string[] = [];
  const meddler = new Meddler(random);
  for (let tick = 0; tick < ticks; tick++) {
    session.step(meddler.next(game));
    director.rig.zoom(random.between(-2, 2));
    const view = { yaw: random.between(-180, 180), pitch: random.between(-80, 60) };
    const { viewpoint, lens } = director.shoot(view, LENS, random.between(0, 0.2));
    const ids = eyeAndCorners(viewpoint, lens).flatMap((point) => holding(session, point, viewpoint.position));
    const names = [
      ...ids.map((id) => game.world.targetOf(id)),
      ...(isBuried(session, viewpoint.position) ? ['a mesh'] : []),
    ];
    entered.push(...names.map((name) => `${name} at ${toTriple(viewpoint.position).join()}`));
  }
  return entered;
}

// Each leg follows the route for a while, which reaches the talks, the ladders and the indoor parts, and then strays.
const WALKS = [
  ['works', 2, 200],
  ['yard', 4, 300],
  ['roundup', 3, 100],
  ['skyline', 3, 150],
] as const;

test.each(WALKS.filter(([id]) => LEVEL_IDS.includes(id)))(
  'the camera and its near plane stay out of everything solid in %s',
  async (id, legs, stride) => {
    const session = startSession((await loadBuiltIn(id))!);
    const { game, autopilot, director } = session;
    const random = new Random(7);
    const entered: string[] = [];
    let talks = 0;
    for (let leg = 0; leg < legs; leg++) {
      for (let tick = 0; tick < stride; tick++) {
        session.step(autopilot.next(game) ?? game.idle());
        if (!director.isOverridden && tick % 10) continue;
        talks += Number(director.isOverridden);
        const { viewpoint, lens } = director.shoot(game.viewOf(), LENS, 1 / 30);
        const ids = eyeAndCorners(viewpoint, lens).flatMap((point) => holding(session, point, viewpoint.position));
        entered.push(...ids.map((each) => game.world.targetOf(each)));
      }
      entered.push(...wander(session, random, 90));
    }
    expect(entered.slice(0, 5)).toEqual([]);
    expect(talks > 0).toBe(id === 'yard');
  },
);

test('and with a walker jammed in a low closet, with a post and a talker', () => {
  const session = startSession([
    FLOOR,
    block([0, 2.6, 0], [9, 1, 9]),
    ...[-1, 1].flatMap((side) => [block([1.7 * side, 1, 0], [1, 4, 9]), block([0, 1, 2.2 * side], [9, 4, 1])]),
    block([0.7, 1, -1], [0.3, 2, 0.3]),
    npc([0, 0.9, 1.2], {}, { yaw: 180 }),
    walker(),
  ]);
  expect(wander(session, new Random(3), 360).slice(0, 5)).toEqual([]);
});
