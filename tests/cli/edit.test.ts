import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { Storage } from '../../src/app/storage/storage';
import { editFile } from '../../src/cli/edit';
import type { RunningServer } from '../../src/cli/server';
import type { Level } from '../../src/document/level';
import { Drafts } from '../../src/editor/store/drafts';
import { fetchEditedFile, FileHome } from '../../src/editor/store/file-home';
import { EDITED, type EditedFile } from '../../src/formats/edited-file';
import { call, scratch } from '../support/command';
import { objBox } from '../support/models';
import { GAME } from '../support/stock';
import '../support/storage';

const { folder, write } = scratch('offcut-edit-');
const siteDirectory = dirname(write('site/index.html', 'page'));
const TEXT = `{ // Mine
  "format": 1, "name": "Yard",
  "entities": [
    { "prefab": "cube", "position": [-0.0, 0.50, 0] }, // the player
  ]
}
`;
const LEVEL: Level = { format: 1, name: 'Yard', entities: [{ prefab: 'cube', position: [0, 0.5, 0] }] };
const named = (name: string): Level => ({ ...LEVEL, name });
const textOf = (file: string): string => readFileSync(file, 'utf8');

let server: RunningServer | undefined;
let origin: string;
const closing: { close(): void }[] = [];

async function stop(): Promise<void> {
  await server?.close();
  server = undefined;
}

async function serve(file: string): Promise<string> {
  await stop();
  server = await editFile(file, GAME, { out: () => undefined, error: () => undefined }, { port: 0, siteDirectory });
  ({ origin } = new URL(server.url));
  return file;
}

afterEach(() => {
  for (const each of closing.splice(0)) each.close();
  return stop();
});

/** Unlike `fetch`, it sends any Host. */
function send(path: string, method = 'GET', headers = {}, body?: string): Promise<{ status: number; text: string }> {
  return new Promise((resolve, reject) => {
    const sent = request(origin, { path: `/${path}`, method, headers, agent: false }, (response) => {
      void response.toArray().then((parts) => resolve({ status: response.statusCode ?? 0, text: parts.join('') }));
    });
    sent.on('error', reject).end(body);
  });
}

const read = async (): Promise<EditedFile> => JSON.parse((await send(EDITED.level)).text) as EditedFile;

async function put(level: unknown, headers: object = { Origin: origin }, path = EDITED.level): Promise<number> {
  return (await send(path, 'PUT', { 'If-Match': (await read()).revision, ...headers }, JSON.stringify(level))).status;
}

