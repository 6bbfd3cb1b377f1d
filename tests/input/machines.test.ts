import { hudOf } from '../../src/app/hud';
import type { Action } from '../../src/components/core/actions';
import { getVector } from '../../src/ecs/field';
import { OWN } from '../../src/input/machines';
import { MACHINES } from '../../src/input/temporary';
import type { Vector } from '../../src/math/vector';
import type { UiState } from '../../src/ui/state';
import { touchCaps } from '../../src/ui/touch/layout';
import type { Placement } from '../../src/world/prefab';
import { RUNWAY } from '../support/ship-runway';
import { startSession } from '../support/session';
import { cube, FLOOR, gunner } from '../support/trial';
import { DEVICES, type Hands } from './hands';

describe.each(DEVICES)('by %s', (_, Device) => {
  let hands: Hands;
  const take = (...things: Placement[]): void => void (hands = new Device(startSession(things)));
  const hud = (): Partial<UiState> => hudOf(hands.session.game);
  const at = (): Vector => getVector(hands.session.game.world.columns.position, hands.session.game.player!);

  function hold(ticks: number, ...actions: Action[]): void {
    hands.hold(actions);
    hands.run(ticks);
  }

  function tap(action: Action, ticks = 3): void {
    hold(2, action);
    hold(ticks);
  }

  function turn(ticks: number, degrees: number): void {
    for (let i = 0; i < ticks; i++) {
      hands.look(degrees / ticks, 0);
      hands.run(1);
    }
    hands.look(0, 0);
  }

  test('the cube climbs while it steers, boosts off the wall, and restarts', () => {
    take(FLOOR, cube([0, 0.5, 0], 'magnet-cube'), { prefab: 'metal', position: [0, 5, 2.5], size: [8, 10, 1] });
    hands.move(0.3, 0.9);
    hold(90, 'magnet');
    expect([at().y > 2, at().x < -0.3, hud().magnet]).toEqual([true, true, 'holding']);
    hold(2, 'magnet', 'jump');
    expect(hud().boost).toBeLessThan(1);
    hands.move(0, 0);
    tap('restart');
    expect([hands.session.game.restarts, Math.abs(at().z) < 0.1]).toEqual([1, true]);
  });

  test('the walker walks up to someone and hears them out', () => {
    const dialogue = { speaker: 'Pump', pace: 0.01, lines: ['Hello.', 'Goodbye.'] };
    const npc: Placement = { prefab: 'npc', position: [0, 0.9, 3.2], yaw: 180, dialogue };
    take(FLOOR, { prefab: 'walker', name: 'player', position: [0, 0.9, 0] }, npc);
    hands.move(0, 1);
    hold(60);
    hands.move(0, 0);
    const lines = [1, 2, 3, 4].map(() => (hold(1, 'use'), hold(2), hud().talk?.text));
    expect(lines).toEqual(['Hello.', 'Goodbye.', 'Goodbye.', undefined]);
    tap('jump', 12);
    expect(at().y).toBeGreaterThan(1.3);
  });

  test('the drone rises, sinks, changes gear and flies where it looks', () => {
    take(FLOOR, { prefab: 'drone', name: 'player', position: [0, 5, 0] });
    const { gear = 0 } = hud();
    hold(30, 'up');
    const top = at().y;
    hold(60, 'down');
    expect([top > 6, at().y < top - 1]).toEqual([true, true]);
    tap('faster');
    expect(hud().gear).toBe(gear + 1);
    turn(45, 90);
    hands.move(0, 1);
    hold(30);
    expect([at().x < -1, Math.abs(at().z) < 0.5]).toEqual([true, true]);
  });

  test('the gunner aims in bullet time and hits a target', () => {
    take(FLOOR, gunner(), { prefab: 'target', position: [-6, 1.6, 0], yaw: 90, latch: { sets: 'hit' } });
    hold(2, 'slow');
    turn(45, 90);
    expect(hud().slow).toBe(true);
    tap('fire', 60);
    expect(hands.session.game.world.flags.has('hit')).toBe(true);
  });

  test("the gunner's bullet time works again at one press after it runs out", () => {
    take(FLOOR, gunner());
    hold(2, 'slow');
    for (let ticks = 0; hud().slow && ticks < 2000; ticks++) hands.run(1);
    expect(hands.page.controls.toggles.on.size).toBe(0);
    hold(300);
    hold(3, 'slow');
    expect(hud().slow).toBe(true);
  });

  test('the ship burns, steers and rolls under assist', () => {
    take(...RUNWAY);
    hands.move(0, 1);
    hold(10, 'fire');
    turn(20, 40);
    hold(60, 'fire', 'roll-left');
    const { world, player } = hands.session.game;
    expect([hud().ship?.burning, at().x < -3]).toEqual([true, true]);
    expect(world.columns.rotation.z[player!]).toBeLessThan(-0.4);
  });

  test('with assist off, looking works the thrusters', () => {
    take(...RUNWAY);
    tap('assist');
    turn(20, 30);
    hold(60);
    expect(hud().ship?.assist).toBe(false);
    expect(hands.session.director.ownHeading?.yaw).toBeLessThan(-5);
  });
});

test.each(MACHINES)('the %s has a touch button for each action that a drag or a pinch does not work', (machine) => {
  const needed = Object.keys(OWN[machine]).filter((name) => !/^(zoom|pitch|yaw)-/.test(name));
  expect(Object.keys(touchCaps(machine))).toEqual(expect.arrayContaining([...needed, 'restart', 'pause']));
});
