import { isSlight } from '../../src/camera/slight';
import { startSession } from '../support/session';

const block = (size, more) => ({ prefab: 'block', size, ...more });

test.each([
  ['a crate', { prefab: 'crate' }, true],
  ['someone who talks', { prefab: 'npc' }, true],
  ['a post', block([0.4, 4, 0.4]), true],
  ["a tree's crown", block([4, 3, 4], { collider: null }), true],
  ['a wall that is marked', block([8, 3, 1], { slight: {} }), true],
  ['a thin wall', block([8, 3, 0.2]), false],
  ['a post lying down', block([0.4, 4, 0.4], { pitch: 90 }), false],
  ['a floor', block([20, 1, 20]), false],
  ['paint on a floor', block([2, 0.02, 2], { collider: null }), false],
  ['a far hill', block([60, 20, 60], { collider: null }), false],
  ['a narrow pane', { prefab: 'pane', size: [0.5, 2, 0.05] }, false],
])('whether %s is slight', (_, thing, slight) => {
  const { world } = startSession([{ ...thing, name: 'it', position: [0, 9, 0] }]).game;
  const id = world.having('position').find((each) => world.labelOf(each).name === 'it');
  expect(isSlight(world, id)).toBe(slight);
});
