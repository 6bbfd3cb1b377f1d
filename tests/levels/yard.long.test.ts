import { actionBit } from '../../src/components/core/actions';
import { getVector, setVector } from '../../src/ecs/field';
import type { Level } from '../../src/document/level';
import type { Route } from '../../src/document/route';
import yard from '../../src/levels/yard';
import { BINS, FUSES, on, PAD, REACHED, WORKSHOP, YARD } from '../../src/levels/yard/plan';
import { errand } from '../../src/levels/yard/route';
import { every } from '../../src/levels/kit/boxes';
import { rotate } from '../../src/math/quaternion';
import { halfBounds } from '../../src/math/solid';
import {
  add,
  addScaled,
  distance,
  dot,
  fromTriple,
  normalize,
  scale,
  subtract,
  UP,
  vector,
} from '../../src/math/vector';
import type { Triple, Vector } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { start } from '../support/start';
import { followRoute, readBack } from '../support/story';
import { FORWARD, type Trial } from '../support/trial';

const ROUTE = yard.route ?? [];
const GREETING = ROUTE[0];
const ENDING = ROUTE.slice(-2);
const LENT = yard.entities.filter(({ checkpoint }) => checkpoint).length - 1;
/** A seed that puts the fuse in each bin. */
const BIN_SEEDS = [2, 7, 1];
/** After changing the level or the walker, run this file with SLOPPY_SEEDS=20. That also plays from every checkpoint. */
const SEEDS = Number(process.env.SLOPPY_SEEDS ?? 0);

function follow(trial: Trial, route: Route = ROUTE, sloppySeed?: number): void {
  followRoute(trial, sloppySeed, route);
}

/** The yard with the player elsewhere, and with every first talk out of the way. */
function startAt(position: Triple, flags: readonly string[] = []): Trial {
  const level: Level = {
    ...yard,
    entities: yard.entities.map((each) => (each.name === 'player' ? { ...each, position } : each)),
  };
  const trial = start(level);
  for (const flag of ['briefed', 'met-mower', 'met-pump', ...flags]) trial.world.flags.add(flag);
  return trial;
}

function objective({ game, world }: Trial): string {
  return world.columns.checkpoint.objective[game.checkpoint ?? -1];
}

test('read back from JSON, it is won in another order, with a restart after each fuse', () => {
  const trial = start(readBack(yard));
  const objectives = [[GREETING], errand('glass'), errand('bin'), errand('roof')].map((legs) => {
    follow(trial, legs);
    return objective(trial.idle(2).restart());
  });
  expect(objectives).toEqual([
    'Fetch fuses: roof, bins, glasshouse',
    'Fetch fuses: roof, bins',
    'Fetch the last fuse: roof',
    'All lit. Tell the Caretaker',
  ]);
  follow(trial);
  expect(trial.world.outcome).toBe('won');
}, 60_000);

test.each(SEEDS > 0 ? every(1, 0, LENT) : [LENT])(
  'the route wins from checkpoint %d',
  (index) => {
    const trial = start(yard);
    trial.game.chooseCheckpoint(index);
    follow(trial.restart());
    expect(trial.world.outcome).toBe('won');
  },
  60_000,
);

test('sloppy play wins on at least nine seeds in ten', () => {
  const failed = every(1, 1, Math.max(1, SEEDS)).filter((seed) => {
    const trial = start(yard, seed);
    follow(trial, ROUTE, seed);
    return trial.world.outcome !== 'won';
  });
  expect(failed.length).toBeLessThanOrEqual(SEEDS / 10);
}, 600_000);

test('the drone is not lent without the fuses', () => {
  const trial = start(yard);
  follow(trial, [GREETING, ...ENDING]);
  expect(trial.world.outcome).toBe('playing');
});

test.each(['roof', 'bin', 'glass'] as const)('a restart keeps the hard part of the %s errand', (name) => {
  const trial = startAt(on(-1, -17.5, 1));
  const [reach, fetch] = errand(name);
  follow(trial, [reach]);
  trial.idle(2).restart().idle(90);
  expect(trial.world.flags.has(REACHED[name])).toBe(true);
  expect(trial.position(`${name}-fuse`).y).toBeLessThan(2.2);
  follow(trial, [fetch]);
  expect(trial.world.flags.has(FUSES[name])).toBe(true);
});

