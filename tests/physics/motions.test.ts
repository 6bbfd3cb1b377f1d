import type { HP_BodyId } from '@babylonjs/havok';
import { getTriple } from '../../src/ecs/field';
import { Random } from '../../src/math/random';
import { RADIANS_PER_DEGREE } from '../../src/math/trig';
import type { Placement } from '../../src/world/prefab';
import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { FLOOR } from '../support/trial';

afterEach(() => jest.restoreAllMocks());

test('the arrays have the very velocity and spin that Havok gives, as a pile tumbles and goes to sleep', async () => {
  const havok = await sharedHavok();
  // Only a rigid body is given an event mask.
  const masks = jest.spyOn(havok, 'HP_Body_SetEventMask');
  const random = new Random(1);
  const any = (most: number): [number, number, number] => [
    random.between(-most, most),
    random.between(-most, most),
    random.between(-most, most),
  ];
  const pile = Array.from({ length: 24 }, (_, i): Placement => ({
    prefab: 'crate',
    position: [(i % 2) * 0.4, 1 + 1.5 * i, 0],
    size: [0.5 + random.between(0, 0.5), 0.4, 0.7],
    yaw: random.between(0, 360),
    velocity: any(1),
    spin: any(400),
  }));
  const { game, world } = start([FLOOR, ...pile]);
  const bodies = masks.mock.calls.slice(-pile.length).map(([body]): HP_BodyId => body);
  const ids = world.having('body');
  for (let tick = 0; tick < 900; tick++) {
    if (tick === 100) world.impulse(ids[0], { x: 30, y: 5, z: 0 }, { x: 0.2, y: 0.3, z: 0.3 });
    // With no history, whose keyframes would replace the bodies.
    else game.simulate(game.idle());
    const ours = ids.map((id) => [getTriple(world.columns.velocity, id), getTriple(world.columns.spin, id)]);
    const theirs = bodies.map((body) => [
      havok.HP_Body_GetLinearVelocity(body)[1],
      havok.HP_Body_GetAngularVelocity(body)[1].map((radians) => radians / RADIANS_PER_DEGREE),
    ]);
    expect(ours).toEqual(theirs);
  }
  expect(world.physics.awakeCount).toBeLessThan(pile.length);
});
