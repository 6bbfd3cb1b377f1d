// Every machine and body against every mover and surface, each at a few seeded places, speeds and directions.
import { getQuaternion } from '../../src/ecs/field';
import { direction } from '../../src/math/heading';
import { fromAxisAngle, rotate, unrotate } from '../../src/math/quaternion';
import { Random } from '../../src/math/random';
import { triangle } from '../../src/math/triangle';
import { cos, sin } from '../../src/math/trig';
import {
  add,
  addScaled,
  distance,
  dot,
  scale,
  subtract,
  toTriple,
  UP,
  vector,
  type Triple,
  type Vector,
} from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { Meshes } from '../support/meshes';
import { start } from '../support/start';
import { STOCK_PREFABS } from '../support/stock';
import { block, FLOOR, FORWARD, type Trial } from '../support/trial';

const SEEDS = [1, 2, 3];
const present = (names: string[]): string[] => names.filter((name) => STOCK_PREFABS.has(name));
const ON_FOOT = present(['cube', 'walker', 'gunner']);
const RIDERS = [...ON_FOOT, ...present(['drone']), 'crate'];
const THINGS = [...RIDERS, ...present(['ship']), 'ball'];

const sizeOf = (prefab: string): Triple => STOCK_PREFABS.get(prefab)?.size ?? [1, 1, 1];

/** Standing on the point. */
function thing(prefab: string, { x, y, z }: Vector, rest: Partial<Placement> = {}): Placement {
  return { prefab, name: 'it', position: [x, y + sizeOf(prefab)[1] / 2, z], ...rest };
}

function seeded(check: (between: (low: number, high: number) => number) => void): void {
  for (const seed of SEEDS) {
    const random = new Random(seed * 7919);
    check((low, high) => random.between(low, high));
  }
}

/** Each has a `deck` whose top starts at height 0. */
const DECKS: Record<string, (way: Vector, spin: number) => Placement[]> = {
  velocity: (way) => [deck({ velocity: toTriple(way) })],
  spin: (_way, spin) => [deck({ spin: [0, spin, 0] })],
  lift: (way) => [deck({ prefab: 'lift', lift: { travel: [way.x * 2, 3, way.z * 2], period: 7 } })],
  door: (way) => [deck({ prefab: 'door', door: { travel: [way.x * 2, 2, way.z * 2], duration: 4 } })],
  'a turning parent': (_way, spin) => [hub({ spin: [0, spin / 3, 0] }), deck(CHILD)],
  'a lift with a moving parent': (way) => [hub({ velocity: toTriple(way) }), deck({ ...CHILD, prefab: 'lift' })],
  'a parent that is a body': (way) => [
    hub({ prefab: 'crate', body: { mass: 500 }, joint: { type: 'slider', axis: toTriple(way), speed: 1 } }),
    deck(CHILD),
  ],
  'a hinge': (_way, spin) => [deck({ body: { mass: 200 }, joint: { type: 'hinge', speed: spin } })],
  'a slider': (way) => [deck({ body: { mass: 200 }, joint: { type: 'slider', axis: [way.x, 1, way.z], speed: 1 } })],
};
const CHILD = { parent: { name: 'hub' } };
const deck = (rest: Partial<Placement>): Placement => block([0, -0.25, 0], [9, 0.5, 9], { name: 'deck', ...rest });
const hub = (rest: Partial<Placement>): Placement => ({ prefab: 'decor', name: 'hub', position: [-8, -3, 0], ...rest });

function onDeck(trial: Trial): Vector {
  const turn = getQuaternion(trial.world.columns.rotation, trial.all('deck')[0]);
  return unrotate(turn, subtract(trial.position('it'), trial.position('deck')));
}

