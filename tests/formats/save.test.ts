import { isRecord } from '../../src/ecs/record';
import { InputError } from '../../src/formats/errors';
import { parseJson } from '../../src/formats/json';
import { writeLevelFile } from '../../src/formats/save';
import { Random } from '../../src/math/random';
import { Reporter } from '../../src/sim/report';
import { hashWorld } from '../../src/world/hash';
import { BUSY_RANGE, TOUR } from '../support/shooting-range';
import { start } from '../support/start';
import { checkSaveFile } from '../support/stock';

let text: string;
let hash: string;

beforeAll(() => {
  const trial = start(BUSY_RANGE);
  for (const step of TOUR.slice(0, 15)) trial.play(step);
  text = writeLevelFile({ level: BUSY_RANGE, save: trial.game.save() });
  hash = hashWorld(trial.world);
});

const unsealed = (): string => text.replace(/,\s*"checksum": "\w+"/, '');

/** Loads a file, plays on, and gives the hash that it loaded to. */
function open(file: string): string {
  const { level, save } = checkSaveFile(parseJson(file, 'my.json'), 'my.json');
  const trial = start(level);
  trial.game.load(save);
  const loaded = new Reporter().report(trial.world).hash;
  trial
    .play({ ticks: 3, move: [0, 1], hold: ['fire'] })
    .restart()
    .idle(1)
    .game.dispose();
  return loaded;
}

test('a save that a tool has laid out again, with its keys in another order, is the same save', () => {
  const reversed = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(open(JSON.stringify(JSON.parse(text), reversed, '\t'))).toBe(hash);
});

test('a save may be edited once its checksum is gone', () => {
  expect(open(unsealed())).toBe(hash);
  expect(open(unsealed().replace('"ammo":17', '"ammo":99'))).not.toBe(hash);
});

test.each<[string, () => string, RegExp]>([
  ['cut short', () => text.slice(0, text.length / 2), /^my.json: line \d+, column \d+: not valid JSON/],
  [
    'with a changed number',
    () => text.replace('"ammo":17', '"ammo":99'),
    /save.checksum does not match, so the file is damaged/,
  ],
  ['with a changed level', () => text.replace('[100,1,100]', '[100,1,10]'), /save.checksum does not match/],
  [
    'from a newer version',
    () => text.replace(/"save": {\s*"format": 1/, '"save": {"format": 2, "new": 1'),
    /save.format is 2, which is newer/,
  ],
  ['of a newer level', () => text.replace('"format": 1', '"format": 2'), /: format is 2, which is newer/],
  ['that is only a level', () => JSON.stringify(BUSY_RANGE), /not a save/],
  ['that is a script', () => JSON.stringify(TOUR), /not a save/],
  [
    'with a wrong value',
    () => text.replace('"ammo":17', '"ammo":-1'),
    /save.entities\[9\].components.gun.ammo must be at least 0/,
  ],
  [
    'with a component gone',
    () => unsealed().replace(/"footing":{[^}]*},/, ''),
    /save.entities\[9\].components lacks footing/,
  ],
  [
    'with a serial used twice',
    () => text.replace('"serial":2,', '"serial":1,'),
    /save.entities\[1\].serial must be more than the one before/,
  ],
  [
    'at a checkpoint that it lacks',
    () => text.replace('"checkpoint": -1', '"checkpoint": 1'),
    /save.progress.checkpoint must be less than 1/,
  ],
  [
    'that dispenses nothing known',
    () => unsealed().replace('"waited"', '"prefab":"crat","waited"'),
    /names an unknown prefab, "crat"; did you mean "crate"/,
  ],
])('a save %s is refused', (_name, file, cause) => {
  expect(() => open(file())).toThrow(InputError);
  expect(() => open(file())).toThrow(cause);
});

const ODDITIES = [
  undefined,
  null,
  true,
  '',
  'x',
  -1,
  0,
  0.5,
  2,
  1e-300,
  1e6,
  1e300,
  [],
  {},
  [0, 0, 0],
  [1e-9, 1e-9, 1e-9],
  [1e6, 1e6, 1e6],
];

/** Every field and item in some data, as its holder and key. */
function places(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const holder = value as Record<string, unknown>;
  return Object.keys(holder).flatMap((key) => [[holder, key] as [typeof holder, string], ...places(holder[key])]);
}

test('whatever is changed in a save, it either plays or is refused with a cause', () => {
  const random = new Random(1);
  let refused = 0;
  const runs = 150;
  for (let run = 0; run < runs; run++) {
    const file = JSON.parse(unsealed());
    const all = places(file.save);
    const [holder, key] = all[random.below(all.length)];
    const [donor, other] = all[random.below(all.length)];
    if (run % 3 === 0) holder[other] = structuredClone(donor[other]);
    else holder[key] = ODDITIES[random.below(ODDITIES.length)];
    try {
      open(JSON.stringify(file));
    } catch (error) {
      if (!(error instanceof InputError))
        throw new Error(`Run ${run} changed "${key}" in ${JSON.stringify(holder)}: ${String(error)}`, { cause: error });
      refused++;
    }
  }
  expect([refused > 50, runs - refused > 10]).toEqual([true, true]);
});
