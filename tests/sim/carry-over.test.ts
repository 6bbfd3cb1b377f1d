import { diff } from '../../src/document/diff';
import { apply } from '../../src/document/edits';
import { getTriple } from '../../src/ecs/field';
import { carryOver } from '../../src/sim/carry-over';
import type { Game } from '../../src/sim/game';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { PLAYER_PREFABS } from '../support/stock';
import { cube, FLOOR, FORWARD, type Trial } from '../support/trial';

function where({ world, player = -1 }: Game): readonly number[] {
  return getTriple(world.columns.position, player);
}

function revised(old: Trial, entities: readonly Placement[]): Trial {
  const { document, level } = old.game;
  const next = start(apply(document, diff(document, { ...level, entities })).document);
  carryOver(old.game, next.game);
  return next;
}

test.each(PLAYER_PREFABS)('the %s keeps its place and view, and goes on', (prefab) => {
  const player = cube([0, 2, 0], prefab);
  const old = start([FLOOR, player]).play({ ticks: 50, yaw: 70, pitch: 10, move: FORWARD });
  const next = revised(old, [FLOOR, { prefab: 'block', position: [-9, 0.5, 0] }, player]);
  expect([where(next.game), next.game.viewOf(), next.world.tick]).toEqual([where(old.game), old.game.viewOf(), 50]);
  for (const trial of [old, next]) trial.play({ ticks: 10, move: FORWARD });
  for (const axis of [0, 1, 2]) expect(where(next.game)[axis]).toBeCloseTo(where(old.game)[axis], 0);
});

test('flags and the checkpoint are kept, even when another is put before it', () => {
  const gate: Placement = { prefab: 'checkpoint', name: 'gate', position: [0, 1, 3], checkpoint: { flags: ['in'] } };
  const lever: Placement = { prefab: 'trigger', position: [0, 1, 6], trigger: { sets: 'pulled' } };
  const old = start([FLOOR, gate, lever, cube()]).play({ ticks: 130, move: FORWARD });
  const next = revised(old, [FLOOR, { prefab: 'checkpoint', position: [9, 1, 9] }, gate, cube()]);
  expect([[...next.world.flags], next.game.restarts]).toEqual([['in', 'pulled'], 0]);
  next.restart();
  expect([[...next.world.flags], where(next.game)]).toEqual([['in'], [0, 1, 3]]);
});

describe('a checkpoint with no name', () => {
  const [first, second, far] = [3, 6, 40].map((z): Placement => ({ prefab: 'checkpoint', position: [0, 1, z] }));
  const passed = (): Trial => start([FLOOR, first, second, far, cube()]).play({ ticks: 130, move: FORWARD });

  test('is kept when it is moved, and another is put before it', () => {
    const moved: Placement = { ...second, position: [4, 1, 6] };
    const next = revised(passed(), [{ ...far, position: [9, 1, 9] }, FLOOR, first, moved, far, cube()]);
    expect(where(next.restart().game)).toEqual([4, 1, 6]);
  });

  test('gives way to the one before when it is removed, and never to one that was not reached', () => {
    expect(where(revised(passed(), [FLOOR, first, far, cube()]).restart().game)).toEqual([0, 1, 3]);
    expect(where(revised(passed(), [FLOOR, far, cube()]).restart().game)).toEqual([0, 0.5, 0]);
  });
});

test('a second player keeps its place too', () => {
  const other: Placement = { prefab: 'cube', name: 'other', position: [5, 0.5, 0] };
  const old = start([FLOOR, cube(), other]).play({ ticks: 40, move: FORWARD });
  expect(old.position('other').z).toBeGreaterThan(1);
  expect(revised(old, [cube(), other, FLOOR]).position('other')).toEqual(old.position('other'));
});

test('a taller player takes over on the same spot, clear of the floor', () => {
  const old = start([FLOOR, cube()]).play({ ticks: 60, move: FORWARD }).idle(30);
  const next = revised(old, [FLOOR, { ...cube([0, 0.9, 0]), size: [1, 1.8, 1] }]);
  expect(where(next.game)).toEqual([0, 0.9, where(old.game)[2]].map((each) => expect.closeTo(each, 2) as number));
});

test.each([
  ['beside a wall', { position: [0.3, 2, 0], size: [1, 4, 20] }, [-0.7, 0.5, 0]],
  ['on top of a hill', { position: [0, 10, 0], size: [40, 20, 40] }, [0, 20.5, 0]],
] as const)('a cube that is built over ends up %s', (_, block, end) => {
  const next = revised(start([FLOOR, cube()]).idle(20), [FLOOR, { prefab: 'block', ...block }, cube()]).idle(20);
  expect(where(next.game)).toEqual(end.map((each) => expect.closeTo(each, 1) as number));
});

test('a level may lose its player and get it back', () => {
  const empty = revised(start([FLOOR, cube()]).idle(5), [FLOOR]);
  expect(where(revised(empty, [FLOOR, cube([1, 0.5, 2])]).game)).toEqual([1, 0.5, 2]);
});

test('what is jointed to the player comes along', () => {
  const trailer: Placement = {
    prefab: 'crate',
    name: 'trailer',
    position: [0, 0.5, -2],
    joint: { type: 'rope', to: 'player' },
  };
  const old = start([FLOOR, cube(), trailer]).play({ ticks: 180, move: FORWARD });
  const next = revised(old, [FLOOR, cube(), trailer, { prefab: 'block', position: [-9, 0.5, 0] }]);
  expect(old.position().z).toBeGreaterThan(5);
  expect(next.position().z - next.position('trailer').z).toBeCloseTo(2);
  expect([next.world.tick, next.game.restarts]).toEqual([180, 0]);
});