describe('the server', () => {
  test('changes only what was edited, and an undone edit gives back the same bytes', async () => {
    const file = await serve(write('level.json', TEXT));
    expect(await put(named('Court'))).toBe(200);
    expect(textOf(file)).toBe(TEXT.replace('Yard', 'Court'));
    expect(await put({ ...LEVEL, entities: [] })).toBe(200);
    expect(await put(LEVEL)).toBe(200);
    expect(textOf(file)).toBe(TEXT);
  });

  test('makes a missing file at the first edit, fills a blank one, and writes through a link', async () => {
    const missing = await serve(join(folder, 'missing.json'));
    expect(existsSync(missing)).toBe(false);
    await put(LEVEL);
    expect(JSON.parse(textOf(missing))).toEqual(LEVEL);

    const [blank, link] = [write('blank.json', '\r\n'), join(folder, 'link.json')];
    symlinkSync(blank, link);
    await serve(link);
    await put(LEVEL);
    expect([lstatSync(link).isSymbolicLink(), JSON.parse(textOf(blank))]).toEqual([true, LEVEL]);
  });

  test('takes a write only from its own page, and only of a level', async () => {
    const file = await serve(write('level.json', TEXT));
    const others = [{}, { Origin: 'null' }, { Origin: 'http://other.test' }, { Origin: `${origin}0` }];
    for (const headers of [...others, { Origin: 'http://other.test', Host: 'other.test' }])
      expect(await put(named('Theirs'), headers)).toBe(403);
    expect((await send(EDITED.level, 'GET', { Host: 'other.test' })).status).toBe(403);
    expect((await send(EDITED.level, 'POST', { Origin: origin }, JSON.stringify(LEVEL))).status).toBe(403);
    expect(await put(LEVEL, undefined, `${EDITED.files}other.json`)).toBe(403);
    expect(await put({ ...LEVEL, entities: 3 })).toBe(400);
    expect([textOf(file), existsSync(join(folder, 'other.json'))]).toEqual([TEXT, false]);
  });

  test('does not write over a change that the page has not seen, nor over a file with a mistake', async () => {
    const file = await serve(write('level.json', TEXT));
    const { revision } = await read();
    writeFileSync(file, `${TEXT}// More`);
    expect(await put(named('Late'), { Origin: origin, 'If-Match': revision })).toBe(412);
    writeFileSync(file, '{ "format": ');
    expect((await read()).mistake).toContain('line 1');
    expect([await put(LEVEL), textOf(file)]).toEqual([412, '{ "format": ']);
  });

  test('hands out the files of the level’s models, and no others even if the level names them', async () => {
    const hut = objBox('hut', [0, 0, 0], [1, 1, 1]);
    for (const name of ['hut.obj', 'spare.obj', 'notes.txt']) write(name, hut);
    await serve(write('level.json', TEXT));
    const entities = ['notes.txt', 'hut.obj'].map((file) => ({
      prefab: 'model',
      position: [0, 0, 0],
      model: { file },
    }));
    expect(await put({ ...LEVEL, entities })).toBe(200);
    const answers = ['hut.obj', 'spare.obj', 'notes.txt', '../level.json'].map((path) => send(EDITED.files + path));
    expect((await Promise.all(answers)).map(({ text }) => text)).toEqual([hut, '', '', '']);
  });

  test.each([
    [[], 'edit needs a level file'],
    [['level.ts'], 'the editor saves to a .json file'],
    [[join(folder, 'nowhere/level.json')], 'there is no folder'],
    [[write('package.json', { name: 'mine' })], 'format'],
    [[write('good.json', LEVEL), '--game', write('also.json', LEVEL)], '--game needs a module that exports a game'],
  ])('offcut edit %j is refused', async (args, message) => {
    const { status, errors } = await call('edit', ...args);
    expect([status === 0, errors.join()]).toEqual([false, expect.stringContaining(message)]);
  });
});

