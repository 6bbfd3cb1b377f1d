import fc from 'fast-check';
import { sortList } from '../../src/math/sort';

test('a list of any length ends in the order of the built-in sort, ties included', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { maxLength: 50, size: 'max' }), (keys) => {
      const byKey = (a: number, b: number): number => keys[a] - keys[b];
      expect(sortList([...keys.keys()], byKey)).toEqual([...keys.keys()].sort(byKey));
    }),
  );
});
