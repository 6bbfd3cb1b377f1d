import { offcut } from '../../src/cli/commands';
import { decodeText } from '../../src/formats/json';
import { readSiteSettings } from '../../src/formats/settings';
import { scratch } from '../support/command';
import { HEAVY_GOING } from '../support/example-level';
import { GAME } from '../support/stock';

const { write } = scratch('offcut saved é-');

async function call(...args: string[]): Promise<string> {
  const lines: string[] = [];
  await offcut(args, { out: (line) => lines.push(line), error: (line) => lines.push(line) }, GAME);
  return lines.join('\n');
}

const pretty = (value: unknown): string => JSON.stringify(value, null, 2);
const LEVEL = pretty({ ...HEAVY_GOING, name: 'Café crème' });
const SCRIPT = pretty([{ ticks: 20, move: [0, 1] }]);
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

test.each<[string, (text: string) => string | Buffer]>([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['UTF-16', (text) => utf16(`\uFEFF${text}`)],
  ['big-endian UTF-16', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['the Windows code page', (text) => Buffer.from(text, 'latin1')],
  [
    'CRLF, comments and trailing commas',
    (text) => `// Mine\n${text.replace(/\n(\s*[\]}])/g, ', /* end */\n$1')}`.replaceAll('\n', '\r\n'),
  ],
])('%s changes nothing in a level, a module that it imports, a script or settings', async (form, save) => {
  const clean = await call('run', write('clean.json', LEVEL), '--script', write('script.json', SCRIPT));
  expect(clean).toMatch(/^Café crème: .* hash \w+$/);
  const script = write('mon entrée.json', save(SCRIPT));
  expect(await call('run', write('mon café.json', save(LEVEL)), '--script', script)).toBe(clean);

  write(`${form} é.ts`, save(`export const level = ${LEVEL};`));
  const module = write(`${form}.ts`, save(`import { level } from './${form} é';\nexport default level as object;`));
  expect(await call('run', module, '--script', script)).toBe(clean);

  const settings = decodeText(Buffer.from(save(pretty({ title: 'Café', volume: 0 }))));
  expect(readSiteSettings(settings)).toMatchObject({ values: { title: 'Café', volume: 0 }, problems: [] });
});

test('a missing model is listed with the other mistakes', async () => {
  const entities = [{ prefab: 'model', position: [0, 0], model: { file: 'gone.obj' } }];
  const lines = (await call('check', write('two.json', pretty({ ...HEAVY_GOING, entities })))).split('\n');
  expect(lines).toEqual([
    expect.stringContaining('entities[0].position must be 3 numbers'),
    expect.stringContaining('entities[0].model.file names the model "gone.obj", but there is no such file'),
  ]);
});

test('a warning leaves a level valid', async () => {
  const said = await call('check', write('empty.json', pretty({ ...HEAVY_GOING, entities: [] })));
  expect(said).toMatch(/^warning: .*has no player.*\n.*is a valid level/);
});
