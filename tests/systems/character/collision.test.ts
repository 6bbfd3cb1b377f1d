import fc from 'fast-check';
import type { ComponentValues } from '../../../src/ecs/registry';
import { getVector, setVector } from '../../../src/ecs/field';
import { boxOf } from '../../../src/components/core/solid';
import { addScaled, scale, toTriple, vector, type Triple } from '../../../src/math/vector';
import { sparingCharacters } from '../../../src/systems/characters/carrying';
import { collision } from '../../../src/systems/characters/collision';
import { settling } from '../../../src/systems/characters/settling';
import { movement } from '../../../src/systems/core/movement';
import { yielding } from '../../../src/systems/platforms/yielding';
import { DT } from '../../support/arrays';
import { sharesPoint, valuesOf } from '../../support/brute-force';
import { near } from '../../support/near';
import { heading, real, solid } from '../../support/properties';
import { SmallWorld } from '../../support/small-world';

const FLOOR: ComponentValues = { position: [0, -0.5, 0], size: [20, 1, 20], collider: {} };

function character(position: Triple, velocity: Triple = [0, 0, 0]): ComponentValues {
  return { position, velocity, size: [0.6, 1.8, 0.6], character: {} };
}

function standing(velocity: Triple, ...others: ComponentValues[]): SmallWorld {
  const world = new SmallWorld(character([0, 0.9, 0], velocity), ...others);
  settling([1], world.columns, DT, world);
  return world;
}

test('settling stands a character on what is under it, unless it is in the air', () => {
  const world = new SmallWorld(character([0, 0.5, 0]), character([3, 1, 0]), FLOOR);
  const { position, footing, character: state } = world.columns;
  settling([1, 2], world.columns, DT, world);
  expect([position.y[1], footing.grounded[1], state.ground[1]]).toEqual([expect.closeTo(0.9, 9), 1, world.serialOf(3)]);
  expect([position.y[2], footing.grounded[2]]).toEqual([1, 0]);
});

test('a wall takes the velocity that went into it and leaves the rest', () => {
  const world = standing([3, 0, 4], FLOOR, { position: [0, 1, 1.5], size: [20, 2, 1], collider: {} });
  collision([1], world.columns, 1, world);
  expect(getVector(world.columns.position, 1)).toEqual(near([3, 0.9, 0.7], 9));
  expect(getVector(world.columns.velocity, 1)).toEqual(near([3, 0, 0], 9));
});

test('a door that has moved into a character pushes it aside', () => {
  const door: ComponentValues = { position: [0.8, 0.6, 0], velocity: [-6, 0, 0], collider: {}, door: {} };
  const world = standing([0, 0, 3], FLOOR, door);
  // The door has had its move, 10 cm into the character.
  world.motion.mark(3);
  world.columns.position.x[3] = 0.7;
  collision([1], world.columns, DT, world);
  expect(getVector(world.columns.position, 1)).toEqual(near([-0.1, 0.9, 3 * DT], 5));
});

test('a fall ends on the ground, with an impact', () => {
  const world = new SmallWorld(character([0, 3, 0], [1, -6, 0]), FLOOR);
  collision([1], world.columns, 1, world);
  expect([getVector(world.columns.position, 1), world.columns.footing.grounded[1]]).toEqual([near([1, 0.9, 0], 9), 1]);
  expect(world.events).toMatchObject([{ type: 'impact', speed: 6, surface: 'stone' }]);
});

test('a body is pushed with 250 N', () => {
  const world = standing([0, 0, 4], FLOOR, { position: [0, 0.5, 0.8], body: { mass: 25 } });
  collision([1], world.columns, DT, world);
  expect(getVector(world.columns.velocity, 3)).toEqual(near([0, 0, 10 * DT], 9));
});

test('yielding turns back a lift and holds up a door only when there is nowhere to go', () => {
  const above: ComponentValues = { position: [0, 2.35, 0], velocity: [0, -6, 0], collider: {} };
  const world = standing(
    [0, 0, 0],
    FLOOR,
    { ...above, lift: { period: 8 } },
    { ...above, door: {} },
    { position: [0.85, 0.6, 0], velocity: [-6, 0, 0], collider: {}, door: {} },
  );
  const { lift, door, position, velocity } = world.columns;
  [lift.before[3], lift.time[3], door.before[4], door.progress[4]] = [3, 3.1, 0.5, 0.6];
  world.motion.markAll([3, 4, 5]);
  movement([3, 4, 5], world.columns, DT);
  sparingCharacters([1], world.columns, DT, world);
  yielding([], world.columns, DT, world);
  expect([position.y[3], position.y[4], position.x[5]]).toEqual([2.35, 2.35, 0.75]);
  expect([lift.time[3], door.progress[4], velocity.y[3], velocity.y[4], velocity.x[5]]).toEqual([5, 0.5, 0, 0, -6]);
});

test('among any solids and at any speed, a box flies free where brute force finds room, and never ends inside one', () => {
  let stopped = 0;
  fc.assert(
    fc.property(
      fc.array(solid, { minLength: 1, maxLength: 6 }),
      heading,
      real(-2, 2),
      real(4, 14),
      (solids, way, aside, far) => {
        const start = addScaled(vector(aside, 0, 0), way, -9);
        const world = new SmallWorld(character(toTriple(start)), ...solids.map(valuesOf));
        setVector(world.columns.velocity, 1, scale(way, far / DT));
        const { half } = boxOf(world.columns, 1);
        const along = Array.from({ length: 101 }, (_, step) => ({
          centre: addScaled(start, way, (far * step) / 100),
          half,
        }));
        const meets = (margin: number): boolean =>
          solids.some((each) => along.some((box) => sharesPoint(box, each, margin)));
        collision([1], world.columns, DT, world);

        const end = boxOf(world.columns, 1);
        const unhindered = near(toTriple(along[100].centre), 6);
        expect(solids.filter((each) => sharesPoint(end, each, -1e-4))).toEqual([]);
        if (meets(-1e-3)) {
          stopped++;
          expect(end.centre).not.toEqual(unhindered);
        } else if (!meets(0.15)) {
          expect(end.centre).toEqual(unhindered);
        }
      },
    ),
    { numRuns: 120 },
  );
  expect(stopped).toBeGreaterThan(30);
});

test('a character that starts on its way up is not stood on the floor', () => {
  const world = new SmallWorld({ character: {}, position: [0, 1, 0], velocity: [0, 5, 0] }, { collider: {} });
  settling([1], world.columns, DT, world);
  expect(world.columns.footing.grounded[1]).toBe(0);
});
