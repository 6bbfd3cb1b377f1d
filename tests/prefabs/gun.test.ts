import { getQuaternion } from '../../src/ecs/field';
import { solidOf } from '../../src/components/core/solid';
import { rotate } from '../../src/math/quaternion';
import { distanceTo } from '../../src/math/solid';
import { distance, subtract, toTriple, UP, vector, type Triple, type Vector } from '../../src/math/vector';
import { Reporter, type EntityReport } from '../../src/sim/report';
import type { GameEvent } from '../../src/world/events';
import type { Placement } from '../../src/world/prefab';
import { expectBetween, near } from '../support/near';
import { start } from '../support/start';
import { block, crate, FLOOR, FORWARD, gunner, levelOf, type Trial } from '../support/trial';

const WALL = block([0, 2, 10.5], [20, 4, 1], { name: 'wall' });
const R = Math.SQRT1_2;

function fire(trial: Trial, yaw = 0, pitch = 0): Trial {
  return trial.play({ ticks: 1, yaw, pitch }).play({ ticks: 1, hold: ['fire'] });
}

function hits({ events }: Trial): Extract<GameEvent, { type: 'hit' }>[] {
  return events.filter((event) => event.type === 'hit');
}

function about(triple: Triple): unknown {
  return triple.map((part) => expect.closeTo(part, 6));
}

function reported({ world }: Trial, prefab: string): EntityReport[] {
  return new Reporter().report(world).entities.filter((entity) => entity.prefab === prefab);
}

function pointing({ world }: Trial, id: number, axis: Vector): Vector {
  return rotate(getQuaternion(world.columns.rotation, id), axis);
}

