import { getQuaternion } from '../../src/ecs/field';
import { distance, length, vector, type Triple } from '../../src/math/vector';
import { endsOf } from '../../src/systems/joints/ends';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { warningsOf } from '../support/stock';
import { block, crate, cube, FLOOR, FORWARD, gunner, levelOf, type Trial } from '../support/trial';

type Joint = NonNullable<Placement['joint']>;

function part(name: string, position: Triple, size: Triple, mass: number, joint: Joint): Placement {
  return { ...crate(mass, position, name), size, joint };
}

/** In degrees, for a thing that has turned about just that axis. */
function angleOf(trial: Trial, name: string, axis: 'x' | 'y' | 'z'): number {
  const turn = getQuaternion(trial.world.columns.rotation, trial.all(name)[0]);
  return (2 * Math.atan2(turn[axis], turn.w) * 180) / Math.PI;
}

/** The widest that any joint but a slider or a rope has come apart, in metres. */
function widestGap({ world }: Trial): number {
  const rigid = world.having('joint').filter((id) => !['slider', 'rope'].includes(world.columns.joint.type[id]));
  const gaps = rigid
    .map((id) => endsOf(id, world.columns, world))
    .map((ends) => (ends ? distance(ends.anchor, ends.pivot) : 0));
  return Math.max(0, ...gaps);
}

const walker = (position: Triple): Placement => ({ prefab: 'walker', name: 'player', position });
const seesaw = part('seesaw', [0, 1, 0], [6, 0.2, 1.5], 10, { type: 'hinge', axis: [0, 0, 1] });
const drawbridge = part('bridge', [0, 2.3, 0], [2, 4, 0.2], 60, {
  ...{ type: 'hinge', at: [0, 0.3, 0], axis: [1, 0, 0], min: 0, max: 90 },
  ...{ speed: 45, when: 'lower', friction: 5 },
});
const door = part('door', [0, 1.1, 2], [1.6, 2, 0.1], 15, {
  type: 'hinge',
  at: [-0.8, 1.1, 2],
  stiffness: 0.3,
  damping: 0.7,
});
const wreckingBall: Placement = {
  ...{ prefab: 'ball', name: 'wrecker', position: [0, 3, -4], body: { mass: 200 } },
  joint: { type: 'rope', at: [0, 6, 0] },
};
const chain = (sideways: boolean): Placement[] =>
  Array.from({ length: 10 }, (_, i) => {
    const along = (metres: number): Triple => (sideways ? [metres, 8, 0] : [0, 8 - metres, 0]);
    const joint = { type: 'ball', at: along(i * 0.5), ...(i > 0 && { to: `link${i - 1}` }) } as const;
    return part(`link${i}`, along(i * 0.5 + 0.25), sideways ? [0.5, 0.12, 0.12] : [0.12, 0.5, 0.12], 2, joint);
  });
const cart = (when: string | string[] = []): Placement[] => [
  { ...crate(30, [0, 0.5, 0], 'cart'), size: [1.6, 0.3, 2.4] },
  ...[-1, 1].flatMap((x) =>
    [-1, 1].map((z): Placement => ({
      ...{ prefab: 'ball', position: [x * 0.9, 0.3, z * 0.9], size: [0.6, 0.6, 0.6], body: { mass: 5 } },
      joint: { type: 'hinge', to: 'cart', axis: [1, 0, 0], speed: 360, when },
    })),
  ),
];
const slab = (mass: number): Placement => ({
  ...{ prefab: 'metal', name: 'slab', position: [0, 3.2, 2], size: [3, 6, 0.4], body: { mass } },
  joint: { type: 'hinge', at: [0, 7, 2], axis: [1, 0, 0] },
});
const swing = part('swing', [0, 1, 0], [2, 0.2, 2], 20, { type: 'hinge', at: [0, 5, 0], axis: [0, 0, 1] });

const RIGS = {
  seesaw: [seesaw],
  drawbridge: [drawbridge],
  door: [door],
  chain: chain(false),
  cart: cart('go'),
  slab: [slab(100)],
  swing: [swing],
};

test.each(Object.entries(RIGS))('a %s that is left alone stays where it was placed', (_name, parts) => {
  const trial = start([FLOOR, ...parts]).idle(600);
  for (const { name, position } of parts) if (name) expect(trial.position(name)).toEqual(near(position, 1));
  for (const { name } of parts) if (name) expect(length(trial.velocity(name))).toBeLessThan(0.01);
});

