import type { Session } from '../../src/app/session/session';
import { isSlight } from '../../src/camera/slight';
import { axesOf, fitLens, halfHeightOf, type Shot, type ViewAngles } from '../../src/camera/viewpoint';
import { getVector, setVector } from '../../src/ecs/field';
import { direction } from '../../src/math/heading';
import { Random } from '../../src/math/random';
import {
  addScaled,
  distance,
  dot,
  normalize,
  subtract,
  toTriple,
  UP,
  vector,
  type Vector,
} from '../../src/math/vector';
import type { Frame } from '../../src/render/frame';
import { opacityOf } from '../../src/render/player-opacity';
import { geometriesOf } from '../soak/stock-models';
import { startSession } from '../support/session';
import { LEVEL_IDS, loadBuiltIn } from '../support/stock';
import { block, cube, FLOOR } from '../support/trial';
import { walker } from '../support/yard';

/** Places tried in each level. Raise it for a thorough sweep. */
const PLACES = Number(process.env.OFFCUT_CAMERA_PLACES ?? 40);
const FADED = 'the player is faded out';
const ASPECTS = [16 / 9, 9 / 19];
const LENS = { fov: 58, aspect: 16 / 9, near: 0.1, far: 600 };
const USUAL_VIEW = { yaw: 0, pitch: -12 };

/** Where a point is in the picture, whose edges are at -1 and 1. */
function project({ viewpoint, lens }: Shot, point: Vector): { x: number; y: number; isInside: boolean } {
  const [right, up, depth] = axesOf(viewpoint).map((axis) => dot(axis, subtract(point, viewpoint.position)));
  const [x, y] = [right / lens.aspect, up].map((side) => side / depth / halfHeightOf(lens));
  return { x, y, isInside: depth > lens.near && Math.max(Math.abs(x), Math.abs(y)) < 0.95 };
}

function faultOf(
  { game: { world, player }, poses, director }: Session,
  view: ViewAngles,
  shot: Shot,
): string | undefined {
  const [centre, size, eye] = [
    poses.position(player!),
    getVector(world.columns.size, player!),
    shot.viewpoint.position,
  ];
  const isWall = (id: number): boolean =>
    id !== player && !isSlight(world, id) && !world.has(id, 'pane') && !world.columns.collider.grille[id];
  const isClear = (point: Vector): boolean =>
    !world.solids.cast(eye, normalize(subtract(point, eye)), distance(eye, point), 0, isWall);
  if (!project(shot, addScaled(centre, direction(view.yaw, view.pitch), 20)).isInside) return 'ahead is out of view';
  // Its centre, its head, and the top of it from the middle to the front.
  const top = addScaled(centre, UP, 0.49 * size.y);
  const head = addScaled(centre, UP, 0.4 * size.y);
  const points = [centre, head, ...[0, 0.25, 0.45].map((by) => addScaled(top, direction(view.yaw), by * size.x))];
  if (!points.some(isClear)) return 'behind a wall';
  if (director.eyesOf !== undefined) return undefined;
  const isFaded = opacityOf({ world, poses, viewpoint: shot.viewpoint } as Frame, player!) < 0.3;
  // With its back to a wall, looking up leaves the camera no place but the player's head.
  if (isFaded) return view.pitch > 0 ? undefined : FADED;
  const shown = points.filter((point) => project(shot, point).isInside);
  if (shown.length === 0) return 'the player is out of view';
  return shown.some(isClear) ? undefined : 'the player is hidden';
}

/** Slides the player from where it is until it meets something, and tries views from there and from half way. */
function sweep(session: Session, random: Random, places: number, faults: string[]): void {
  const { game, director } = session;
  const { world, player } = game;
  const { position, size } = world.columns;
  const start = getVector(position, player!);
  const half = Math.max(size.x[player!], size.z[player!]) / 2;
  session.poses.alpha = 1;
  for (let place = 0; place < places; place++) {
    const heading = random.between(-180, 180);
    const way = direction(
      heading,
      world.has(player!, 'flies') && world.has(player!, 'swept') ? random.between(-40, 40) : 0,
    );
    const spare = size.y[player!] / 2 - half;
    const free = [-0.9 * spare + 0.03, 0.03, spare].map(
      (up) => world.solids.cast(addScaled(start, UP, up), way, 60, half, (id) => id !== player)?.distance ?? 60,
    );
    setVector(position, player!, addScaled(start, way, Math.min(...free) * (place % 3 ? 0.999 : random.next())));
    for (let turn = 0; turn < 8; turn++) {
      const view = { yaw: heading + 45 * turn, pitch: turn % 4 || place % 2 ? random.between(-80, 60) : -12 };
      const lens = fitLens({ ...session.game.world.environment.camera, aspect: ASPECTS[random.below(2)] });
      director.springy = random.below(4) > 0;
      director.rig.zoom(random.between(-2, 2));
      director.cut();
      const fault = faultOf(session, view, director.shoot(view, lens, 0));
      if (fault)
        faults.push(`${fault}: ${JSON.stringify([toTriple(getVector(position, player!)), view, lens.aspect])}`);
    }
  }
  setVector(position, player!, start);
}

