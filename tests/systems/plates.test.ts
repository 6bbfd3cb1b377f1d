import type { Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { crate, FLOOR } from '../support/trial';

const plate = (mass: number): Placement => ({ prefab: 'plate', position: [0, 0.05, 0], plate: { sets: 'down', mass } });
const walker = (position: Triple): Placement => ({ prefab: 'walker', name: 'player', position });
const isDown = (mass: number, ...things: Placement[]): boolean =>
  start([FLOOR, plate(mass), ...things])
    .idle(60)
    .world.flags.has('down');

test.each<[string, number, Placement[]]>([
  ['one crate', 4, [crate(4, [0, 0.5, 0])]],
  ['two side by side', 7, [crate(4, [-0.6, 0.5, 0]), crate(3, [0.6, 0.5, 0])]],
  ['two whose sum rounds down', 0.8, [crate(0.7, [-0.6, 0.5, 0]), crate(0.1, [0.6, 0.5, 0])]],
  ['a stack', 12, [0.5, 1.5, 2.5].map((y) => crate(4, [0, y, 0]))],
  ['a walker on a crate', 50, [crate(10, [0, 0.5, 0]), walker([0, 1.9, 0])]],
  [
    'a stack, and not the one that touches it',
    8,
    [1.3, 2.3].flatMap((x) => [0.5, 1.5].map((y) => crate(4, [x, y, 0]))),
  ],
  [
    'a ball that is on it, and not one by its corner',
    10,
    [0, 1.4].map((x) => ({ prefab: 'ball', position: [x, 0.5, x] })),
  ],
])('a plate weighs %s', (_what, mass, things) => {
  expect([isDown(mass, ...things), isDown(mass + 0.1, ...things)]).toEqual([true, false]);
});

test.each([
  [20, false],
  [65, true],
])('what touches a face that is %d° off upright rests on it: %j', (roll, rests) => {
  const [x, y] = [Math.cos, Math.sin].map((of) => 1.002 * of((roll * Math.PI) / 180));
  const tipped = { ...crate(10, [0, 1.2, 0]), size: [2, 2, 2], roll, joint: { type: 'fixed' } } as const;
  const hovering = { prefab: 'drone', position: [x + 0.3, 1.5 + y, 0], player: { parked: true } } as const;
  const { flags } = start([plate(15), tipped, hovering]).idle(2).world;
  expect(flags.has('down')).toBe(rests);
});

test('what a walker carries counts', () => {
  const trial = start([FLOOR, plate(43), walker([0, 0.9, 0.6]), { ...crate(3, [0, 0.2, 1.5]), size: [0.4, 0.4, 0.4] }]);
  expect(trial.idle(10).world.flags.has('down')).toBe(false);
  expect(trial.play({ ticks: 5, hold: ['use'] }).world.flags.has('down')).toBe(true);
});

test('a plate goes along with its parent', () => {
  const lift: Placement = { prefab: 'lift', name: 'lift', position: [0, -0.25, 0], lift: { travel: [9, 9, 0] } };
  const trial = start([lift, { ...plate(5), parent: { name: 'lift' } }, crate(10, [0, 0.5, 0])]).idle(500);
  expect([trial.ticksOf('plate-down'), trial.ticksOf('plate-up')]).toEqual([[1], []]);
});

test('it weighs from where its parent has just taken it', () => {
  const arm: Placement = { prefab: 'decor', name: 'arm', position: [-10, 0.05, 0], velocity: [120, 0, 0] };
  const carried: Placement = { ...plate(5), position: [-10, 0.05, 0], parent: { name: 'arm' } };
  expect(
    start([FLOOR, arm, carried, crate(10, [0, 0.5, 0])])
      .idle(6)
      .ticksOf('plate-down'),
  ).toEqual([5]);
});

test.each([
  [{}, [true, false, false]],
  [{ notices: 'bodies' }, [false, true, true]],
  [{ notices: 'all' }, [true, true, true]],
  [{ notices: 'all', only: 'ball' }, [false, false, true]],
] as const)('a volume of %j notices a cube, a crate and a ball: %j', (volume, noticed) => {
  const trigger: Placement = { prefab: 'trigger', position: [0, 1, 0], volume, trigger: { sets: 'hit' } };
  const notices = (prefab: string): boolean =>
    start([FLOOR, trigger, { prefab, position: [0, 0.5, 0] }])
      .idle(2)
      .world.flags.has('hit');
  expect(['cube', 'crate', 'ball'].map(notices)).toEqual(noticed);
});

test.each([1, 40])('%d thin furnaces each burn the crate that flies through, and no other', (count) => {
  const lanes = Array.from({ length: count }, (_, i) => i * 4);
  const trial = start([
    ...lanes.map((x): Placement => ({ prefab: 'furnace', position: [x, 0, 10.7], size: [1, 9, 0.05] })),
    ...lanes.map((x) => ({ ...crate(10, [x, 0, 0], 'through'), velocity: [0, 0, 120] as const })),
    ...lanes.map((x) => ({ ...crate(10, [x + 2, 0, 0], 'past'), velocity: [0, 0, 120] as const })),
  ]).idle(12);
  const burned = trial.events.flatMap((event) => (event.type === 'burned' ? event.target : []));
  expect(burned).toEqual(lanes.map(() => 'through'));
});

test('a plate or a launcher that rides on a body takes no notice of that body', () => {
  const base: Placement = { ...crate(50, [0, 0.25, 0], 'base'), size: [3, 0.5, 3] };
  const on = { position: [0, 0.55, 0], parent: { name: 'base' } } as const;
  expect(isDown(1000, base, { ...plate(5), ...on })).toBe(false);
  expect(isDown(1000, base, { ...plate(5), ...on }, crate(10, [0, 1, 0]))).toBe(true);
  const trial = start([FLOOR, base, { prefab: 'launcher', ...on }]).idle(60);
  expect(trial.position('base').y).toBeCloseTo(0.25, 2);
});
