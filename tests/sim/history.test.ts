import { defineComponent } from '../../src/ecs/component';
import { number } from '../../src/ecs/field';
import { writeLevelFile } from '../../src/formats/save';
import { Random } from '../../src/math/random';
import { rulesWith } from '../../src/mechanics/stock';
import { LONGEST_REWIND } from '../../src/sim/history/history';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { sharedHavok } from '../support/havok';
import { BUSY_RANGE } from '../support/shooting-range';
import { start } from '../support/start';
import { checkSaveFile, newGame } from '../support/stock';
import { plainRun, travel } from '../support/time-travel';
import { block, crate, cube, FLOOR, FORWARD, levelOf, type Trial } from '../support/trial';

const STACK = [0, 1, 2, 3, 4, 5].map((i) => crate(20, [6, 0.5 + i, 0], `crate ${i}`));
const WALL = [...Array(12).keys()].map((i) => crate(2, [(i % 4) - 1.5, 0.5 + (i >> 2), 5], `brick ${i}`));
const FURNACE: Placement = { prefab: 'furnace', position: [0, 1, 6] };

const rewind = (trial: Trial, ticks: number) => trial.play({ ticks, hold: ['rewind'] });
const textOf = ({ game }: Trial) => writeLevelFile({ level: game.level, save: game.save() });

function load(text: string): Trial {
  const { level, save } = checkSaveFile(JSON.parse(text), 'save.json');
  const trial = start(level);
  trial.game.load(save);
  return trial;
}

describe('rewind', () => {
  test('each step undoes one tick, through keyframes and restarts, and stops at the start', () => {
    const trial = start([FLOOR, cube(), ...WALL]);
    const hashes = [hashWorld(trial.world)];
    const note = () => void hashes.push(hashWorld(trial.world));
    trial
      .play({ ticks: 530, move: FORWARD }, note)
      .play({ ticks: 3, hold: ['restart'] }, note)
      .idle(20, note);
    const back: string[] = [];
    trial.play({ ticks: 555, hold: ['rewind'] }, () => back.push(hashWorld(trial.world)));
    expect(back).toEqual([...hashes.slice(0, -1).reverse(), hashes[0], hashes[0]]);
    expect(trial.game.restarts).toBe(0);
  });

  test('it undoes a loss, and the run goes on as one that never made the mistake', () => {
    const [mistaken, plain] = [start([FLOOR, cube(), FURNACE]), start([FLOOR, cube(), FURNACE])];
    mistaken.play({ ticks: 150, move: FORWARD });
    expect(mistaken.world.outcome).toBe('lost');
    rewind(mistaken, 130).play({ ticks: 40, move: [1, 0] });
    plain.play({ ticks: 20, move: FORWARD }).play({ ticks: 40, move: [1, 0] });
    expect([mistaken.world.outcome, mistaken.world.cause]).toEqual(['playing', undefined]);
    expect(hashWorld(mistaken.world)).toBe(hashWorld(plain.world));
  });

  test('a second one goes back along the new path, and not the one that the first undid', () => {
    const trial = rewind(start([FLOOR, cube()]).play({ ticks: 40, move: FORWARD }), 20);
    const hash = hashWorld(trial.play({ ticks: 10, move: [1, 0] }).world);
    expect(hashWorld(rewind(trial.idle(1), 1).world)).toBe(hash);
  });

  test('it reaches back ten minutes, and keeps little more', () => {
    const { game, world } = start([{ prefab: 'decor', position: [0, 0, 0], velocity: [1, 0, 0] }]);
    while (world.tick < LONGEST_REWIND + 2000) game.step(game.idle());
    game.rewind(Infinity);
    expect(world.tick).toBeLessThanOrEqual(2000);
    expect(world.tick).toBeGreaterThan(900);
    expect(world.columns.position.x[world.entities.all()[0]]).toBeCloseTo(world.tick / 60);
  });

  test("a program's own components, spawns and removals go back with no work from it", async () => {
    const fuse = defineComponent({ state: { burnt: number(0) } });
    const run = (ids, { fuse }, dt, world) => {
      if (world.tick % 40 === 0)
        world.spawn({ prefab: 'crate', position: [world.random.between(-2, 2), 3, 3], fuse: {} });
      for (const id of ids) if ((fuse.burnt[id] += dt) > 2) world.destroy(id);
    };
    const rules = rulesWith([{ components: { fuse }, systems: [{ name: 'fuses', with: ['fuse'] as never, run }] }]);
    const [havok, level] = [await sharedHavok(), levelOf([FLOOR, cube()])];
    const begin = () => newGame(havok, level, 1, undefined, rules);
    const journey = travel(begin, new Random(5), 3);
    expect(journey.counts.rewinds).toBeGreaterThan(0);
    expect(journey.seen).toEqual(plainRun(begin(), journey));
  });

  test('scenery that a program moved and then fixed in place is solid where it was', () => {
    const run = (_ids, { position }, _dt, world) => {
      if (world.tick === 10) position.x[world.named('wall')] = 9;
      if (world.tick === 11) world.detach(world.named('wall'), 'velocity');
    };
    const rules = rulesWith([{ systems: [{ name: 'shifting', with: ['player'], run }] }]);
    const trial = start([FLOOR, cube(), block([0, 1, 5], [2, 2, 2], { name: 'wall' })], 1, undefined, rules);
    const ahead = () => trial.world.raycast({ x: 0, y: 1.5, z: 0 }, { x: 0, y: 0, z: 1 }, 9)?.distance;
    trial.idle(20);
    expect(ahead()).toBeUndefined();
    trial.game.rewind(15);
    expect(ahead()).toBeCloseTo(4);
  });

  test("a program's own action named rewind does not go back", () => {
    const rules = rulesWith([{ actions: { rewind: { label: 'Wind the crank' } } }]);
    expect(rewind(start([FLOOR, cube()], 1, undefined, rules).idle(5), 3).world.tick).toBe(8);
  });
});