describe('a shot', () => {
  it('leaves the eye, 0.7 m above the centre', () => {
    const trial = start([FLOOR, block([5.5, 2, 0], [1, 4, 4], { name: 'wall' }), gunner([0, 0.9, 0], { yaw: 90 })]);
    trial.idle(59).play({ ticks: 1, hold: ['fire'] });
    expect(JSON.parse(JSON.stringify(hits(trial)))).toMatchObject([
      { tick: 60, type: 'hit', target: 'wall', point: [5, 1.6, 0], normal: [-1, 0, 0] },
    ]);
  });

  it('comes once for each press, until the rivets run out, and again after a refill or a restart', () => {
    const trial = start([
      FLOOR,
      WALL,
      { prefab: 'rivets', position: [0, 0.5, 3] },
      gunner(undefined, { gun: { ammo: 2 } }),
    ]);
    fire(fire(trial.play({ ticks: 30, hold: ['fire'] })));
    expect([trial.ticksOf('hit'), trial.ticksOf('empty'), reported(trial, 'gunner')[0].ammo]).toEqual([
      [1, 32],
      [34],
      0,
    ]);
    expect(reported(trial.play({ ticks: 60, move: FORWARD }), 'gunner')[0].ammo).toBe(12);
    expect(reported(trial.restart(), 'gunner')[0].ammo).toBe(2);
  });

  it.each([
    [7.3, 1],
    [7.2999, 0],
  ])('with a range of %d hits a wall 7.3 m off %d times', (range, count) => {
    expect(
      hits(fire(start([FLOOR, block([0, 2, 7.4], [4, 4, 0.2]), gunner(undefined, { gun: { range } })]))),
    ).toHaveLength(count);
  });

  const pipe = (position: Triple, size: Triple, rest: Partial<Placement> = {}): Placement => ({
    prefab: 'pipe',
    position,
    size,
    ...rest,
  });
  it.each<[string, Placement, Triple, Triple]>([
    ['a block before the wall', block([0, 2, 4], [1, 1, 0.001]), [0, 1.6, 3.9995], [0, 0, -1]],
    ['a turned block', block([0.2, 2, 5], [1, 4, 1], { yaw: 45 }), [0, 1.6, 5.2 - R], [-R, 0, -R]],
    ['an upright pipe', pipe([0.3, 2, 5], [1, 4, 1]), [0, 1.6, 4.6], [-0.6, 0, -0.8]],
    ['a pipe along X', pipe([1, 1.3, 5], [4, 1, 1]), [0, 1.6, 4.6], [0, 0.6, -0.8]],
    ['the cap of a pipe along Z', pipe([0.3, 1.3, 5], [1, 1, 4]), [0, 1.6, 3], [0, 0, -1]],
    ['a pipe turned across', pipe([1, 1.9, 5], [1, 1, 4], { yaw: 90 }), [0, 1.6, 4.6], [0, -0.6, -0.8]],
    ['a pipe turned end on', pipe([0, 1.6, 5], [4, 1, 1], { yaw: 90 }), [0, 1.6, 3], [0, 0, -1]],
    ['a leaning pipe', pipe([0, 1.6, 5], [1, 3, 1], { pipe: { axis: [0, 2, 2] } }), [0, 1.6, 5 - R], [0, R, -R]],
    ['a pipe pointed backward', pipe([0, 1.6, 5], [1, 1, 4], { pipe: { axis: [0, 0, -1] } }), [0, 1.6, 3], [0, 0, -1]],
    ['a pipe pointed end on', pipe([0, 1.6, 5], [4, 1, 1], { pipe: { axis: [0, 0, 1] } }), [0, 1.6, 3], [0, 0, -1]],
  ])('meets %s', (_name, thing, point, normal) => {
    expect(hits(fire(start([FLOOR, WALL, thing, gunner()])))).toMatchObject([
      { target: thing.prefab, point: about(point), normal: about(normal) },
    ]);
  });

  it('meets the face of a turned crate', () => {
    const trial = fire(start([FLOOR, { ...crate(10, [0.2, 1, 5]), size: [1, 2, 1], yaw: 45 }, gunner()]));
    const [{ point, normal }] = hits(trial);
    expect([vector(...point), vector(...normal)]).toEqual([near([0, 1.6, 5.2 - R]), near([-R, 0, -R])]);
  });

  it.each([
    pipe([0.4, 1.2, 5], [1, 1, 4]),
    pipe([0.8, 0.8, 5], [0.5, 4, 0.5], { pipe: { axis: [1, 1, 0] } }),
    pipe([0, 0.79, 5], [1, 1.6, 1]),
  ])('just misses %j', (thing) =>
    expect(hits(fire(start([FLOOR, WALL, thing, gunner()])))).toMatchObject([{ target: 'wall' }]),
  );

  it.each([0, 45, 60])('at yaw %d into the seam of a wall has the normal of the wall', (yaw) => {
    const x = 5 * Math.tan((yaw * Math.PI) / 180);
    const halves = [1, -1].map((side) => block([x + side, 2, 5.5], [2, 4, 1]));
    expect(hits(fire(start([FLOOR, ...halves, gunner()]), yaw))).toMatchObject([{ normal: about([0, 0, -1]) }]);
  });

  it('goes straight down past the gunner itself', () => {
    expect(hits(fire(start([FLOOR, gunner()]), 0, -90))).toMatchObject([
      { point: about([0, 0, 0]), normal: about([0, 1, 0]) },
    ]);
  });

  it.each([3, 10, 100])('wakes a sleeping crate of %d kg with 24 N s', (mass) => {
    const trial = start([
      FLOOR,
      block([0, 0.55, 5], [4, 1.1, 4], { collider: { friction: 0 } }),
      crate(mass, [0, 1.6, 4]),
      gunner(),
    ]);
    expect(fire(trial.idle(300)).velocity('crate').z).toBeCloseTo(24 / mass, 1);
    expect(trial.idle(12).position('crate').z).toBeCloseTo(4 + (0.2 * 24) / mass, 2);
  });
});

