import { comfortOf, fieldOfView } from '../../src/app/display/comfort';
import { DEFAULT_SETTINGS, readStoredSettings } from '../../src/formats/settings';

test.each([
  ['auto', false, false],
  ['auto', true, true],
  ['on', false, true],
  ['off', true, false],
] as const)('%s, where the system says %s, reduces: %s', (choice, bySystem, reduced) => {
  const settings = { ...DEFAULT_SETTINGS, reducedMotion: 'off', reducedFlashing: 'off' } as const;
  expect(comfortOf({ ...settings, reducedMotion: choice }, bySystem)).toMatchObject({ calm: reduced, steady: false });
  expect(comfortOf({ ...settings, reducedFlashing: choice }, bySystem)).toMatchObject({ calm: false, steady: reduced });
});

test('only reduced motion holds the title and the scenes still, and not a stiff camera', () => {
  expect(comfortOf({ ...DEFAULT_SETTINGS, cameraSpring: false }, false).still).toBe(false);
  expect(comfortOf(DEFAULT_SETTINGS, true).still).toBe(true);
});

test('the field of view is a share of the level’s own, within reason', () => {
  expect(fieldOfView(60, { ...DEFAULT_SETTINGS, fieldOfView: 1.25 })).toBe(75);
  expect(fieldOfView(140, DEFAULT_SETTINGS)).toBe(140);
  expect(fieldOfView(140, { ...DEFAULT_SETTINGS, fieldOfView: 1.4 })).toBe(140);
});

test('a wrong speed or reduction is named, and the rest apply', () => {
  expect(readStoredSettings('{"gameSpeed":2,"reducedMotion":true,"captions":true}')).toMatchObject({
    values: { captions: true },
    problems: [
      '"gameSpeed" must be a number from 0.5 to 1, not 2.',
      '"reducedMotion" must be "auto", "on" or "off", not true.',
    ],
  });
});