test('a walker tips a seesaw, walks up it, and tips it back', () => {
  const trial = start([FLOOR, seesaw, walker([-2, 2, 0])]).idle(120);
  expectBetween(angleOf(trial, 'seesaw', 'z'), 15, 20);
  expect(trial.position().x).toBeCloseTo(-1.9, 0);
  trial.playUntil({ ticks: 200, move: FORWARD, yaw: 90 }, () => trial.position().x > 1.5).idle(120);
  expectBetween(angleOf(trial, 'seesaw', 'z'), -20, -15);
  expect(trial.grounded).toBe(true);
});

test('a walker who drops on a seesaw throws a crate off the other end', () => {
  const trial = start([FLOOR, seesaw, { ...crate(3, [2.6, 1.35, 0]), size: [0.5, 0.5, 0.5] }, walker([-2.4, 9, 0])]);
  let top = 0;
  trial.idle(180, () => (top = Math.max(top, trial.position('crate').y)));
  expect(top).toBeGreaterThan(3);
});

test.each([
  ['walker', 2],
  ['cube', 1.6],
])('a swing carries a %s, and keeps the period of a pendulum', (prefab, y) => {
  const trial = start([swing, { prefab, name: 'player', position: [0, y, 0] }]).idle(10);
  trial.world.impulse(trial.all('swing')[0], vector(60, 0, 0));
  const turns: number[] = [];
  let before = 1;
  trial.idle(700, () => {
    const [seat, rider] = [trial.position('swing'), trial.position()];
    expect(Math.abs(rider.x - seat.x)).toBeLessThan(0.45);
    expect(Math.abs(seat.x)).toBeLessThan(1.6);
    if (before < 0 && seat.x >= 0) turns.push(trial.world.tick);
    before = seat.x;
  });
  expectBetween((turns[1] - turns[0]) / 60, 3.6, 4.3);
});

test('a drawbridge comes down at its speed once its flag is set, and stops at its limit', () => {
  const trial = start([FLOOR, drawbridge]).idle(30);
  trial.world.flags.add('lower');
  expect(angleOf(trial.idle(60), 'bridge', 'x')).toBeCloseTo(45, -0.5);
  expect(angleOf(trial.idle(120), 'bridge', 'x')).toBeCloseTo(90, -0.3);
});

test.each([
  [90, false],
  [120, true],
])('a motor of %d N lifts 10 kg: %s', (force, lifts) => {
  const joint = { type: 'slider', speed: 1, force, min: 0, max: 2 } as const;
  expect(
    start([part('it', [0, 1, 0], [1, 1, 1], 10, joint)])
      .idle(240)
      .position('it').y,
  ).toBeCloseTo(lifts ? 3 : 1, 1);
});

test('a motor with a force and no speed is a brake', () => {
  const trial = start([part('it', [0, 5, 0], [1, 1, 1], 10, { type: 'slider', force: 500, when: '!free' })]).idle(200);
  expect(trial.position('it').y).toBeCloseTo(5, 1);
  trial.world.flags.add('free');
  expect(trial.idle(60).position('it').y).toBeLessThan(1);
});

test.each([walker([0.3, 0.9, 0]), cube([0.3, 0.5, 0])])(
  'a $prefab goes through a swing door, which shuts again',
  (player) => {
    const trial = start([FLOOR, door, player]).play({ ticks: 150, move: FORWARD });
    expect(trial.position().z).toBeGreaterThan(4);
    expect(Math.abs(angleOf(trial.idle(400), 'door', 'y'))).toBeLessThan(3);
  },
);

test.each([crate(10, [0, 0.5, 0], 'it'), { ...walker([0, 0.9, 0]), name: 'it' }])(
  'a wrecking ball knocks a $prefab aside, and its rope does not stretch',
  (target) => {
    const trial = start([FLOOR, wreckingBall, target]);
    trial.idle(150, () => expect(distance(trial.position('wrecker'), vector(0, 6, 0))).toBeLessThan(5.03));
    expect(trial.position('it').z).toBeGreaterThan(1.5);
  },
);

test('a rope only pulls', () => {
  const trial = start([part('it', [0, 9, 0], [1, 1, 1], 10, { type: 'rope', at: [0, 10, 0], length: 4 })]);
  expect(trial.idle(30).velocity('it').y).toBeCloseTo(-4.9, 1);
  expect(trial.idle(300).position('it').y).toBeCloseTo(6, 1);
});

test('a chain of ten links that is let go sideways holds together', () => {
  const trial = start(chain(true));
  trial.idle(600, () => expect(widestGap(trial)).toBeLessThan(0.06));
});

