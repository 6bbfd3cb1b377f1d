import fc from 'fast-check';
import { actionBit } from '../../../src/components/core/actions';
import type { ComponentValues } from '../../../src/ecs/registry';
import { direction, pitchOf, yawOf } from '../../../src/math/heading';
import { distanceTo } from '../../../src/math/solid';
import { add, addScaled, dot, toTriple, UP, vector } from '../../../src/math/vector';
import { hasMark, refills, shooting } from '../../../src/systems/gunner/shooting';
import { DT } from '../../support/arrays';
import { march, valuesOf } from '../../support/brute-force';
import { near } from '../../support/near';
import { heading, real, solid } from '../../support/properties';
import { SmallWorld } from '../../support/small-world';
import { start } from '../../support/start';
import { gunner } from '../../support/trial';

const FIRE = actionBit('fire');

test('a press spends a rivet, leaves a tracer and lists the hit; with none left it only clicks', () => {
  const world = new SmallWorld(
    { gun: { ammo: 1 }, character: {}, size: [0.6, 1.8, 0.6] },
    { position: [0, 0.5, 2], collider: { grille: true } },
    { position: [0, 0.5, 4.5], collider: {} },
  );
  for (const pressed of [0, FIRE, FIRE]) {
    world.columns.player.pressed[1] = pressed;
    shooting([1], world.columns, DT, world);
  }
  expect(world.eventTypes).toEqual(['shot', 'hit', 'empty']);
  expect(world.hits).toEqual([
    { id: 3, point: near([0, 0.7, 4], 9), normal: near([0, 0, -1], 9), direction: near([0, 0, 1], 9), impulse: 24 },
  ]);
  expect([world.entities.count, world.targetOf(4)]).toEqual([4, 'tracer']);
  expect(world.entities.read(4)).toMatchObject({ position: [0, 0.7, 2], size: [0.02, 0.02, 4] });
});

test('a rivet clips the camera in its path and flies on, but not one to the side or behind a wall', () => {
  const world = new SmallWorld(
    { gun: {} },
    { position: [0, 0, 2], watcher: {} },
    { position: [1, 0, 3], watcher: {} },
    { position: [0, 0, 5], collider: {} },
    { position: [0, 0, 7], watcher: {} },
  );
  world.columns.player.pressed[1] = FIRE;
  shooting([1], world.columns, DT, world);
  expect(world.hits).toMatchObject([
    { id: 2, point: near([0, 0, 1.5], 9) },
    { id: 4, point: near([0, 0, 4.5], 9) },
  ]);
});

test.each<[ComponentValues, boolean]>([
  [{ breakable: {} }, true],
  [{ pipe: {} }, true],
  [{ latch: {} }, true],
  [{ body: {} }, true],
  [{}, false],
  [{ breakable: {}, position: [3, 0, 4] }, false],
  [{ breakable: {}, position: [0, 0, 9] }, false],
])('with %j before it and a wall 6 m off, the gun has a mark: %s', (thing, marked) => {
  const world = new SmallWorld(
    { gun: {} },
    { position: [0, 0, 4], collider: {}, ...thing },
    { position: [0, 0, 6], collider: {} },
  );
  expect(hasMark(1, world.columns, world)).toBe(marked);
});

test('a refill tops up a gun, and never takes rivets away', () => {
  const world = new SmallWorld({ refill: { ammo: 5 } }, { gun: { ammo: 1 } }, { gun: { ammo: 9 } });
  const { gun, volume } = world.columns;
  refills([1], world.columns, DT, world);
  expect(gun.ammo[2]).toBe(1);
  volume.occupied[1] = 1;
  refills([1], world.columns, DT, world);
  refills([1], world.columns, DT, world);
  expect([gun.ammo[2], gun.ammo[3], world.eventTypes]).toEqual([5, 9, ['refilled']]);
});

test('a shot through the index lands where marching along the ray does', () => {
  let hits = 0;
  fc.assert(
    fc.property(
      fc.array(solid, { minLength: 3, maxLength: 12 }),
      heading,
      real(-2, 2),
      real(6, 14),
      (solids, way, aside, range) => {
        const eye = addScaled(vector(aside, 0, 0), way, -10);
        const placed = solids.map((each, i) => ({
          prefab: 'barrier',
          ...valuesOf(each),
          position: toTriple(each.centre),
          ...(i % 3 === 0 && { velocity: [0, 0, 0] as const }),
        }));
        const { world } = start([
          ...placed,
          gunner(toTriple(addScaled(eye, UP, -0.7)), { yaw: yawOf(way), pitch: pitchOf(way), gun: { range } }),
        ]);
        const ids = world.entities.all();
        const [player] = world.having('gun');
        world.columns.player.pressed[player] = FIRE;
        shooting([player], world.columns, DT, world);

        const aim = direction(yawOf(way), pitchOf(way));
        const reaches = solids.map((each) => march(each, eye, aim, range));
        const nearest = Math.min(...reaches);
        if (nearest === Infinity) return expect(world.hits).toEqual([]);
        hits++;
        const first = reaches.indexOf(nearest);
        const [{ id, point, normal }] = world.hits;
        expect([id, point]).toEqual([ids[first], near(toTriple(addScaled(eye, aim, nearest)), 5)]);
        expect([distanceTo(solids[first], add(point, normal)), dot(normal, aim) < 0]).toEqual([
          expect.closeTo(1, 6),
          true,
        ]);
      },
    ),
    { numRuns: 100 },
  );
  expect(hits).toBeGreaterThan(20);
});
