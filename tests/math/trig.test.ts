import fc from 'fast-check';
import { atan2, cos, sin } from '../../src/math/trig';
import { angle, real } from '../support/properties';

test('sin and cos agree with Math', () => {
  fc.assert(
    fc.property(angle, (degrees) => {
      expect(sin(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
      expect(cos(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
    }),
  );
});

test('quarter turns are exact, with no negative zero', () => {
  expect([-180, -90, 0, 90, 180, 270, 360].map(sin)).toEqual([0, -1, 0, 1, 0, -1, 0]);
  expect([-180, -90, 0, 90, 180, 270, 360].map(cos)).toEqual([-1, 0, 1, 0, -1, 0, 1]);
});

test('atan2 agrees with Math', () => {
  fc.assert(
    fc.property(real(-9, 9), real(-9, 9), (y, x) => {
      expect(atan2(y, x)).toBeCloseTo((Math.atan2(y, x) * 180) / Math.PI, 11);
    }),
  );
  expect([atan2(0, 0), atan2(0, 1), atan2(1, 0), atan2(0, -1), atan2(-1, 0)]).toEqual([0, 0, 90, 180, -90]);
});
