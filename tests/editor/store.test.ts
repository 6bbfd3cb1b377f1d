import { exportBackup, importBackup } from '../../src/app/storage/backups';
import { DRAFT_FILES_KEY, DRAFT_KEY } from '../../src/app/storage/keys';
import type { Level } from '../../src/document/level';
import { DraftHome } from '../../src/editor/store/draft-home';
import { Drafts } from '../../src/editor/store/drafts';
import type { ModelFiles } from '../../src/editor/store/home';
import { GAME } from '../support/stock';
import { blockStorage, failWrites, freshBrowser, openStorage, openTab, plant, stored } from '../support/storage';

const named = (name: string): Level => ({ format: 1, name, entities: [] });
const NO_FILES: ModelFiles = new Map();
const HUT: ModelFiles = new Map([['hut/hut.glb', Uint8Array.of(0, 128, 255)]]);
const closing: { close(): void }[] = [];

/** Gives the browser an empty `localStorage`, which takes items of up to `room` characters. */
function useLocalStorage(room = Infinity): void {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
    setItem(key: string, text: string) {
      if (text.length > room) throw new DOMException('', 'QuotaExceededError');
      items[key] = text;
    },
  });
  Object.defineProperty(globalThis, 'localStorage', { value: items, configurable: true });
}

beforeEach(() => useLocalStorage());
afterEach(() => {
  for (const each of closing.splice(0)) each.close();
  jest.useRealTimers();
});

/** My levels, as a page that has just loaded has them. */
function newPage(): Drafts {
  const drafts = new Drafts(openStorage(), 'offcut');
  closing.push(drafts.channel);
  return drafts;
}

/** A tab with a stored level open, or else a new one. */
async function edit(id?: string) {
  const drafts = newPage();
  const read = id === undefined ? undefined : await drafts.read(id);
  const home = new DraftHome(drafts, id, read?.base, read?.files);
  closing.push(home);
  const alerts: string[] = [];
  const outside = new Promise((onOutside) =>
    home.listen({ onOutside, onStatus: () => undefined, tell: (text) => alerts.push(text) }),
  );
  const keep = (name: string, files = read?.files ?? NO_FILES): Promise<void> | undefined => {
    home.keep(named(name), files);
    return home.writing;
  };
  return { drafts, home, alerts, outside, keep };
}

async function store(name: string, files?: ModelFiles): Promise<string> {
  return newPage().add('level', named(name), files);
}

async function names(drafts = newPage()): Promise<string[]> {
  return (await drafts.list()).map(({ level, isDeleted }) => (isDeleted ? `(${level.name})` : level.name)).sort();
}

test('the last of many quick changes is there after a reload, with its models', async () => {
  const { home, keep } = await edit();
  expect(await names()).toEqual([]);
  await Promise.all([keep('a'), keep('b', HUT), keep('c', HUT)]);
  expect(await newPage().read(home.id)).toMatchObject({ draft: { level: named('c') }, files: HUT });
  expect(await names()).toEqual(['c']);
});

describe('two tabs on one level', () => {
  test('follow each other', async () => {
    const id = await store('a');
    const [one, two] = [await edit(id), await edit(id)];
    await one.keep('b');
    expect(await two.outside).toEqual(named('b'));
    await two.keep('c');
    expect(await one.outside).toEqual(named('c'));
    expect(await names()).toEqual(['c']);
  });

  test('each keep their own version of a change at the same moment', async () => {
    const id = await store('a', HUT);
    const [one, two] = [await edit(id), await edit(id)];
    await Promise.all([one.keep('b'), two.keep('c')]);
    await two.keep('d');
    expect([await names(), one.alerts, two.alerts]).toEqual([['b', 'd'], [], [expect.stringContaining('Both')]]);
    expect((await newPage().read(two.home.id))?.files).toEqual(HUT);
  });

  test('lose nothing when one erases it', async () => {
    const id = await store('a', HUT);
    const [{ keep }, other] = [await edit(id), newPage()];
    await other.markDeleted(id, true);
    await other.erase((await other.list())[0]);
    expect(await stored()).toEqual({});
    await keep('b');
    expect(await other.read(id)).toMatchObject({ draft: { level: named('b') }, files: HUT });
  });
});

test('a deleted level can be brought back, and then a list that is out of date does not erase it', async () => {
  const [id, drafts] = [await store('a'), newPage()];
  await drafts.markDeleted(id, true);
  const [deleted] = await drafts.list();
  expect(await names()).toEqual(['(a)']);
  await newPage().markDeleted(id, false);
  await drafts.erase(deleted);
  expect(await names()).toEqual(['a']);
});