test.each(BIN_SEEDS)('a stored place that says only that the bin is open drops the fuse on seed %d', (seed) => {
  const trial = start(yard, seed);
  trial.game.restartFrom({ checkpoint: 1, flags: ['briefed', 'bin-open'] });
  expect(trial.idle(120).position('bin-fuse').y).toBeLessThan(1);
});

describe('the hedge', () => {
  const onPath = (away: number): Triple => [PAD[0] - away, PAD[1] + 0.95, PAD[2] - 0.6];

  test.each([1, 17, 20])('shuts on a run at it, with a jump after %d ticks', (ticks) => {
    const trial = startAt(onPath(12.6), ['lent']).idle(40);
    expect(trial.position('hedge').z).toBeGreaterThan(PAD[2] + 2);
    trial.play({ ticks, yaw: 90, move: FORWARD });
    for (let hop = 0; hop < 10; hop++)
      trial.play({ ticks: 15, move: FORWARD, hold: ['jump'] }).play({ ticks: 1, move: FORWARD });
    expect(trial.world.outcome).toBe('playing');
    expect(trial.position().x).toBeLessThan(PAD[0] - 4.5);
  });

  test.each([-20, -12, 15])('is wedged by the carton, thrown with the view at %d degrees', (pitch) => {
    const trial = startAt([PAD[0] - 12, PAD[1] + 0.95, PAD[2] + 1.2], ['lent']).idle(40);
    trial.play({ ticks: 2, hold: ['use'] }).play({ ticks: 15, yaw: 180, move: FORWARD });
    trial
      .play({ ticks: 30, yaw: 90, pitch })
      .play({ ticks: 2, hold: ['fire'] })
      .idle(120);
    trial.play({ ticks: 60, move: FORWARD });
    expect(trial.world.flags.has('shy')).toBe(true);
    expect(trial.position('hedge').z - PAD[2]).toBeGreaterThan(0.9);
  });
});

test('the walker cannot stand inside the parked drone', () => {
  const trial = startAt([PAD[0] + 1.6, PAD[1] + 1.2, PAD[2]]);
  let least = Infinity;
  trial.play({ ticks: 90, yaw: -90, move: FORWARD }, () => {
    const { x, z } = subtract(trial.position(), trial.position('drone'));
    least = Math.min(least, Math.hypot(x, z));
  });
  expect(least).toBeGreaterThan(1);
});