describe.each(RIDERS)('a %s', (prefab) => {
  test.each(Object.keys(DECKS))('keeps its place on a deck that is moved by %s', (kind) =>
    seeded((between) => {
      const way = scale(direction(between(0, 360)), between(0.5, 2));
      const place = scale(direction(between(0, 360)), between(1, 2.5));
      // Friction of 0.5 holds a crate at up to 4.9 m/s² toward the middle.
      const trial = start([...DECKS[kind](way, between(30, 70)), thing(prefab, place)]).idle(60);
      const before = onDeck(trial);
      expect(distance(before, add(place, vector(0, 0.25 + sizeOf(prefab)[1] / 2, 0)))).toBeLessThan(1);
      expect(distance(onDeck(trial.idle(600)), before)).toBeLessThan(0.15);
    }),
  );

  test.each(['still', 'carried along', 'turned'])('goes along a belt that is %s', (kind) =>
    seeded((between) => {
      const speed = between(0.3, 0.8);
      const motion =
        kind === 'turned'
          ? { spin: [0, between(5, 15), 0] as const }
          : { velocity: [kind === 'still' ? 0 : between(1, 2), 0, 0] as const };
      const belt = deck({ ...CHILD, prefab: 'conveyor', conveyor: { velocity: [0, 0, speed] } });
      const trial = start([hub(motion), belt, thing(prefab, vector(0, 0, -2))]).idle(60);
      const before = onDeck(trial);
      expect(distance(onDeck(trial.idle(180)), add(before, vector(0, 0, 3 * speed)))).toBeLessThan(0.1);
    }),
  );
});

/** Each moves a `ram` by `travel`, or further, within five seconds. */
const RAMS: Record<string, (ram: Placement, travel: Vector) => Placement[]> = {
  velocity: (ram, travel) => [{ ...ram, velocity: toTriple(scale(travel, 0.4)) }],
  lift: (ram, travel) => [{ ...ram, lift: { travel: toTriple(travel), period: 5 } }],
  door: (ram, travel) => [{ ...ram, door: { travel: toTriple(travel), duration: 2.5 } }],
  'a parent': (ram, travel) => [hub({ velocity: toTriple(scale(travel, 0.4)) }), { ...ram, ...CHILD }],
};