describe('the page', () => {
  /** `keep` resolves once the home's status has next changed. */
  async function openPage() {
    jest.spyOn(globalThis, 'fetch').mockImplementation(async (path, { method, headers, body } = {}) => {
      const { status, text } = await send(path as string, method, { ...headers, Origin: origin }, body as string);
      return new Response(text || null, { status, headers: { 'Content-Type': 'application/json' } });
    });
    const drafts = new Drafts(new Storage('offcut'), 'offcut');
    const home = new FileHome(drafts, (await fetchEditedFile()) as EditedFile);
    closing.push(home, drafts.channel);
    const heard = { outside: [] as unknown[], alert: '' };
    let onStatus = (): void => undefined;
    const next = (): Promise<void> => new Promise((resolve) => (onStatus = resolve));
    const listener = {
      onOutside: (level: unknown) => heard.outside.push(level),
      onStatus: () => onStatus(),
      tell: (text: string) => (heard.alert = text),
    };
    const keep = (level: Level): Promise<void> => (home.keep(level, new Map()), home.listen(listener), next());
    const rescued = async (): Promise<string[]> => (await drafts.list()).map(({ level }) => level.name);
    return { home, heard, keep, next, rescued };
  }

  describe('copies a dropped model', () => {
    const filesOf = (files: Record<string, string>): Map<string, Uint8Array> =>
      new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));

    test('beside the file, where it is handed out again, and replaces nothing', async () => {
      await serve(write('drop/level.json', TEXT));
      const { home, keep } = await openPage();
      const shed = {
        'shed.obj': `mtllib paint/shed.mtl\n${objBox('shed', [0, 0, 0], [1, 1, 1])}`,
        'paint/shed.mtl': '#',
      };
      const other = { ...shed, 'paint/shed.mtl': '# Other' };
      const folders = [];
      for (const files of [shed, shed, other, other]) folders.push(await home.copyModel(filesOf(files)));
      expect(folders).toEqual(['', '', 'model-2/', 'model-2/']);
      expect(textOf(join(folder, 'drop/paint/shed.mtl'))).toBe('#');

      await keep({
        ...LEVEL,
        entities: [{ prefab: 'model', position: [0, 0, 0], model: { file: 'model-2/shed.obj' } }],
      });
      expect(await home.readFile('model-2/paint/shed.mtl')).toEqual(new TextEncoder().encode('# Other'));
    });

    test('only from its own page, into its own folder, and if all its files are a model’s', async () => {
      const file = await serve(write('strict/inner/level.json', TEXT));
      const { home } = await openPage();
      for (const path of ['../a.obj', 'b/../../a.obj', join(folder, 'a.obj'), '..\\a.obj', '.hidden/a.bin', 'a.js'])
        await expect(home.copyModel(filesOf({ 'good.obj': '#', [path]: '#' }))).rejects.toThrow('no file of this name');
      const headers = { Origin: 'http://other.test', 'If-Match': (await read()).key };
      expect(await put({ 'a.obj': '' }, headers, EDITED.model)).toBe(403);
      await serve(join(dirname(file), 'other.json'));
      await expect(home.copyModel(filesOf({ 'good.obj': '#' }))).rejects.toThrow('another file');
      expect(readdirSync(join(folder, 'strict'), { recursive: true })).toEqual(['inner', join('inner', 'level.json')]);
    });
  });

  test('gives way to an outside change, and keeps its own version in My levels', async () => {
    const file = await serve(write('level.json', TEXT));
    const { heard, keep, rescued } = await openPage();
    writeFileSync(file, TEXT.replace('Yard', 'Theirs'));
    await keep(named('Mine'));
    expect(heard).toEqual({ outside: [named('Theirs')], alert: expect.stringContaining('changed outside') });
    expect([textOf(file), await rescued()]).toEqual([TEXT.replace('Yard', 'Theirs'), ['Mine']]);
  });

  test('waits for a broken file, and saves once that holds the same level again', async () => {
    const file = await serve(write('level.json', TEXT));
    const { home, heard, keep, next, rescued } = await openPage();
    writeFileSync(file, `${TEXT}/* More`);
    await keep(named('Mine'));
    expect([home.status.isTrouble, heard.alert, await rescued()]).toEqual([
      true,
      expect.stringContaining('line 7'),
      ['Mine'],
    ]);
    writeFileSync(file, `${TEXT}/* More */`);
    await next();
    expect(heard).toEqual({ outside: [], alert: '' });
    expect(textOf(file)).toBe(`${TEXT.replace('Yard', 'Mine')}/* More */`);
  });

  test('does not write into a file that another program has emptied in order to save it', async () => {
    const file = await serve(write('level.json', TEXT));
    const { heard, keep } = await openPage();
    writeFileSync(file, '');
    const saved = keep(named('Mine'));
    await jest.mocked(fetch).mock.results.at(-1)?.value;
    writeFileSync(file, `${TEXT}// More`);
    await saved;
    expect([heard.outside, textOf(file)]).toEqual([[], `${TEXT.replace('Yard', 'Mine')}// More`]);
  });

  test('writes a file that has been removed, with its comments', async () => {
    const file = await serve(write('level.json', TEXT));
    const { keep } = await openPage();
    rmSync(file);
    await keep(named('Mine'));
    expect(textOf(file)).toBe(TEXT.replace('Yard', 'Mine'));
  });

  test('outlasts the command, and writes nothing once that is started on another file', async () => {
    await serve(write('level.json', TEXT));
    const { heard, keep, next, rescued } = await openPage();
    await stop();
    await keep(named('Mine'));
    expect([heard.alert, await rescued()]).toEqual([expect.stringContaining('does not answer'), ['Mine']]);
    const other = await serve(join(siteDirectory, 'level.json'));
    await next();
    expect([heard.alert, existsSync(other)]).toEqual([expect.stringContaining('another file'), false]);
  });
});