// The Watch House is seen through the player's own eyes.
test.each(LEVEL_IDS.filter((id) => id !== 'watchhouse'))(
  'the player and what is ahead are in view all over %s',
  async (id) => {
    const level = (await loadBuiltIn(id))!;
    const session = startSession(level, await geometriesOf(level));
    const [random, faults] = [new Random(5), [] as string[]];
    const checkpoints = session.game.world.having('checkpoint').length;
    for (let index = -1; index < checkpoints; index++) {
      if (index >= 0) {
        session.game.chooseCheckpoint(index);
        session.restart();
      }
      sweep(session, random, PLACES / (checkpoints + 1), faults);
    }
    expect([faults.length, ...faults.slice(0, 5)]).toEqual([0]);
  },
);

const corner = [0, 120, 240].map((yaw) => {
  const { x, z } = direction(yaw);
  return block([3 * x, 4, 3 * z], [30, 8, 1], { yaw });
});

describe.each([
  ['cube', cube(), 1],
  ['walker', walker(), 1.8],
])('the %s', (_, player, height) => {
  const ceiling = block([0, height + 1.1, 0], [30, 1, 30]);

  test.each([
    ['in a sharp corner', corner],
    ['under a low ceiling', [ceiling]],
    ['in both', [ceiling, ...corner]],
    ['behind a wall just over its head', [block([0, 0, -2], [30, 2 * height + 0.6, 1])]],
  ])('stays in view %s', (_, walls) => {
    const faults: string[] = [];
    sweep(startSession([FLOOR, ...walls, player]), new Random(2), PLACES, faults);
    expect([faults.length, ...faults.slice(0, 5)]).toEqual([0]);
  });

  test('still sees ahead where a ceiling leaves no room outside it', () => {
    const faults: string[] = [];
    const lowest = block([0, height + 0.6, 0], [30, 1, 30]);
    sweep(startSession([FLOOR, lowest, ...corner, player]), new Random(2), PLACES, faults);
    expect(faults.filter((fault) => !fault.startsWith(FADED))).toEqual([]);
  });

  test('is followed from well behind under a low ceiling', () => {
    const { viewpoint } = startSession([FLOOR, ceiling, player]).director.shoot(USUAL_VIEW, LENS, 0);
    expect(viewpoint.position.z).toBeLessThan(-5);
  });

  test('backs into a wall with no jump, keeps the horizon, and comes to rest', () => {
    const session = startSession([FLOOR, block([0, 5, -8], [30, 10, 1]), player]);
    const shots = Array.from({ length: 300 }, () => {
      session.step({ ...session.game.idle(), yaw: 0, forward: -1 });
      const shot = session.director.shoot(USUAL_VIEW, LENS, 1 / 60);
      expect(faultOf(session, USUAL_VIEW, shot)).toBeUndefined();
      expect(project(shot, vector(0, 0, 1e4)).y).toBeLessThan(0.6);
      return shot;
    });
    const steps = shots.slice(1).map(({ viewpoint }, i) => distance(viewpoint.position, shots[i].viewpoint.position));
    expect(session.poses.position(session.game.player!).z).toBeLessThan(-6.9);
    expect(Math.max(...steps)).toBeLessThan(0.2);
    expect(Math.max(...steps.slice(-30))).toBeLessThan(1e-3);
  });

  test('eases in as the view turns toward the end of a wall', () => {
    const { director } = startSession([FLOOR, block([-6, 5, -2], [10, 10, 1]), player]);
    const places = Array.from({ length: 120 }, (_, i) => director.shoot({ yaw: i - 60, pitch: -12 }, LENS, 1 / 60));
    const [first, ...rest] = places.map(({ viewpoint }) => viewpoint.position);
    expect(Math.hypot(rest[100].x, rest[100].z)).toBeLessThan(2.5);
    expect(Math.max(...rest.map((place, i) => distance(place, rest[i - 1] ?? first)))).toBeLessThan(1);
  });
});