describe('tracers and holes', () => {
  it('a miss leaves only a tracer, as long as the range', () => {
    const trial = fire(start([FLOOR, gunner(undefined, { gun: { range: 10 } })]), 90, 30);
    expect(reported(trial, 'tracer')).toMatchObject([
      { position: about([5 * Math.sqrt(0.75), 4.1, 0]), size: [0.02, 0.02, 10], yaw: 90 },
    ]);
    expect(pointing(trial, trial.all('tracer')[0], vector(0, 0, 1))).toEqual(near([Math.sqrt(0.75), 0.5, 0], 6));
    expect([trial.all('bullet-hole'), hits(trial)]).toEqual([[], []]);
  });

  it('a hit leaves both, which fade and go', () => {
    const trial = fire(start([FLOOR, WALL, gunner()]));
    const [hole] = trial.all('bullet-hole');
    expect([trial.position('bullet-hole'), pointing(trial, hole, vector(0, 0, 1))]).toEqual([
      near([0, 1.6, 10], 9),
      near([0, 0, -1], 9),
    ]);
    expect([trial.idle(16).all('tracer').length, trial.idle(1).all('tracer').length]).toEqual([1, 0]);
    expect(trial.idle(222).world.columns.fade.opacity[hole]).toBeCloseTo(0.5, 6);
    expect(trial.idle(240).world.entities.count).toBe(3);
  });

  it('a hole moves with a lift', () => {
    const trial = fire(
      start([FLOOR, { prefab: 'lift', position: [0, 1.6, 5], lift: { travel: [2, 3, 0], period: 4 } }, gunner()]),
    );
    const offset = (): Vector => subtract(trial.position('bullet-hole'), trial.position('lift'));
    const first = offset();
    trial.idle(120, () => expect(distance(offset(), first)).toBeLessThan(1e-9));
  });

  it('a hole stays on a tumbling crate, and goes in the tick that it does', () => {
    const trial = start([
      block([0, -0.5, 0], [1, 1, 1]),
      block([0, 0.35, 4], [1, 1, 1]),
      crate(3, [0, 1.35, 4]),
      gunner(),
    ]);
    fire(trial).playUntil({ ticks: 400 }, () => {
      const id = trial.all('crate').at(0);
      expect(trial.all('bullet-hole')).toHaveLength(id === undefined ? 0 : 1);
      if (id !== undefined)
        expect(distanceTo(solidOf(trial.world.columns, id), trial.position('bullet-hole'))).toBeLessThan(1e-6);
      return id === undefined;
    });
    expect(trial.all('crate')).toEqual([]);
  });
});

describe('glass', () => {
  const PANE: Placement = { prefab: 'glass', position: [0, 1, 3] };

  it('stops the shot that breaks it, then lets shots and the player pass, and is whole after a restart', () => {
    const trial = fire(start([FLOOR, WALL, PANE, gunner()]));
    expect([reported(trial, 'glass')[0].broken, trial.all('bullet-hole')]).toEqual([true, []]);
    expect(fire(trial).play({ ticks: 90, move: FORWARD }).position().z).toBeGreaterThan(5);
    expect(reported(trial.restart(), 'glass')[0].broken).toBe(false);
    expect(hits(fire(trial)).map(({ target }) => target)).toEqual(['glass', 'wall', 'glass']);
  });

  it('drops a crate that was asleep on it', () => {
    const shelf: Placement = { prefab: 'glass', position: [0, 4, 2.4], size: [3, 0.05, 2] };
    const trial = fire(start([FLOOR, shelf, crate(10, [1, 4.525, 2.4]), gunner()]).idle(400), 0, 45);
    expect(trial.idle(120).position('crate').y).toBeCloseTo(0.5, 1);
  });

  it('lets a gunner who shoots it from above fall through', () => {
    const trial = start([FLOOR, { prefab: 'glass', position: [0, 4, 0], size: [3, 0.05, 3] }, gunner([0, 4.925, 0])]);
    expect(fire(trial, 0, -90).idle(90).position().y).toBeCloseTo(0.9, 6);
  });

  it('that was a body stays where it broke', () => {
    const trial = fire(start([FLOOR, { ...PANE, size: [2, 2, 1], body: { mass: 3 } }, gunner()]));
    expect(trial.idle(60).position('glass')).toEqual(near([0, 1, 3]));
  });
});