test('a chain of ten links holds twenty times the mass of one', () => {
  const load = part('load', [0, 2.5, 0], [1, 1, 1], 40, { type: 'ball', to: 'link9', at: [0, 3, 0] });
  const trial = start([...chain(false), load]).idle(600);
  expectBetween(trial.position('load').y, 2.3, 2.51);
  expect(length(trial.velocity('load'))).toBeLessThan(0.02);
});

test('a cart goes as fast as its wheels roll, with a walker on it', () => {
  const trial = start([FLOOR, ...cart(), walker([0, 1.55, 0])]).idle(240);
  expect(trial.velocity('cart').z).toBeCloseTo(2 * Math.PI * 0.3, 1);
  expect(trial.position().z - trial.position('cart').z).toBeCloseTo(0, 1);
});

test.each([10, 100])('the magnet climbs a hanging slab of %d kg', (mass) => {
  const trial = start([FLOOR, slab(mass), cube([0, 0.5, 1], 'magnet-cube')]);
  trial.playUntil({ ticks: 300, move: FORWARD, hold: ['magnet'] }, () => trial.position().y > 4.5);
  trial.play({ ticks: 300, hold: ['magnet'] });
  expect(trial.clinging).toBe(true);
  expectBetween(trial.position().y, 4.2, 5.2);
  expect(Math.abs(angleOf(trial, 'slab', 'x'))).toBeLessThan(20);
});

test.each(['rope', 'fixed', 'hinge'] as const)('a %s holds its strength, and parts above it', (type) => {
  const hung = (breaks: number): Trial =>
    start([part('it', [0, 5, 0], [1, 1, 1], 10, { type, at: [0, 7, 0], breaks })]).idle(60);
  expect([hung(115).position('it').y, hung(115).ticksOf('snapped')]).toEqual([expect.closeTo(5, 1), []]);
  expect(hung(85).position('it').y).toBeLessThan(2);
  expect(hung(85).ticksOf('snapped')).toHaveLength(1);
});

test.each([
  { prefab: 'decor', velocity: [1, 0, 0] },
  { prefab: 'block', velocity: [1, 0, 0] },
  { prefab: 'conveyor', velocity: [1, 0, 0] },
] as const)('a body that is fixed to a moving $prefab goes with it', (mover) => {
  const hook = { ...mover, name: 'hook', position: [0, 8, 0] } as const;
  const trial = start([hook, part('it', [0, 6, 0], [1, 1, 1], 10, { type: 'fixed', to: 'hook' })]).idle(120);
  expect(trial.position('it')).toEqual(near([2, 6, 0], 1));
});

test('a body falls when what it hangs from is destroyed, though it was asleep', () => {
  const hook = block([0, 8, 0], [1, 1, 1], { name: 'hook' });
  const trial = start([part('it', [0, 6, 0], [1, 1, 1], 10, { type: 'rope', to: 'hook' }), hook]).idle(300);
  expect(trial.position('it').y).toBeCloseTo(6, 1);
  trial.world.destroy(trial.all('hook')[0]);
  expect(trial.idle(60).position('it').y).toBeLessThan(2);
});

test('a body still meets the floor that its joint is held to', () => {
  const load = crate(10, [2, 1.6, 0]);
  const trial = start([{ ...FLOOR, name: 'floor' }, { ...seesaw, joint: { ...seesaw.joint, to: 'floor' } }, load]);
  expectBetween(angleOf(trial.idle(120), 'seesaw', 'z'), -20, -15);
});

test('a walker cannot pick up what a joint holds', () => {
  const hung = part('it', [0, 1, 0.9], [0.4, 0.4, 0.4], 2, { type: 'rope', at: [0, 3, 0.9] });
  const trial = start([FLOOR, hung, walker([0, 0.9, 0])]).play({ ticks: 5, hold: ['use'] });
  expect(trial.ticksOf('picked-up')).toEqual([]);
});

describe('in the middle of moving', () => {
  const weak = part('weak', [9, 5, 0], [1, 1, 1], 10, { type: 'fixed', breaks: 10 });
  const level = [FLOOR, ...chain(true), ...cart(), weak, walker([20, 0.9, 0])];

  test('a restart makes every joint anew', () => {
    const [fresh, restarted] = [start(level).idle(60), start(level).idle(100).restart().idle(60)];
    for (const name of ['link9', 'cart', 'weak']) expect(restarted.position(name)).toEqual(fresh.position(name));
  });

  test('a load keeps each joint as it was made, and a broken one broken', () => {
    const played = start(level).idle(40);
    const [first, second] = [start(level), start(level)];
    for (const { game } of [first, second]) game.load(JSON.parse(JSON.stringify(played.game.save())));
    for (const each of [played, first, second]) each.idle(20);
    expect(hashWorld(first.world)).toBe(hashWorld(second.world));
    for (const name of ['link9', 'cart', 'weak'])
      expect(distance(first.position(name), played.position(name))).toBeLessThan(0.05);
    expect(widestGap(first)).toBeLessThan(0.06);
  });
});

