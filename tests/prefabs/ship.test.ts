import type { ScriptStep } from '../../src/formats/script';
import { direction } from '../../src/math/heading';
import { Random } from '../../src/math/random';
import {
  addScaled,
  distance,
  dot,
  fromTriple,
  length,
  normalize,
  scale,
  toTriple,
  vector,
} from '../../src/math/vector';
import type { Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { contacts, glider, ship, staysOutside } from '../support/ship';
import { boxSkin, Meshes, sheet, terrain } from '../support/meshes';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { block, crate, FLOOR, FORWARD, type Trial } from '../support/trial';

const meshes = new Meshes();
const fly = (...entities: Placement[]): Trial => start(entities, 1, meshes);
const PLANE = sheet(4, (x, y) => vector(x * 2, y * 2, 0));

test.each<[Partial<ScriptStep>, Triple]>([
  [{ move: FORWARD }, [0, 0, 1]],
  [{ move: FORWARD, yaw: 90, pitch: 30 }, [0.87, 0.5, 0]],
  [{ move: FORWARD, yaw: 180, pitch: -89 }, [0, -1, 0]],
  [{ move: [0, -1] }, [0, 0, -1]],
  [{ move: [1, 0] }, [-1, 0, 0]],
  [{ hold: ['up'] }, [0, 1, 0]],
  [{ hold: ['down'] }, [0, -1, 0]],
])('%j flies it toward %j', (step, way) => {
  const trial = fly(ship([0, 200, 0])).play({ ticks: 150, ...step });
  expect(normalize(trial.velocity())).toEqual(near(way, 1));
  expect(length(trial.velocity())).toBeGreaterThan(15);
});

test.each([45, 90, 180])('a turn of %d degrees at speed stays nearly level', (yaw) => {
  const trial = fly(ship([0, 0, 0], { velocity: [0, 0, 40] }));
  trial.play({ ticks: 120, move: FORWARD, yaw }, () => expectBetween(trial.position().y, -0.2, 0.2));
});

test('an idle ship stays exactly where it is, even just above a floor', () => {
  const trial = fly(FLOOR, ship([3, 0.53, 4], { yaw: 37 })).idle(60);
  expect(trial.position()).toEqual(vector(3, 0.53, 4));
  expect(trial.events).toEqual([]);
});

describe.each<[string, number, (at: Triple, yaw: number) => Placement]>([
  ['a block', 0.5, (at, yaw) => block(at, [20, 20, 1], { yaw })],
  ['glass', 0.01, (position, yaw) => ({ prefab: 'glass', position, size: [9, 9, 0.02], yaw })],
  ['a pipe', 2, (position) => ({ prefab: 'pipe', position, size: [4, 20, 4] })],
  ['the front of a plane', 0, (position, yaw) => meshes.place(PLANE, { position, yaw })],
  ['the back of a plane', 0, (position, yaw) => meshes.place(PLANE, { position, yaw: yaw + 180 })],
])('head on into %s', (_name, depth, make) => {
  test.each([
    [5, 0],
    [70, 37],
    [3000, -115],
  ])('at %d m/s and yaw %d it stops dead, on its nose', (speed, yaw) => {
    const [from, way] = [vector(300, 20, -150), direction(yaw)];
    const wall = { ...make(toTriple(addScaled(from, way, 4 + depth)), yaw), name: 'wall' };
    const trial = fly(wall, glider(toTriple(from), toTriple(scale(way, speed)), { yaw })).idle(30);
    expect(contacts(trial)).toMatchObject([{ target: 'wall', part: 'nose', speed: expect.closeTo(speed) }]);
    expect(fromTriple(contacts(trial)[0].point)).toEqual(near(toTriple(addScaled(from, way, 4)), 5));
    expect(fromTriple(contacts(trial)[0].normal)).toEqual(near(toTriple(scale(way, -1)), 5));
    const rest = trial.position();
    expectBetween(distance(from, rest), 1.95, 2);
    trial.play({ ticks: 5, move: FORWARD }).play({ ticks: 20, move: FORWARD }, () => {
      expect(length(trial.velocity())).toBeLessThan(0.01);
      expect(distance(trial.position(), rest)).toBeLessThan(0.005);
    });
  });
});

test.each<[string, Triple]>([
  ['left-wing', [1, 0, 0]],
  ['right-wing', [-1, 0, 0]],
  ['tail', [0, 0, -1]],
  ['belly', [0, -1, 0]],
  ['cockpit', [0, 1, 0]],
])('the %s is what touches toward %j', (part, way) => {
  const times = (factor: number): Triple => toTriple(scale(fromTriple(way), factor));
  const trial = fly(block(times(10), [10, 10, 10]), glider([0, 0, 0], times(40))).idle(20);
  expect(contacts(trial).map((contact) => (contact.part === 'tail' && part === 'belly' ? part : contact.part))).toEqual(
    [part],
  );
  expect(dot(fromTriple(contacts(trial)[0].point), fromTriple(way))).toBeCloseTo(5, 6);
});

describe.each<[string, (yaw: number) => Placement[]]>([
  ['triangles', (yaw) => [meshes.place(terrain(45), { yaw })]],
  [
    'abutting blocks',
    (yaw) =>
      Array.from({ length: 90 }, (_, i) =>
        block(toTriple(addScaled(vector(0, -0.5, 0), direction(yaw), i - 45)), [90, 1, 1], { yaw }),
      ),
  ],
])('a graze along %s', (_name, make) => {
  test.each([0, 25])('turned by %d keeps its speed', (yaw) => {
    const trial = fly(...make(yaw), glider([0.3, 0.8, -30], [3, -8, 60]));
    for (let i = 0; i < 60; i++) {
      trial.world.columns.velocity.y[trial.all('player')[0]] = i % 2 ? -8 : -0.5;
      trial.idle(1);
    }
    expect(trial.velocity()).toEqual(near([3, 0, 60], 4));
    expect(trial.position()).toEqual(near([3.3, 0.54, 30], 3));
    for (const { normal } of contacts(trial)) expect(fromTriple(normal)).toEqual(near([0, 1, 0], 4));
  });
});

test.each([4, 70, 900])('at %d m/s it goes untouched through a gap that its box would not fit', (speed) => {
  const corners = [-1, 1].flatMap((x) => [
    block([x * 1.6, 1.15, 4], [2.3, 2, 1]),
    block([x * 1.5, -1.25, 4], [2, 2, 1]),
  ]);
  const trial = fly(...corners, glider([0, 0, 0], [0, 0, speed])).idle(120);
  expect(trial.events).toEqual([]);
  expect(trial.position()).toEqual(near([0, 0, speed * 2]));
});

describe.each<[string, (rest: Partial<Placement>) => Placement]>([
  ['block', (rest) => block([0, 0, 0], [0.1, 60, 0.1], rest)],
  ['pipe', (rest) => ({ prefab: 'pipe', position: [0, 0, 0], size: [0.1, 60, 0.1], ...rest })],
  ['mesh', (rest) => meshes.place(boxSkin([0, 0, 0], [0.1, 60, 0.1]), rest)],
  ['cube', (rest) => block([0, 0, 0], [0.1, 0.1, 0.1], rest)],
])('a 10 cm %s', (name, make) => {
  test('is never skipped, and never gets into the hull', () => {
    const random = new Random(1);
    for (let i = 0; i < 12 * Number(process.env.MAST_ROUNDS ?? 1); i++) {
      const roll = [0, 90, 40][i % 3];
      const [yaw, isTurning] = [[0, 0, 90, 180][i % 4], i % 12 >= 8];
      const reach = roll === 0 && !isTurning && name !== 'cube' ? 1 : 0.2;
      const from: Triple = [random.between(-reach, reach), random.between(-0.15, 0.05), -3];
      const trial = fly(make({ roll }), glider(from, [0, 0, [20, 75, 1000][random.below(3)]], { yaw }));
      trial.play({ ticks: 20, ...(isTurning && { yaw: yaw + 120, hold: ['roll-left'] }) }, staysOutside(trial));
      expect(contacts(trial)).not.toEqual([]);
      trial.game.dispose();
    }
  });
});

test.each<[string, Placement[]]>([
  ['a wedge', [-1, 1].map((side) => block([side * 2, 0, 10], [1, 20, 30], { yaw: side * -8 }))],
  ['a low wedge', [-1, 1].map((side) => meshes.place(terrain(15), { position: [0, side, 10], pitch: side * -5 }))],
  [
    'a corner',
    [FLOOR, ...[-45, 45].map((yaw) => block([0, 0, 12], [40, 40, 1], { yaw }))].map((each, i) =>
      i ? each : { ...each, position: [0, -1.2, 0] },
    ),
  ],
  ['two masts', [-0.45, 0.45].map((x) => block([x, 0, 8], [0.1, 30, 0.1]))],
])('it backs out of %s', (_name, walls) => {
  const trial = fly(...walls, ship([0.1, 0, -5], { velocity: [0, 0, 70] }));
  const watch = staysOutside(trial);
  trial.play({ ticks: 50, move: FORWARD, hold: ['fire'] }, watch);
  expect(length(trial.velocity())).toBeLessThan(1.6);
  trial.play({ ticks: 20, move: FORWARD, yaw: 15, hold: ['roll-left'] }, watch);
  trial.play({ ticks: 100, move: [0, -1], yaw: 0 }, watch);
  expect(trial.position().z).toBeLessThan(-5);
});

test('twisted in behind a pillar in a corner, it is put back where it flew freely', () => {
  const room = [block([0, -0.5, 0], [60, 1, 60]), block([0, 5.5, 0], [60, 1, 60])];
  const corner = [block([0.5, 5, 0], [1, 12, 60]), block([0, 5, 0.5], [60, 12, 1])];
  const trial = fly(...room, ...corner, block([-2.6, 5, -1.7], [0.4, 12, 0.4]), ship([-1.2, 1.5, -12]));
  trial.play({ ticks: 60, yaw: 3.2, move: FORWARD });
  trial.play({ ticks: 45, yaw: -46.2, pitch: -7.7, move: [-1, 1] });
  trial.play({ ticks: 45, yaw: -37.9, pitch: -31.8, move: [-1, 1], hold: ['roll-left'] });
  trial.play({ ticks: 45, yaw: -52.2, pitch: 15.1, move: [-1, 1] });
  const isOut = (): boolean => length(trial.position()) > 8;
  trial.playUntil({ ticks: 240, yaw: 0, pitch: 0, move: [0, -1] }, isOut);
  expect(isOut()).toBe(true);
  expect(trial.events.map(({ type }) => type)).toContain('towed');
});

test('held against a wall, it stays there', () => {
  const trial = fly(block([0, 0, 20], [30, 30, 1]), ship()).play({ ticks: 80, move: FORWARD });
  trial.play({ ticks: 120, move: FORWARD }, () => expectBetween(trial.position().z, 17.45, 17.5));
});

test('its starting velocity comes back on a restart at the start, but not at a gate', () => {
  const trial = fly({ prefab: 'gate', position: [0, 0, 20] }, glider([0, 0, 0], [0, 0, 40]));
  expect(trial.idle(1).restart().velocity()).toEqual(near([0, 0, 40]));
  expect(trial.idle(40).restart().velocity()).toEqual(near([0, 0, 0]));
  expect(trial.position()).toEqual(near([0, 0, 20]));
});

test('it gets along a tight tunnel while trying to roll and turn', () => {
  const walls = [-1, 1].flatMap((side) => [
    meshes.place(sheet(20, (y, z) => vector(side * 1.06, y, z))),
    meshes.place(terrain(20, () => side * 0.56)),
  ]);
  const trial = fly(...walls, ship([0, 0, -17]));
  trial.playUntil({ ticks: 150, move: FORWARD, yaw: 20, hold: ['roll-left'] }, () => trial.position().z > 17);
  expect(trial.position()).toMatchObject({ x: expect.closeTo(0, 0), y: expect.closeTo(0, 0) });
  expect(trial.position().z).toBeGreaterThan(17);
});

test.each<[string, Placement, number]>([
  ['on a floor', FLOOR, 0.5],
  ['in a floor', FLOOR, -0.2],
  ['on a mesh', meshes.place(terrain(30)), 0.5],
  ['in a mesh', meshes.place(terrain(30)), 0.1],
])('placed %s, it comes out on top and flies off', (_name, floor, y) => {
  const trial = fly(floor, ship([0.2, y, 0])).idle(1);
  expect(trial.position()).toEqual(near([0.2, 0.52, 0]));
  trial.play({ ticks: 60, move: FORWARD }, staysOutside(trial));
  expect(trial.position().z).toBeGreaterThan(10);
  expect(contacts(trial)).toEqual([]);
});

test('a lift carries it up, and a conveyor does not drag it', () => {
  const lift: Placement = {
    prefab: 'lift',
    position: [0, -1, 0],
    size: [6, 0.2, 6],
    lift: { travel: [0, 8, 0], period: 2 },
  };
  const lifted = fly(lift, ship());
  expect(lifted.idle(60, staysOutside(lifted)).position().y).toBeGreaterThan(7.6);
  const belt: Placement = { ...FLOOR, prefab: 'conveyor', conveyor: { velocity: [3, 0, 0] } };
  expect(
    fly(belt, ship([0, 1, 0]))
      .play({ ticks: 60, hold: ['down'] })
      .position(),
  ).toEqual(near([0, 0.54, 0]));
});

test('a lift that comes down on it never presses it through the floor', () => {
  const lift: Placement = {
    prefab: 'lift',
    position: [0, 4, 0],
    size: [20, 5, 20],
    lift: { travel: [0, -1.5, 0], period: 1 },
  };
  const trial = fly(meshes.place(boxSkin([0, -0.05, 0], [40, 0.1, 40])), lift, ship([0, 0.6, 0]));
  trial.idle(60, () => expect(trial.position().y).toBeGreaterThan(0.5));
});

test('a turning arm sweeps it along', () => {
  const trial = fly(block([0, 0, 0], [0.3, 3, 16], { spin: [0, 60, 0] }), ship([5, 0, 0]));
  trial.idle(90, staysOutside(trial));
  expect(contacts(trial)).not.toEqual([]);
  expect(length(trial.velocity())).toBeGreaterThan(2);
});

test.each<[string, Triple]>([
  ['deep in a block', [12, 12, 12]],
  ['round a small cube', [0.1, 0.1, 0.1]],
])('placed %s, it can fly out', (_name, size) => {
  expect(
    fly(block([0, 0, -0.3], size), ship())
      .play({ ticks: 70, move: FORWARD })
      .position().z,
  ).toBeGreaterThan(10);
});

test('a crate with a wall behind it stops it', () => {
  const trial = fly(FLOOR, block([0, 5, 8], [20, 10, 1]), crate(10, [0, 0.5, 7]), ship([0, 0.6, 0]));
  expect(trial.play({ ticks: 60, move: FORWARD }).velocity()).toEqual(near([0, 0, 0], 1));
});

test('it knocks a crate away and flies on', () => {
  const trial = fly(FLOOR, crate(10, [0, 0.5, 6]), glider([0, 0.6, 0], [0, 0, 30])).idle(30);
  expect(contacts(trial)[0]).toMatchObject({ target: 'crate', part: 'nose' });
  expect(trial.position('crate').z).toBeGreaterThan(12);
  expect(trial.velocity().z).toBeGreaterThan(25);
});

test.each([70, 3000])('at %d m/s it misses no thin goal', (speed) => {
  const goal: Placement = { prefab: 'goal', position: [0, 0, 21], size: [5, 5, 0.05] };
  expect(fly(goal, glider([0, 0, 0], [0, 0, speed])).idle(30).world.outcome).toBe('won');
});

test('hard hits wear the hull out, and a restart is at the last gate with a whole one', () => {
  const gate: Placement = { prefab: 'gate', position: [0, 0, 10] };
  const trial = fly(gate, block([0, 0, 40], [30, 30, 1]), ship([0, 0, 0], { hull: {} }));
  for (let crash = 0; crash < 3; crash++) {
    expect(trial.world.outcome).toBe('playing');
    trial.play({ ticks: 150, move: FORWARD, hold: ['fire'] }).play({ ticks: 110, move: [0, -1] });
  }
  expect(trial.world.outcome).toBe('lost');
  expect(contacts(trial).reduce((sum, { damage }) => sum + damage, 0)).toBeCloseTo(100);
  expect(trial.restart().position()).toEqual(near([0, 0, 10]));
  expect(trial.world.columns.hull.damage[trial.all('player')[0]]).toBe(0);
});

test('a save in the middle of a scrape plays on to the same state', () => {
  const level = [meshes.place(terrain(30, (x, z) => Math.sin(x / 3) * Math.cos(z / 4))), ship([0, 3, -20])];
  const step: ScriptStep = { ticks: 50, move: FORWARD, pitch: -25, yaw: 10 };
  const [first, second] = [fly(...level).play(step), fly(...level)];
  second.game.load(JSON.parse(JSON.stringify(first.game.save())));
  expect(second.play(step).game.save()).toEqual(first.play(step).game.save());
  expect(contacts(second).length).toBeGreaterThan(10);
});

test('random flying in a cluttered room never ends inside anything', () => {
  const random = new Random(1);
  const anywhere = (): Partial<Placement> => ({
    position: [random.between(-9, 9), random.between(-9, 9), random.between(3, 9) * (random.below(2) * 2 - 1)],
    yaw: random.between(0, 360),
    pitch: random.between(-9, 9),
  });
  const clutter = Array.from({ length: 5 }, (): Placement[] => [
    block([0, 0, 0], [1, 5, 0.5], anywhere()),
    { prefab: 'pipe', position: [0, 0, 0], size: [0.1, 20, 0.1], ...anywhere() },
    meshes.place(boxSkin([0, 0, 0], [0.1, 0.1, 0.1]), anywhere()),
  ]).flat();
  const trial = fly(meshes.place(boxSkin([0, 0, 0], [20, 20, 20])), ...clutter, ship());
  trial.meddle(random, 300, staysOutside(trial));
  expect(Math.max(...toTriple(trial.position()).map(Math.abs))).toBeLessThan(10);
  expect(contacts(trial).length).toBeGreaterThan(20);
});
