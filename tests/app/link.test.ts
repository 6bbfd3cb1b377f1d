import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { start } from '../support/start';
import { STOCK_RULES } from '../support/stock';
import { FLOOR, FORWARD, levelOf } from '../support/trial';
import * as links from '../../src/app/files/link';
import works from '../../src/levels/works';

const readLink = async (given) => (await links.readLink(given, STOCK_RULES)).level;
const writeLink = (level) => links.writeLink({ level }, STOCK_RULES);
const { isLink, LARGEST_UNPACKED } = links;

/** Made by the first version that had links. People keep links, so it is never made again. */
const STORED = readFileSync(join(__dirname, 'format-1.link'), 'utf8').trim();
const WITH_MODEL = levelOf([FLOOR, { prefab: 'model', position: [0, 0, 0], model: { file: 'hut.obj' } }]);

function linkTo(packed: Buffer): string {
  const data = packed.toString('base64url');
  return `#link=1.${data.length}.${data}`;
}

test('a link of format 1 opens, and its level can be won', async () => {
  const level = await readLink(STORED);
  expect(level).toMatchObject({ name: 'Café, by link', prefabs: { anvil: { body: { mass: 100 } } } });
  expect(start(level).play({ ticks: 150, move: FORWARD }).world.outcome).toBe('won');
});

test('a whole chapter goes through a link unchanged, in characters that no address alters', async () => {
  const link = await writeLink(works);
  expect(link).toMatch(/^#link=1\.\d+\.[\w-]+$/);
  expect([isLink(link), isLink('#top')]).toEqual([true, false]);
  expect(await readLink(`${link}).`)).toEqual(JSON.parse(JSON.stringify(works)));
});

test('a link that is cut anywhere says so', async () => {
  for (let length = '#link='.length; length < STORED.length; length++)
    await expect(readLink(STORED.slice(0, length))).rejects.toThrow('The link is cut short');
});

test('a link with a character changed says that it is damaged', async () => {
  for (const at of [6, 14, 60, 200, STORED.length - 3]) {
    for (const other of ['!', STORED[at] === 'A' ? 'B' : 'A'])
      await expect(readLink(STORED.slice(0, at) + other + STORED.slice(at + 1))).rejects.toThrow('is damaged');
  }
});

test('a newer format asks for an update', async () => {
  await expect(readLink('#link=2.anything')).rejects.toThrow('format 2, which is newer');
});

test('unpacking stops at the limit, before it reaches a fault at the end', async () => {
  const packed = deflateSync(Buffer.alloc(4 * LARGEST_UNPACKED, ' '), { level: 1 });
  await expect(readLink(linkTo(packed.subarray(0, -8)))).rejects.toThrow('the limit for a link is 8 MB');
});

test('a level past the limit is not made into a link', async () => {
  await expect(writeLink({ ...levelOf([]), name: 'x'.repeat(LARGEST_UNPACKED) })).rejects.toThrow('too large');
});

test('a level with a model is neither shared nor opened', async () => {
  await expect(writeLink(WITH_MODEL)).rejects.toThrow('Trial: entities[1].model.file names a model');
  const link = linkTo(deflateSync(JSON.stringify(WITH_MODEL)));
  await expect(readLink(link)).rejects.toThrow('The link: entities[1].model.file names a model');
});

test("a link's level is checked like any other", async () => {
  const link = linkTo(deflateSync(JSON.stringify({ ...WITH_MODEL, entities: [{ ...FLOOR, prefab: 'blok' }] })));
  await expect(readLink(link)).rejects.toThrow('The link: entities[0].prefab names an unknown prefab');
});