test.each<[Joint, string]>([
  [{ to: 'flor' }, 'entities[1].joint.to names no placement, "flor"; did you mean "floor"?'],
  [{ to: 'it' }, 'entities[1].joint.to must name another placement'],
  [{ axis: [0, 0, 0] }, 'entities[1].joint.axis must point some way'],
  [{ min: 10, max: -10 }, 'entities[1].joint.min must be at most max, -10, but is 10'],
  [{ max: 270 }, 'entities[1].joint.max must be within 180 degrees of the start, but is 270'],
])('a joint of %j is refused', (joint, message) => {
  expect(() => levelOf([{ ...FLOOR, name: 'floor' }, part('it', [0, 1, 0], [1, 1, 1], 1, joint)])).toThrow(message);
});

test.each<[Joint, string]>([
  [{ type: 'rope' }, 'is a rope with no length'],
  [{ type: 'fixed', speed: 3 }, 'joint.speed has no effect on a joint of type "fixed"'],
])('a joint of %j gets a warning', (joint, message) => {
  const level = levelOf([part('it', [0, 1, 0], [1, 1, 1], 1, joint), cube()]);
  expect(warningsOf(level, 'level').join()).toContain(message);
});

test.each([0.2, 1])('a soft spring with a damping of %d shuts its door before that sleeps', (damping) => {
  const leaf = part('door', [0.72, 1, 0], [1.44, 1.7, 0.12], 10, { at: [0, 1, 0], stiffness: 0.25, damping });
  const trial = start([{ ...leaf, velocity: [0, 0, 1.4] }]).idle(940);
  expect(Math.abs(angleOf(trial, 'door', 'y'))).toBeLessThan(1);
  expect(trial.position('door')).toEqual(trial.idle(60).position('door'));
  // Each keyframe wakes it.
  expect(Math.abs(angleOf(trial.idle(1100), 'door', 'y'))).toBeLessThan(1);
});

test.each(['cube', 'walker'])('a light chain does not fling a %s that hops through it', (prefab) => {
  const links = chain(false).map((link) => lowered(link, 2.7));
  for (const z of [1, 1.7, 2.5]) {
    const trial = start([FLOOR, ...links, { prefab, name: 'player', position: [0, 0.9, z] }]);
    for (let hop = 0; hop < 16; hop++) {
      const watch = (): void => expect(Math.hypot(trial.velocity().x, trial.velocity().z)).toBeLessThan(8);
      const { x, z } = trial.position();
      const yaw = (Math.atan2(-x, -z) * 180) / Math.PI;
      trial.play({ ticks: 20, move: FORWARD, yaw, hold: ['jump'] }, watch).play({ ticks: 42, move: FORWARD }, watch);
    }
  }
});

function lowered(link: Placement, by: number): Placement {
  const down = ([x, y, z]: Triple): Triple => [x, y - by, z];
  return {
    ...link,
    position: down(link.position),
    joint: { ...link.joint, at: down(link.joint?.at ?? link.position) },
  };
}

test('bullet time does not break a joint that holds a sleeping body', () => {
  const hung = part('it', [0, 5, 0], [1, 1, 1], 10, { type: 'rope', at: [0, 7, 0], breaks: 115 });
  const trial = start([FLOOR, hung, gunner([5, 0.9, 0])]).idle(120);
  expect(trial.play({ ticks: 60, hold: ['slow'] }).ticksOf('snapped')).toEqual([]);
});

test.each([
  ['walker', 0.9, 2],
  ['gunner', 0.9, 0.7],
  ['walker', 0.9, 8],
  ['drone', 0.31, 2],
] as const)('a heavy ram on a motor stops at a %s with its back to a wall (%d m, %d m/s)', (prefab, y, speed) => {
  const ram = part('ram', [0, 1.1, -1], [6, 2, 1], 500, { type: 'slider', axis: [0, 0, 1], speed });
  const trial = start([FLOOR, block([0, 2, 3], [8, 4, 0.3]), ram, { prefab, name: 'player', position: [0, y, 0] }]);
  trial.idle(400, () => expect(trial.position().z).toBeGreaterThan(trial.position('ram').z));
  expect(trial.position('ram').z).toBeCloseTo(2.85 - 0.6 - 0.5, 1);
});

