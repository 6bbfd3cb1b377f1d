import { decodeText, parseJson } from '../../src/formats/json';

const TEXT = '{"name":"Café"}';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('reads %s', (_what, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test.each(['', '1', 'é', '{}', '20°', '日', '😀', `${'v 0 0 0\n'.repeat(9000)}o é`, 'o é\n\0\0\0', '// \x1b[1m é'])(
  'valid UTF-8 is never taken for another encoding (%#)',
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  },
);

test('reads the characters that Windows-1252 adds to Latin-1', () => {
  expect(decodeText(Uint8Array.of(0x93, 0x80, 0x35, 0x94, 0x96, 0xe9))).toBe('“€5”–é');
});

test('forgives comments and trailing commas', () => {
  expect(parseJson('// note\r\n{ "a": [1, /* two */ 2,], }', 'my.json')).toEqual({ a: [1, 2] });
});

test.each([
  ['[NaN]', 'line 1, column 2: not valid JSON: invalid symbol at NaN'],
  [' \n', 'the file is empty'],
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'line 3, column 3: not valid JSON: comma expected'],
  ['{ "a": [1', 'line 1, column 10: not valid JSON: close bracket expected'],
])('says where %j goes wrong', (text, message) => {
  expect(() => parseJson(text, 'my.json')).toThrow(`my.json: ${message}`);
});

test.each(['NaN', 'Infinity', '-Infinity'])('%s, as other languages write it, is called not finite', (number) => {
  expect(() => parseJson(`[${number}]`, 'my.json')).toThrow(/line 1, column 2: .*a number must be finite$/);
});

test.each([
  ['{\n"entities": [1],\n"entities": [2]\n}', 'line 3, column 1: the key "entities" is given twice, first on line 2'],
  ['// note\r\n[{ "a": { "b": 1, "b": 1 } }]', 'line 2, column 19: the key "b" is given twice, first on line 2'],
  ['{ "a": 1, "\\u0061": 2 }', 'line 1, column 11: the key "a" is given twice'],
  ['{ "__proto__": 1, "__proto__": 2 }', 'line 1, column 19: the key "__proto__" is given twice'],
])('refuses the repeated key in %j', (text, message) => {
  expect(() => parseJson(text, 'my.json')).toThrow(`my.json: ${message}`);
});

test('a key may come again in another object, or inside a string', () => {
  const value = { a: { a: null }, list: [{ a: 1 }, { a: '"a": \\' }], 'a:': '":' };
  expect(parseJson(JSON.stringify(value), 'my.json')).toEqual(value);
  expect(parseJson(`// note\n${JSON.stringify(value)}`, 'my.json')).toEqual(value);
});