describe.each(THINGS)('a %s', (prefab) => {
  const [width, height, depth] = sizeOf(prefab);
  // The ship's contact volumes lie well within its box.
  const slack = prefab === 'ship' ? 0.4 : 0.06;

  test.each(Object.keys(RAMS))('is not pressed into the floor by %s', (kind) =>
    seeded((between) => {
      const from = height + between(1, 2.5);
      const ram = block([between(-1, 1), from + 0.25, between(-1, 1)], [8, 0.5, 8], { name: 'ram' });
      const trial = start([FLOOR, ...RAMS[kind](ram, vector(0, -from, 0)), thing(prefab, vector())]);
      let [lowest, retreat] = [Infinity, 0];
      trial.idle(300, () => {
        lowest = Math.min(lowest, trial.position('ram').y - 0.25);
        retreat = Math.max(retreat, trial.position('ram').y - 0.25 - lowest);
      });
      expect(lowest).toBeGreaterThan(height - 2 * slack);
      expect(lowest).toBeLessThan(height + 0.1);
      expect(distance(trial.position('it'), vector(0, height / 2, 0))).toBeLessThan(slack);
      expect(retreat > 0.5).toBe(kind === 'lift');
    }),
  );

  test.each(Object.keys(RAMS))('is pushed up to a wall by %s, and no further', (kind) =>
    seeded((between) => {
      const wall = depth / 2 + between(0.5, 1.5);
      const from = -depth / 2 - between(0.5, 1.5);
      const ram = block([between(-1, 1), 1.5, from - 0.5], [8, 3, 1], { name: 'ram' });
      const parts = [FLOOR, block([0, 2, wall + 0.5], [10, 4, 1]), ...RAMS[kind](ram, vector(0, 0, wall - from))];
      const trial = start([...parts, thing(prefab, vector(0, prefab === 'ship' ? 0.5 : 0, 0))]);
      const path = trial.trace(300, () => ({ it: trial.position('it').z, face: trial.position('ram').z + 0.5 }));
      expect(Math.min(...path.map(({ it, face }) => it - face))).toBeGreaterThan(0);
      expect(Math.max(...path.map(({ it }) => it))).toBeLessThan(wall - depth / 2 + slack);
      const furthest = Math.max(...path.map(({ face }) => face));
      expect(Math.abs(furthest - (wall - depth))).toBeLessThan(0.06 + slack);
    }),
  );

  test('is not squeezed against a ceiling by the lift that it rides', () =>
    seeded((between) => {
      const ceiling = height + between(1, 2);
      const lift = deck({ prefab: 'lift', lift: { travel: [0, 5, 0], period: 6 } });
      const trial = start([lift, block([0, ceiling + 0.5, 0], [12, 1, 12]), thing(prefab, vector())]);
      const path = trial.trace(400, () => ({ it: trial.position('it').y, below: trial.position('deck').y }));
      expect(Math.max(...path.map(({ it }) => it))).toBeLessThan(ceiling - height / 2 + slack);
      expect(Math.min(...path.map(({ it, below }) => it - below))).toBeGreaterThan(0.25 + height / 2 - slack);
    }));

  test('is not passed through by a turning arm that has it against a post', () =>
    seeded((between) => {
      const arm = block([0, 1.5, 0], [16, 3, 0.5], { name: 'arm', spin: [0, -between(15, 40), 0] });
      const at = vector(5, prefab === 'ship' ? 0.5 : 0, depth / 2 + 0.6);
      const corner = [block([5, 2, depth + 1.6], [10, 4, 1]), block([5.6 + width / 2, 2, 2], [1, 4, 10])];
      const trial = start([FLOOR, arm, ...corner, thing(prefab, at)]);
      const path = trial.trace(300, () => {
        const turn = getQuaternion(trial.world.columns.rotation, trial.all('arm')[0]);
        return { it: trial.position('it').z, ahead: unrotate(turn, trial.position('it')).z };
      });
      expect(Math.min(...path.map(({ ahead }) => ahead))).toBeGreaterThan(0.25 + Math.min(width, depth) / 2 - slack);
      expect(Math.max(...path.map(({ it }) => it))).toBeLessThan(depth + 1.1);
    }));

  test.each(['it', 'the volume'])('is noticed by a thin volume, however fast %s goes', (which) =>
    seeded((between) => {
      const speed = between(80, 180);
      const far = between(8, 11);
      const volume: Placement = {
        ...{ prefab: 'trigger', position: [0, 0, far], size: [20, 20, 0.05] },
        ...{ volume: { notices: 'all' }, trigger: { sets: 'hit' } },
        ...(which !== 'it' && { velocity: [0, 0, -speed] }),
      };
      const trial = start([volume, thing(prefab, vector(), which === 'it' ? { velocity: [0, 0, speed] } : {})]);
      expect(trial.idle(2).world.flags.has('hit')).toBe(false);
      expect(trial.idle(20).world.flags.has('hit')).toBe(true);
    }),
  );

  test('presses a plate for just as long as it is on it', () => {
    const plate: Placement = { prefab: 'plate', position: [0, 0.05, 0], plate: { sets: 'down', mass: 10 } };
    const trial = start([FLOOR, plate, thing(prefab, vector())]).idle(30);
    expect(trial.world.flags.has('down')).toBe(true);
    trial.world.columns.position.x[trial.all('it')[0]] = 5;
    expect(trial.idle(2).world.flags.has('down')).toBe(false);
    expect([trial.ticksOf('plate-down'), trial.ticksOf('plate-up')]).toEqual([[1], [31]]);
  });

  test('is blown along by a wind while that is on', () =>
    seeded((between) => {
      const way = direction(between(0, 360));
      const force = toTriple(scale(way, prefab === 'ship' ? 4000 : 200));
      const wind: Placement = { prefab: 'wind', position: [0, 2, 0], size: [90, 4, 90], wind: { force, when: 'on' } };
      const trial = start([FLOOR, wind, thing(prefab, vector(0, prefab === 'ship' ? 1 : 0, 0))]).idle(30);
      const before = trial.position('it');
      expect(Math.hypot(before.x, before.z)).toBeLessThan(0.01);
      trial.world.flags.add('on');
      expect(dot(subtract(trial.idle(90).position('it'), before), way)).toBeGreaterThan(1);
    }));

  test('is thrown by a launcher', () =>
    seeded((between) => {
      const velocity = addScaled(scale(direction(between(0, 360)), between(2, 9)), UP, between(8, 14));
      const pad: Placement = { prefab: 'launcher', position: [0, 0.05, 0], launcher: { velocity: toTriple(velocity) } };
      const trial = start([FLOOR, pad, thing(prefab, vector())]).idle(1);
      const before = trial.position('it');
      const flown = subtract(trial.idle(60).position('it'), before);
      expect(trial.ticksOf('launched')).toEqual([1]);
      // What flies does not fall, and soon stops itself.
      if (['drone', 'ship'].includes(prefab)) expect(flown.y).toBeGreaterThan(1.5);
      else expect(distance(flown, addScaled(velocity, UP, -9.81 / 2))).toBeLessThan(0.45);
    }));
});

