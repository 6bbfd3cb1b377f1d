import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  DEFAULT_SETTINGS,
  readSiteSettings,
  readStoredSettings,
  writeStoredSettings,
} from '../../src/formats/settings';

test("the shipped settings.json states the game's own defaults", () => {
  const text = readFileSync(join(__dirname, '../../assets/settings.json'), 'utf8');
  expect(readSiteSettings(text)).toMatchObject({ values: { ...DEFAULT_SETTINGS, title: 'Offcut' }, problems: [] });
});

test('a byte order mark is tolerated and "format" is optional', () => {
  expect(readSiteSettings('\uFEFF{ "title": "Splinter" }')).toMatchObject({
    values: { title: 'Splinter' },
    problems: [],
  });
});

test.each([
  ['"quality": "ultra"', '"quality" must be "auto", "basic", "medium" or "high", not "ultra".'],
  ['"resolutionScale": 0.1', '"resolutionScale" must be "auto" or a number from 0.25 to 2, not 0.1.'],
  ['"frameCap": 1', '"frameCap" must be 0 or a number from 10 to 500, not 1.'],
  ['"fullscreen": "yes"', '"fullscreen" must be true or false, not "yes".'],
  ['"brightness": 1e999', '"brightness" must be a number from 0.5 to 1.5, not Infinity.'],
  ['"touchSize": 2', '"touchSize" must be a number from 0.8 to 1.4, not 2.'],
  [
    '"touchPositions": [0, 1]',
    '"touchPositions" is not used: it must be an object that gives each control a position.',
  ],
  [
    '"touchPositions": { "fire": [90, 0] }',
    '"touchPositions" is not used: "fire" must be two numbers from 0 to 1, not [90,0].',
  ],
  ['"title": " "', '"title" must be text of 1 to 60 characters, not " ".'],
  ['"brigthness": 1', '"brigthness" is not a setting; did you mean "brightness"?'],
  ['"constructor": 1', '"constructor" is not a setting.'],
])('%s is named, and the good fields still apply', (field, problem) => {
  expect(readSiteSettings(`{ ${field}, "volume": 0 }`)).toEqual({
    values: { volume: 0 },
    problems: [problem],
    newer: false,
  });
});

test.each(['', '{ "volume": ', 'null', '[]', '7', '{ "format": "one" }'])(
  '%j is a problem, not an exception',
  (text) => {
    expect(readStoredSettings(text)).toEqual({ values: {}, problems: [expect.any(String)], newer: false });
  },
);

test('a newer format is recognised and not read', () => {
  expect(readStoredSettings('{ "format": 2, "volume": 0 }')).toMatchObject({ values: {}, newer: true });
});

test('what is written reads back', () => {
  const changed = {
    quality: 'basic',
    resolutionScale: 0.5,
    frameCap: 30,
    touchSize: 1.2,
    touchLeftHanded: true,
    touchPositions: { stick: [0.25, 1] },
  } as const;
  expect(readStoredSettings(writeStoredSettings(changed))).toEqual({ values: changed, problems: [], newer: false });
});