describe('the fuse in the bin', () => {
  function isClear({ world }: Trial, from: Vector, to: Vector): boolean {
    const hides = (id: number): boolean =>
      world.has(id, 'renderable') &&
      !(['keepsake', 'mirror', 'player', 'slight'] as const).some((name) => world.has(id, name));
    return !world.solids.cast(from, normalize(subtract(to, from)), distance(from, to), 0, hides);
  }

  /** Its middle and its corners. */
  function pointsOf({ world }: Trial): Vector[] {
    const solid = world.solids.outline(world.named('bin-fuse') ?? -1);
    const { x, y, z } = scale(halfBounds(solid), 0.95);
    return [
      solid.centre,
      ...every(1, 0, 7).map((i) => add(solid.centre, vector(i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z))),
    ];
  }

  test('is in a different bin on each of three seeds, and stays there through a restart', () => {
    const places = BIN_SEEDS.map((seed) => {
      const trial = start(yard, seed);
      const before = trial.position('bin-fuse').x;
      expect(trial.restart().position('bin-fuse').x).toBe(before);
      return before;
    });
    expect(places).toEqual([2.1, 0, -2.1].map((x) => expect.closeTo(BINS[0] + x)));
  });

  test('cannot be seen from anywhere on the ground or the workshop, even at the top of a jump', () => {
    const trial = start(yard).idle(30);
    const ground = every(1.5, ...YARD.x).flatMap((x) => every(1.5, ...YARD.z).map((z) => on(x, z)));
    const roofs = every(1, -5, 5).map((dz): Triple => [WORKSHOP[0], WORKSHOP[1] + 8, WORKSHOP[2] + dz]);
    const eyes = [...ground, ...roofs].flatMap((feet) => [1.6, 2.8].map((up) => addScaled(fromTriple(feet), UP, up)));
    const points = pointsOf(trial);
    // A jump from right underneath is stopped by the bin's floor.
    const isInBin = ({ x, z }: Vector): boolean => Math.abs(x - points[0].x) < 0.8 && Math.abs(z - points[0].z) < 0.8;
    expect(eyes.filter((eye) => !isInBin(eye) && points.some((point) => isClear(trial, eye, point)))).toEqual([]);
  });

  test.each([
    [0, 5, 1.6],
    [0, 10, 2.8],
    [2.5, 8, 2.8],
  ])('is all in the mirror from %d m aside, %d m away and %d m up', (aside, away, up) => {
    const trial = start(yard).idle(30);
    const { centre, rotation, half } = trial.world.solids.outline(trial.all('mirror')[0]);
    const [across, upward, normal] = [vector(1, 0, 0), UP, vector(0, 0, 1)].map((axis) => rotate(rotation, axis));
    const eye = vector(BINS[0] + aside, BINS[1] + up, BINS[2] - away);
    const before = (point: Vector): number => dot(subtract(point, centre), normal) - half.z;
    for (const point of pointsOf(trial)) {
      const image = addScaled(point, normal, -2 * before(point));
      const glint = addScaled(eye, subtract(image, eye), before(eye) / (before(eye) + before(point)));
      expect(Math.abs(dot(subtract(glint, centre), across))).toBeLessThan(half.x);
      expect(Math.abs(dot(subtract(glint, centre), upward))).toBeLessThan(half.y);
      expect([isClear(trial, eye, glint), isClear(trial, glint, point)]).toEqual([true, true]);
    }
  });

  test('stays up there for a jump, a kick, a grab and a can at the wrong bin', () => {
    const trial = startAt([BINS[0] - 2.1, BINS[1] + 0.95, BINS[2] - 1.3]);
    for (const hold of [['jump'], ['fire'], ['use'], [], ['use']] as const) trial.play({ ticks: 8, hold });
    follow(trial, [
      {
        steps: [
          { do: 'take', target: 'can-2' },
          { do: 'throw', target: 'bin-1', until: 'wrong-bin' },
        ],
      },
    ]);
    expect(trial.world.flags.has('wrong-bin')).toBe(true);
    expect(trial.idle(60).position('bin-fuse').y).toBeGreaterThan(BINS[1] + 2.8);
  });
});

describe('nothing that is needed can be lost', () => {
  function throwFrom(feet: Triple, thing: string, yaw: number, pitch: number): Trial {
    const trial = startAt([feet[0], feet[1] + 1, feet[2]]).idle(20);
    const { world } = trial;
    const [id] = trial.all(thing);
    setVector(
      world.columns.position,
      id,
      add(getVector(world.columns.position, trial.all('player')[0]), vector(0.8, 0, 0)),
    );
    world.physics.place(id);
    trial.play({ ticks: 2, hold: ['use'], yaw, pitch }).play({ ticks: 2, hold: ['fire'] });
    expect(trial.ticksOf('thrown')).toHaveLength(1);
    return trial;
  }

  test.each([
    ['into the pond', on(8, -5), -40, 0],
    ['onto the glasshouse', on(22, -8), 0, 30],
    ['onto the workshop', on(-12.5, -3), -90, 28],
    ['at the fence', on(-2, 29), 0, 25],
    ['from beside the Caretaker', on(4.4, -10.6), 20, 0],
  ] as const)('a fuse that is thrown %s comes back within reach', (_where, feet, yaw, pitch) => {
    const trial = throwFrom(feet, 'roof-fuse', yaw, pitch).idle(9 * 60);
    expect(distance(trial.position('roof-fuse'), trial.position())).toBeLessThan(2.5);
    // A resumed route that ends short of the goal restarts, so this stops where the step does.
    const pilot = new Autopilot([{ steps: [{ do: 'take', target: 'roof-fuse' }] }]);
    for (let intent; (intent = pilot.next(trial.game)) && !(intent.held & actionBit('restart'));)
      trial.game.step(intent);
    expect([trial.world.has(trial.all('roof-fuse')[0], 'carried'), trial.game.restarts]).toEqual([true, 0]);
  });

  test('a can comes back too, and is no fuse', () => {
    const trial = throwFrom(on(-2.8, -13.6), 'can-1', 0, -30).idle(6 * 60);
    expect(distance(trial.position('can-1'), trial.position())).toBeLessThan(2.5);
    expect(['one-in', ...Object.values(FUSES)].filter((flag) => trial.world.flags.has(flag))).toEqual([]);
  });
});