describe.each(ON_FOOT)('a %s', (prefab) => {
  const height = sizeOf(prefab)[1];

  /** The highest that its underside gets, running and jumping along `yaw`. */
  function highestAgainst(
    face: Placement,
    yaw: number,
    jumps: number,
    meshes?: Meshes,
  ): [highest: number, last: number] {
    const trial = start([FLOOR, face, thing(prefab, vector())], 1, meshes);
    let highest = 0;
    const watch = (): number => (highest = Math.max(highest, trial.position('it').y - height / 2));
    trial.play({ ticks: 70, move: FORWARD, yaw }, watch);
    for (let i = 0; i < jumps; i++)
      trial.play({ ticks: 20, move: FORWARD, hold: ['jump'] }, watch).play({ ticks: 25, move: FORWARD }, watch);
    trial.play({ ticks: 90, move: FORWARD }, watch);
    return [highest, trial.position('it').y - height / 2];
  }

  test.each([0, 6])('gains no more from a steep face than from a wall, in %d jumps', (jumps) =>
    seeded((between) => {
      const [pitch, yaw] = [between(47, 80), between(0, 360)];
      const turn = fromAxisAngle(UP, yaw);
      const centre = rotate(turn, vector(0, 9 * sin(pitch) - 0.5 * cos(pitch), 3 + 9 * cos(pitch) + 0.5 * sin(pitch)));
      const [wall] = highestAgainst(block(toTriple(rotate(turn, vector(0, 5, 3.5))), [30, 10, 1], { yaw }), yaw, jumps);
      const [highest, last] = highestAgainst(block(toTriple(centre), [30, 1, 20], { yaw, pitch }), yaw, jumps);
      expect(highest).toBeLessThan(wall + 0.15);
      expect(last).toBeLessThan(0.1);
    }),
  );

  test.each([90, 70])('gets no hold on the small triangles of a %d° wall, and stands on its top', (pitch) =>
    seeded((between) => {
      const [side, meshes] = [between(0.2, 0.8), new Meshes()];
      const at = (x: number, along: number): Vector =>
        vector(x * side, along * side * sin(pitch), 3 + along * side * cos(pitch));
      const cells = Array.from({ length: 16 * 30 }, (_, i) => [(i % 16) - 8, Math.floor(i / 16)]);
      const face = cells.flatMap(([x, y]) => [
        triangle(at(x, y), at(x + 1, y), at(x + 1, y + 1)),
        triangle(at(x, y), at(x + 1, y + 1), at(x, y + 1)),
      ]);
      const wall = meshes.place(face);
      const [plain] = highestAgainst(block([0, 5, 3.5], [30, 10, 1]), 0, 4);
      expect(highestAgainst(wall, 0, 4, meshes)[0]).toBeLessThan(plain + 0.25);
      if (pitch < 90) return;
      const trial = start([wall, thing(prefab, at(0, 30.1))], 1, meshes).idle(30);
      expect(trial.world.columns.footing.grounded[trial.all('it')[0]]).toBe(1);
    }),
  );

  test('can jump and walk out of a trough between steep faces', () =>
    seeded((between) => {
      const sides = [-1, 1].map((side) => block([side * 2, 2, 0], [12, 0.5, 20], { roll: side * between(50, 70) }));
      const trial = start([...sides, thing(prefab, vector(0, 4, 0))]).idle(150);
      const before = trial.position('it');
      expect(trial.play({ ticks: 20, hold: ['jump'] }).position('it').y).toBeGreaterThan(before.y + 0.8);
      expect(trial.idle(90).play({ ticks: 60, move: FORWARD }).position('it').z).toBeGreaterThan(before.z + 2);
    }));

  test('is lifted by a wind that is stronger than its weight, and by no other', () => {
    const heightIn = (weights: number): number => {
      const force = [0, weights * 9.81 * (prefab === 'cube' ? 10 : 40), 0] as const;
      const wind: Placement = { prefab: 'wind', position: [0, 10, 0], size: [4, 20, 4], wind: { force } };
      return (
        start([FLOOR, wind, thing(prefab, vector())])
          .idle(60)
          .position('it').y -
        height / 2
      );
    };
    expect(heightIn(0.9)).toBeLessThan(0.02);
    expect(heightIn(1.5)).toBeCloseTo(9.81 / 4, 0);
  });
});