test.each([cube([3, 1.6, 0]), walker([3, 2, 0])])('a weight that drops on a seesaw throws a $prefab', (rider) => {
  const trial = start([FLOOR, { ...seesaw, size: [8, 0.2, 3] }, crate(200, [-3, 12, 0]), rider]);
  expect(trial.idle(135).position().y).toBeGreaterThan(6);
});

test('a rope to a player passes to the machine that a dock gives it', () => {
  const towed = part('it', [0, 0.5, -4], [1, 1, 1], 10, { type: 'rope', to: 'player' });
  const dock: Placement = { prefab: 'dock', position: [0, 1, 5], dock: { prefab: 'cube' } };
  const trial = start([FLOOR, walker([0, 0.9, 0]), towed, dock]).play({ ticks: 240, move: FORWARD });
  expect(trial.ticksOf('docked')).toHaveLength(1);
  expect(distance(trial.position(), trial.position('it'))).toBeCloseTo(4, 1);
});

test.each([
  ['walker', 3],
  ['cube', 2.6],
])('an idle %s does not work a swing up', (prefab, y) => {
  const seat = part('seat', [0, 2, 0], [4, 0.2, 4], 10, { at: [0, 8, 0], axis: [1, 0, 0] });
  const trial = start([seat, { prefab, name: 'player', position: [0, y, 0.7] }]);
  const widest = (ticks: number): number => {
    let most = 0;
    trial.idle(ticks, () => (most = Math.max(most, Math.abs(trial.position('seat').z))));
    return most;
  };
  const first = widest(400);
  widest(2200);
  expect(widest(400)).toBeLessThan(first * 1.05);
});

test.each([walker([3, 1.55, 0]), cube([3, 1.15, 0])])('a $prefab keeps its place on a light turntable', (player) => {
  const trial = start([part('deck', [0, 0.5, 0], [8, 0.3, 8], 10, { speed: 30 }), player]).idle(1500);
  expectBetween(Math.hypot(trial.position().x, trial.position().z), 2.75, 3.25);
});

test.each<Joint>([{ type: 'fixed' }, { type: 'ball' }, { type: 'slider', min: 0, max: 0 }])(
  'a lift turns back rather than drag a body on a $type joint through a wall',
  (joint) => {
    const lift: Placement = { prefab: 'lift', name: 'lift', position: [0, 5, 0], lift: { travel: [8, 0, 0] } };
    const load = part('it', [0, 3, 0], [1, 1, 1], 10, { ...joint, to: 'lift' });
    const trial = start([lift, load, block([4, 2, 0], [0.3, 4, 8])]);
    let furthest = 0;
    trial.idle(500, () => (furthest = Math.max(furthest, trial.position('it').x, trial.position('lift').x)));
    expect(furthest).toBeCloseTo(3.35, 0.5);
  },
);

test('what is roped to the player comes along to a checkpoint', () => {
  const tail = [
    part('second', [0, 0.5, -5], [1, 1, 1], 2, { type: 'ball', to: 'first', at: [0, 0.5, -4] }),
    part('first', [0, 0.5, -3], [1, 1, 1], 2, { type: 'rope', to: 'player' }),
  ];
  const trial = start([FLOOR, walker([0, 0.9, 0]), ...tail, { prefab: 'checkpoint', position: [12, 0.9, 0] }]);
  trial.game.chooseCheckpoint(0);
  trial.restart().idle(30);
  expect([trial.position('first'), trial.position('second')]).toEqual([near([12, 0.5, -3], 1), near([12, 0.5, -5], 1)]);
});

test('a system can wind a rope in, and change a mass', () => {
  const trial = start([part('it', [0, 2, 0], [1, 1, 1], 10, { type: 'rope', at: [0, 8, 0], breaks: 400 })]).idle(200);
  const { joint, body } = trial.world.columns;
  const [id] = trial.all('it');
  trial.idle(240, () => (joint.length[id] = (joint.length[id] ?? 0) - 1 / 240)).idle(60);
  expect(trial.position('it').y).toBeCloseTo(3, 1);
  body.mass[id] = 50;
  expect(trial.idle(10).ticksOf('snapped')).toHaveLength(1);
});

test('a rope with a length and no pivot hangs from the centre of what it is held to', () => {
  const hook = block([0, 8, 0], [1, 1, 1], { name: 'hook' });
  const trial = start([part('it', [0, 6, 0], [1, 1, 1], 10, { type: 'rope', to: 'hook', length: 3 }), hook]);
  expect(trial.idle(200).position('it').y).toBeCloseTo(5, 1);
});
