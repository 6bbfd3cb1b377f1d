import fc from 'fast-check';
import { PointSet } from '../../src/math/point-set';
import { distance, vector } from '../../src/math/vector';
import { real } from '../support/properties';

const point = fc.tuple(real(-3, 3), real(-3, 3), real(-3, 3)).map((triple) => vector(...triple));

test('has a point near a place just when brute force finds one', () => {
  fc.assert(
    fc.property(fc.array(point, { maxLength: 40, size: 'max' }), point, (points, place) => {
      const set = new PointSet(0.95);
      for (const each of points) set.add(each);
      expect(set.hasNear(place)).toBe(points.some((each) => distance(each, place) < 0.95));
    }),
  );
});
