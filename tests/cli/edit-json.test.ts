import fc from 'fast-check';
import { editJson, editJsonFile } from '../../src/cli/edit-json';
import { decodeText, parseJson } from '../../src/formats/json';
import '../support/properties';

type Item = Record<string, unknown>;
type Data = Item & { entities: Item[] };

const TEXT = `// A yard
{
  "format": 1, /* never 2 */
  "name"   :  "Café // open",
  "entities": [ // in order
    // The player
    { "prefab": "cube", "name": "a", "position": [0.0, 5e-1, -0] },
    {"prefab":"block","name":"b","position":[ 1,2,3 ]} , // tight

    /* Two
       lines */
    {
      "prefab": "crate", // what
      "name": "c",
      "body": { "mass": 2.50 }, // heavy
    },
    { "prefab": "goal", "name": "d", "position": [0, 1, 8] } // last
    // The end
  ],
  "sky": {},
}
// After
`;
/** The lines of each placement. */
const LINES = { a: [6], b: [7], c: [12, 13, 14], d: [16] };
const LAYOUTS = [TEXT, TEXT.replaceAll('\n', '\r\n'), TEXT.replaceAll('  ', '\t')];

const read = (text: string): Data => JSON.parse(JSON.stringify(parseJson(text, 'level'))) as Data;
const edited = (text: string, after: unknown): string => editJson(text, parseJson(text, 'level'), after);

const value = fc.oneof(
  fc.constantFrom(undefined, '// "x" */', [], {}, [{ a: 1 }], { mass: 3 }, [0, 1, 2]),
  fc.jsonValue({ maxDepth: 2 }),
);
const change = fc.record({
  kind: fc.constantFrom('add', 'remove', 'move', 'set', 'section'),
  at: fc.nat(),
  to: fc.nat(),
  key: fc.constantFrom('position', 'body', 'yaw', 'sky'),
  value,
});

test('random edits give the wanted data, and keep every comment between placements and every untouched line', () => {
  const property = fc.property(fc.constantFrom(...LAYOUTS), fc.array(change, { maxLength: 6 }), (text, changes) => {
    const level = read(text);
    const { entities } = level;
    const touched = new Set<unknown>();
    for (const [index, { kind, at, to, key, value }] of changes.entries()) {
      const [from, place] = [at % entities.length, to % (entities.length + 1)];
      if (kind === 'section') level[key] = value;
      else if (kind === 'add' || entities.length === 0)
        entities.splice(place, 0, { prefab: 'ball', name: `new ${index}`, [key]: value });
      else if (kind === 'move') entities.splice(place, 0, ...entities.splice(from, 1));
      else if (kind === 'remove') touched.add(entities.splice(from, 1)[0].name);
      else touched.add(Object.assign(entities[from], { [key]: value }).name);
    }
    const wanted = read(JSON.stringify(level));
    const result = edited(text, wanted);
    expect(read(result)).toEqual(wanted);
    for (const comment of ['// in order', '// The player', '// tight', '/* Two', '// last', '// The end'])
      expect(result.split(comment)).toHaveLength(2);
    // The comma after a placement comes and goes with its being last.
    const linesOf = (each: string): string[] => each.split('\n').map((line) => line.replace(/(} ?),/, '$1'));
    const own = Object.entries(LINES).flatMap(([name, lines]) => (touched.has(name) ? [] : lines));
    const kept = linesOf(text).filter((_, index) => [0, 1, 2, 3, 21, ...own].includes(index));
    expect(linesOf(result)).toEqual(expect.arrayContaining(kept));
    expect(/(?<!\r)\n/.test(result)).toBe(!text.includes('\r'));
  });
  fc.assert(property, { numRuns: 500 });
});

test('any data in any layout can be edited into any other', () => {
  const data = fc.jsonValue({ maxDepth: 3 }).map((each) => JSON.stringify([each]));
  const property = fc.property(data, data, fc.constantFrom(0, 2), (before, after, indent) => {
    const text = JSON.stringify(JSON.parse(before), null, indent).replaceAll('\n', ' // ,\n');
    expect(read(edited(text, JSON.parse(after)))).toEqual(JSON.parse(after));
  });
  fc.assert(property);
});

test('one changed number changes nothing else', () => {
  const level = read(TEXT);
  level.entities[1].position = [1, 2.5, 3];
  expect(edited(TEXT, level)).toBe(TEXT.replace('[ 1,2,3 ]', '[ 1,2.5,3 ]'));
});

test.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-8 with a mark', (text: string) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('%s stays so', (_, encode) => {
  const bytes = editJsonFile(encode(TEXT), read(TEXT), { ...read(TEXT), format: 7 });
  expect(bytes).toEqual(encode(TEXT.replace('"format": 1', '"format": 7')));
});

test('Windows-1252 is left alone until it differs, and then takes any letter', () => {
  const [bytes, level] = [Buffer.from(TEXT, 'latin1'), read(TEXT)];
  expect(editJsonFile(bytes, level, level)).toEqual(bytes);
  expect(read(decodeText(editJsonFile(bytes, level, { ...level, name: 'Café 猫' }))).name).toBe('Café 猫');
});
