import { cuesFor } from '../../audio/heard';

test('the wind-up is as loud from anywhere', () => {
  expect(
    cuesFor({ type: 'stance', stance: 'wind-up', target: 'foe', point: [50, 0, 0] }).map(({ point }) => point),
  ).toEqual([undefined]);
});