test('a mover waits for a row of crates that it has pushed up to a wall, and goes on when they are gone', () => {
  const row = [0, 1.2, 2.4].map((z): Placement => ({ prefab: 'crate', position: [0, 0.5, z] }));
  const ram = block([0, 1, -2], [4, 2, 1], { name: 'ram', velocity: [0, 0, 2] });
  const trial = start([FLOOR, block([0, 2, 5.5], [10, 4, 1]), ram, ...row]).idle(300);
  expect(trial.position('ram').z).toBeCloseTo(1.5, 1);
  for (const id of trial.all('crate')) trial.world.destroy(id);
  expect(trial.idle(31).position('ram').z).toBeCloseTo(2.5, 1);
});

test('a mover waits for a body that a joint will not let go', () => {
  const post: Placement = { prefab: 'crate', position: [0, 2, 0], joint: { type: 'fixed' } };
  const trial = start([block([0, 2, -2], [4, 2, 1], { name: 'ram', velocity: [0, 0, 1] }), post]).idle(300);
  expect(trial.position('ram').z).toBeLessThan(-0.85);
  expect(distance(trial.position('crate'), vector(0, 2, 0))).toBeLessThan(0.1);
});

test('a body is not pushed along by its own children', () => {
  const child = block([0.6, 0.7, 0], [1, 0.4, 1], { parent: { name: 'it' } });
  const trial = start([FLOOR, thing('crate', vector()), child]).idle(120);
  expect(distance(trial.position('it'), vector(0, 0.5, 0))).toBeLessThan(0.01);
});

test('a wind and a launcher turn with what carries them', () => {
  const pad: Placement = { prefab: 'launcher', position: [0, 9, 0], launcher: { velocity: [0, 0, 5] }, ...CHILD };
  const { world } = start([hub({ spin: [0, 90, 0] }), pad, { prefab: 'wind', position: [0, 0, 0], ...CHILD }]).idle(60);
  expect(world.columns.launcher.velocity.x[world.having('launcher')[0]]).toBeCloseTo(5);
  expect(world.columns.wind.force.x[world.having('wind')[0]]).toBeCloseTo(100);
});

test('what a walker carries adds to the weight that a wind has to lift', () => {
  const heightAfter = (hold: readonly 'use'[]): number => {
    const force = [0, 45 * 9.81, 0] as const;
    const wind: Placement = { prefab: 'wind', position: [0, 10, 0], size: [9, 20, 9], wind: { force, when: 'on' } };
    const load: Placement = { prefab: 'crate', position: [0, 0.25, 1.2], size: [0.5, 0.5, 0.5] };
    const trial = start([FLOOR, wind, load, thing('walker', vector())])
      .idle(5)
      .play({ ticks: 5, hold })
      .idle(30);
    trial.world.flags.add('on');
    return trial.idle(60).position('it').y;
  };
  expect(heightAfter([])).toBeGreaterThan(1.3);
  expect(heightAfter(['use'])).toBeCloseTo(0.9, 1);
});
