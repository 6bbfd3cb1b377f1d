import * as offcut from '../../src';
import * as inPage from '../../src/library/browser';

// Users' code depends on each of these, so one can be added but never taken away.
const PROMISED = [
  'atan2',
  'cos',
  'createWorld',
  'defineComponent',
  'defineGame',
  'defineLevel',
  'defineMechanic',
  'definePrefab',
  'field',
  'holds',
  'kit',
  'math',
  'mount',
  'prefabs',
  'sin',
  'steeringOf',
  'systems',
];

test('the package exports just what it promises, in Node and in a page', () => {
  expect(Object.keys(offcut).sort()).toEqual(PROMISED);
  expect(Object.keys(inPage).sort()).toEqual(PROMISED);
  expect(Object.keys(offcut.field)).toEqual([
    'number',
    'toggle',
    'text',
    'color',
    'choice',
    'triple',
    'serial',
    'condition',
    'meaning',
  ]);
  expect(Object.keys(offcut.systems)).toEqual([
    'movement',
    'turning',
    'collision',
    'spawn',
    'emission',
    'fade',
    'belts',
    'lifts',
    'doors',
  ]);
});

test('a stock prefab has all that it inherits, and cannot be changed by accident', () => {
  expect(offcut.prefabs.metal).toMatchObject({ collider: {}, magnetic: {} });
  expect(() => Object.assign(offcut.prefabs.crate.body ?? {}, { mass: 1 })).toThrow(TypeError);
});

test('each side says when it is given work for the other', async () => {
  expect(() => offcut.mount(null as unknown as Element)).toThrow('mount needs an element');
  await expect(inPage.createWorld()).rejects.toThrow('createWorld runs in Node');
});