describe('a keyframe', () => {
  test('leaves a stack that is asleep exactly where it is, and makes no sound', () => {
    const trial = start([FLOOR, ...STACK]).idle(400);
    const [before, heard] = [trial.position('crate 5'), trial.events.length];
    expect(trial.idle(1700).position('crate 5')).toEqual(before);
    expect(trial.events).toHaveLength(heard);
  });

  test('makes no impact of a stack that is riding a lift', () => {
    const lift = block([6, -0.25, 0], [3, 0.5, 3], { lift: { travel: [0, 6, 0], period: 20 } });
    expect(
      start([lift, ...STACK])
        .idle(1100)
        .ticksOf('impact')
        .filter((tick) => tick > 60),
    ).toEqual([]);
  });

  test.each([510, 511, 512, 513, 700])('what sleeps on something that goes after tick %i falls', (tick) => {
    const trial = start([FLOOR, block([6, 1, 0], [2, 2, 2], { name: 'stand' }), ...STACK.slice(2, 5)]).idle(tick - 1);
    trial.world.destroy(trial.all('stand')[0]);
    expect(trial.idle(90).position('crate 4').y).toBeLessThan(2.6);
  });

  test.each([510, 511, 512, 700])('what sleeps on a door that opens after tick %i goes with it', (tick) => {
    const door: Placement = {
      prefab: 'door',
      position: [6, 1.9, 0],
      size: [2, 0.2, 2],
      door: { when: 'go', travel: [0, -1.5, 0] },
    };
    const trial = start([FLOOR, door, ...STACK.slice(2, 4)]).idle(tick);
    trial.world.flags.add('go');
    expect(trial.idle(240).position('crate 3').y).toBeCloseTo(2, 1);
  });

  test('a sleeping stack that loses its lowest crate after one falls', () => {
    const trial = start([FLOOR, ...STACK.slice(0, 3)]).idle(600);
    trial.world.impulse(trial.all('crate 0')[0], { x: 400, y: 0, z: 0 });
    expect(trial.idle(120).position('crate 2').y).toBeLessThan(1.6);
  });
});

describe('a load', () => {
  test('goes on exactly through a falling wall, however often it is saved and loaded', () => {
    const level = [FLOOR, cube(), ...WALL];
    let trial = start(level);
    for (let i = 0; i < 14; i++) trial = load(textOf(trial.play({ ticks: 47, move: FORWARD })));
    const unbroken = start(level).play({ ticks: 14 * 47, move: FORWARD });
    expect([hashWorld(trial.world), textOf(trial)]).toEqual([hashWorld(unbroken.world), textOf(unbroken)]);
  });

  test('can be rewound to the last restart, which is older than its last keyframe', () => {
    const trial = start([FLOOR, cube(), ...WALL])
      .idle(5)
      .restart()
      .play({ ticks: 90, move: FORWARD });
    const hash = hashWorld(trial.world);
    const loaded = load(textOf(trial.idle(1200)));
    expect(hashWorld(rewind(loaded, 1200).world)).toBe(hash);
    expect(rewind(loaded, 200).world.tick).toBe(6);
  });

  test('is rewound by twenty seconds without simulating more than one interval', () => {
    const { game } = load(textOf(start([FLOOR, cube()]).idle(3600)));
    const simulate = jest.spyOn(game, 'simulate');
    game.rewind(1200);
    expect(game.world.tick).toBe(2400);
    expect(simulate.mock.calls.length).toBeLessThan(512);
  });

  test.each([
    ['an edit', (save) => (save.entities.at(-1).components.position[1] += 3)],
    ['a past that other rules made', (save) => (save.past.keyframes[0].entities[0].components.gone = {})],
    ['a past whose player lacks a part', (save) => delete save.past.keyframes[0].entities[0].components.footing],
    ['a past that leads elsewhere', (save) => (save.past.keyframes[0].random ^= 1)],
    ['a past that is too long', (save) => (save.tick += 1000)],
  ])('with %s opens at the state that it holds', (_name, change) => {
    const file = JSON.parse(textOf(start([FLOOR, cube(), ...WALL]).play({ ticks: 100, move: FORWARD })));
    delete file.save.checksum;
    change(file.save);
    const { game, world } = load(JSON.stringify(file));
    expect(game.save().entities).toEqual(file.save.entities);
    expect(game.history.earliest).toBe(world.tick);
  });
});

test.each([1, 2])(
  'random play with rewinds, loads, swaps and echoes equals a plain run of what was kept (seed %i)',
  async (seed) => {
    const havok = await sharedHavok();
    const begin = () => newGame(havok, { ...BUSY_RANGE, echoes: 3, hopOut: { prefab: 'cube' } }, seed);
    const journey = travel(begin, new Random(seed), 5);
    expect(Math.min(...Object.values(journey.counts))).toBeGreaterThan(0);
    expect(journey.seen).toEqual(plainRun(begin(), journey));
  },
);
