import * as v from 'valibot';
import { quantise } from '../../src/components/core/intent';
import { defineComponent, type Component } from '../../src/ecs/component';
import { holds } from '../../src/ecs/condition';
import { number, text, toggle, triple } from '../../src/ecs/field';
import { actionBits, STOCK_RULES } from '../support/stock';

const lantern = defineComponent({
  fields: { fuel: number(3, { min: 0 }), label: text('lamp'), swing: triple() },
  state: { lit: toggle(false) },
});

test('writing a component resets every field that is not given', () => {
  const store = lantern.grow(4);
  lantern.write(store, 2, { fuel: 9, label: 'old', swing: [1, 2, 3] });
  store.lit[2] = 1;
  lantern.write(store, 2, { fuel: 0 });
  expect(lantern.read(store, 2)).toEqual({ fuel: 0, label: 'lamp', swing: [0, 0, 0], lit: false });
});

test('growing keeps the values, and the holder that a system may have kept', () => {
  const store = lantern.grow(2);
  const { swing } = store;
  lantern.write(store, 1, { swing: [1, 2, 3] });
  lantern.grow(100, store);
  lantern.write(store, 99, { swing: [4, 5, 6] });
  expect([swing.y[1], swing.y[99]]).toEqual([2, 5]);
});

test('a file may set fields in range, but not state', () => {
  const inputs = [{ fuel: 1 }, { fuel: -1 }, { fuel: NaN }, { lit: true }, []];
  expect(inputs.map((input) => v.is(lantern.schema, input))).toEqual([true, false, false, false, false]);
});

test('every stock default passes its own check, and every need exists', () => {
  for (const { schema, initial, needs = [] } of Object.values<Component>(STOCK_RULES.components)) {
    expect(v.safeParse(schema, initial).issues).toBeUndefined();
    expect(Object.keys(STOCK_RULES.components)).toEqual(expect.arrayContaining([...needs]));
  }
});

test('a condition is a flag, its absence, or all of a list', () => {
  const conditions = ['a', 'b', '!a', '!b', [], ['a', '!b'], ['a', 'b']];
  expect(conditions.map((each) => holds(each, new Set('a')))).toEqual([true, false, false, true, true, true, false]);
});

test('an intent is clamped and rounded', () => {
  const held = actionBits(['jump', 'fire']);
  expect(quantise({ right: 3, forward: -4, yaw: 270.00004, pitch: 120, held })).toEqual({
    right: 0.6,
    forward: -0.8,
    yaw: -90,
    pitch: 90,
    held: 0b101,
  });
});
