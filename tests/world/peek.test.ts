import { getQuaternion, getVector } from '../../src/ecs/field';
import { peekQuaternion, peekVector } from '../../src/ecs/peek';
import { grown } from '../../src/math/solid';
import { start } from '../support/start';
import { crate, FLOOR } from '../support/trial';

test('eight peeks in a row each keep their own values', () => {
  const crates = Array.from({ length: 8 }, (_, i) => ({ ...crate(1, [3 * i, 1, 0]), yaw: 10 * i }));
  const { world } = start([FLOOR, ...crates]);
  const { position, rotation } = world.columns;
  const ids = world.having('body');
  expect(ids.map((id) => peekVector(position, id))).toEqual(ids.map((id) => getVector(position, id)));
  expect(ids.map((id) => peekQuaternion(rotation, id))).toEqual(ids.map((id) => getQuaternion(rotation, id)));
});

test.each(['box', 'cylinder', 'sphere', 'pipe'] as const)('a peek at a %s is its outline, grown or not', (shape) => {
  const thing = { ...crate(1, [3, 1, 0]), size: [1, 0.5, 2], yaw: 30, collider: { shape } } as const;
  const { world } = start([FLOOR, thing]);
  const { solids } = world;
  const [floor, id] = world.having('collider');
  expect([solids.peek(id), solids.peek(floor)]).toEqual([solids.outline(id), solids.outline(floor)]);
  expect(solids.peek(id, 0.2)).toEqual(grown(solids.outline(id), 0.2));
});