describe('steam, latches and cameras', () => {
  const PIPE: Placement = { prefab: 'pipe', position: [0, 1.6, 5.25], size: [20, 0.5, 0.5] };

  it.each([0, 1, 3])('a level that allows %d jets has the latest so many', (jets) => {
    const trial = start(levelOf([FLOOR, PIPE, gunner()], { steam: { jets } }));
    const yaws = [-45, -30, 0, 30, 45];
    for (const yaw of yaws) fire(trial, yaw);
    const places = reported(trial, 'steam-jet')
      .map(({ position }) => position)
      .sort((a, b) => a[0] - b[0]);
    expect(places).toEqual(yaws.slice(5 - jets).map((yaw) => about([5 * Math.tan((yaw * Math.PI) / 180), 1.6, 5])));
    for (const id of trial.all('steam-jet')) expect(toTriple(pointing(trial, id, UP))).toEqual(about([0, 0, -1]));
  });

  it('a camera catches a gunner, unless a jet comes between them', () => {
    const level: Placement[] = [FLOOR, PIPE, { prefab: 'camera', position: [0, 3, 8], yaw: 180, pitch: -15 }, gunner()];
    expect(start(level).idle(100).ticksOf('lost')).toEqual([66]);
    expect(fire(start(level)).idle(200).world.outcome).toBe('playing');
  });

  it('a camera that looks straight down sees what is under it', () => {
    expect(
      start([FLOOR, { prefab: 'camera', position: [0, 6, 0], pitch: -90 }, gunner()]).idle(100).world.outcome,
    ).toBe('lost');
  });

  it('a timed target opens a door for its time, also after a restart that kept its flag', () => {
    const target: Placement = { prefab: 'target', position: [0, 1.6, 8], latch: { sets: 'open', seconds: 2 } };
    const door: Placement = { prefab: 'door', position: [5, 1.5, 0], door: { when: 'open' } };
    const trial = fire(start([FLOOR, target, door, { prefab: 'checkpoint', position: [0, 0.9, 3] }, gunner()]));
    expect(trial.play({ ticks: 70, move: FORWARD }).position('door').y).toBeCloseTo(4.5);
    expect(trial.restart().idle(70).position('door').y).toBeCloseTo(4.5);
    expect(trial.idle(120).position('door').y).toBeCloseTo(1.5);
  });
});

describe('bullet time', () => {
  it('slows the world smoothly to a fifth, and leaves the view alone', () => {
    const trial = start([FLOOR, gunner()]).play({ ticks: 20, move: FORWARD });
    const strides = [0.07];
    let last = trial.position().z;
    trial.play({ ticks: 30, move: FORWARD, hold: ['slow'] }, () => {
      expectBetween(strides[0] - (trial.position().z - last), -1e-9, 0.004);
      strides.unshift(trial.position().z - last);
      last = trial.position().z;
    });
    expect(strides[0]).toBeCloseTo(0.014, 9);
    expect(trial.play({ ticks: 1, yaw: 120, pitch: 30, hold: ['slow'] }).game.viewOf()).toEqual({
      yaw: 120,
      pitch: 30,
    });
    expect(trial.restart().world.pace).toBe(1);
  });

  it('keeps lifts, belts, their loads and falling crates to the slowed clock', () => {
    const trial = start([
      { prefab: 'lift', position: [0, -0.25, 0], size: [5, 0.5, 5], lift: { travel: [2, 4, 0], period: 8 } },
      { prefab: 'conveyor', position: [10, -0.25, 0], size: [2, 0.5, 40] },
      crate(10, [1.5, 0.5, 0], 'lifted'),
      { ...crate(10, [10, 0.5, 0], 'carried'), velocity: [0, 0, 2] },
      crate(10, [20, 100, 0], 'falling'),
      gunner(),
    ]);
    let seconds = 1 / 60;
    for (const hold of [[], ['slow'], [], ['slow']] as const)
      trial.play({ ticks: 60, hold }, () => (seconds += trial.world.pace / 60));
    seconds -= trial.world.pace / 60;
    const covered = (1 - Math.cos((Math.PI * seconds) / 4)) / 2;
    expect(trial.position()).toEqual(near([2 * covered, 0.9 + 4 * covered, 0], 6));
    expect(trial.position('lifted')).toEqual(near([1.5 + 2 * covered, 0.5 + 4 * covered, 0], 1));
    expect(trial.position('carried')).toEqual(near([10, 0.5, 2 * seconds], 1));
    expect(trial.velocity('falling').y).toBeCloseTo(-9.81 * seconds, 1);
  });
});

test('a short gunner shoots from inside its own box, and glass is reported as glass', () => {
  const { world } = start([
    FLOOR,
    { prefab: 'glass', position: [0, 1, 3] },
    { prefab: 'gunner', position: [0, 0.45, 0], size: [0.6, 0.9, 0.6] },
  ]).play({ ticks: 1, hold: ['fire'] });
  expect(world.events).toContainEqual(
    expect.objectContaining({ surface: 'glass', point: [0, expect.closeTo(0.81), expect.closeTo(2.975)] }),
  );
});