test('a change that a crashed page had no time to write is stored by the next, beside any newer one', async () => {
  const id = await store('a');
  const [closed, other] = [await edit(id), await edit(id)];
  jest.spyOn(closed.drafts, 'write').mockReturnValue(new Promise(() => undefined));
  void closed.keep('b', HUT);
  await other.keep('c');
  const next = newPage();
  expect(await Promise.all([names(next), names(next)])).toEqual([
    ['b', 'c'],
    ['b', 'c'],
  ]);
  const copy = (await next.list()).find((each) => each.id !== id);
  expect([(await next.read(copy?.id ?? ''))?.files, Object.keys(localStorage)]).toEqual([HUT, []]);
});

test('a draft that cannot be read hides no other, and is not written over', async () => {
  const id = await store('a');
  const { keep } = await edit(id);
  await plant(DRAFT_KEY + id, '{"format":2}');
  await keep('b');
  expect([await names(), (await stored())[DRAFT_KEY + id]]).toEqual([['b'], '{"format":2}']);
  await expect(newPage().read(id)).rejects.toThrow('newer version');
});

describe('with storage full', () => {
  test('changes and small models are kept aside, outlast the page, and are stored when there is room', async () => {
    const id = await store('a');
    const { drafts, alerts, keep } = await edit(id);
    failWrites(DRAFT_KEY + id, 'full');
    await keep('b', HUT);
    await keep('c', HUT);
    expect([alerts, drafts.journal.isAtRisk]).toEqual([[expect.stringContaining('storage is full')], false]);
    expect(await newPage().read(id)).toMatchObject({ draft: { level: named('c') }, files: HUT });
    jest.restoreAllMocks();
    expect([await names(), Object.keys(localStorage)]).toEqual([['c'], []]);
    expect(Object.keys(await stored())).toContain(DRAFT_FILES_KEY + id);
  });

  test('the open level is tried again with no further change, and its warning goes', async () => {
    jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
    useLocalStorage(0);
    const { drafts, home, alerts, keep } = await edit();
    failWrites(DRAFT_KEY + home.id, 'full');
    await keep('a');
    expect([home.status.text, drafts.journal.isAtRisk]).toEqual(['Not saved: storage is full', true]);
    jest.restoreAllMocks();
    jest.runOnlyPendingTimers();
    await home.writing;
    expect([home.status.isTrouble, drafts.journal.isAtRisk, alerts.at(-1)]).toEqual([undefined, false, '']);
    expect(await names()).toEqual(['a']);
  });

  test('models too large to keep aside last as long as the page, even once their level is closed', async () => {
    useLocalStorage(500);
    const large = new Map([['hut.glb', new Uint8Array(500)]]);
    const { drafts, home, keep } = await edit();
    blockStorage();
    await keep('a', large);
    home.close();
    expect([drafts.journal.isAtRisk, (await drafts.read(home.id))?.files]).toEqual([true, large]);
    expect(await names()).toEqual(['a']);
  });

  test('a level that cannot be marked as deleted can still be erased', async () => {
    const [id, drafts] = [await store('a', HUT), newPage()];
    failWrites(DRAFT_KEY + id, 'full');
    await expect(drafts.markDeleted(id, true)).rejects.toMatchObject({ name: 'QuotaExceededError' });
    await drafts.erase((await drafts.list())[0]);
    expect(await stored()).toEqual({});
  });
});

describe('a backup', () => {
  const backUp = async (): Promise<string> => exportBackup(GAME, openStorage(), await openTab(), {});
  const restore = (text: string): Promise<unknown> => importBackup(GAME, openStorage(), text, 'mine', () => undefined);

  test('takes levels and models to another browser, and replaces none that has changed there', async () => {
    const id = await store('a', HUT);
    await newPage().markDeleted(await store('b'), true);
    const backup = await backUp();
    freshBrowser();
    await restore(backup);
    expect([await names(), (await newPage().read(id))?.files]).toEqual([['(b)', 'a'], HUT]);
    await (await edit(id)).keep('c');
    await restore(backup);
    await restore(backup);
    expect(await names()).toEqual(['(b)', 'a', 'c']);
  });

  test('has what an earlier page kept aside, beside what another tab stored', async () => {
    const id = await store('a');
    const [full, other] = [await edit(id), await edit(id)];
    failWrites(DRAFT_KEY + id, 'full');
    await full.keep('b', HUT);
    jest.restoreAllMocks();
    await other.keep('c');
    const backup = await backUp();
    freshBrowser();
    useLocalStorage();
    await restore(backup);
    expect([
      await names(),
      (await newPage().read((await newPage().list()).find((each) => each.id !== id)?.id ?? ''))?.files,
    ]).toEqual([['b', 'c'], HUT]);
  });
});
