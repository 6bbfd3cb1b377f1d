import { QuickSave, shelfIn } from '../../src/app/saves';
import { loadSettingsStore, type SettingsStore } from '../../src/app/settings-store';
import { exportBackup, importBackup } from '../../src/app/storage/backups';
import { Vault } from '../../src/app/storage/vault';
import { checkSaveFile } from '../../src/formats/save';
import { failWrites, freshBrowser, openTab, placeAt, plant, runOf, sample, stored } from '../support/storage';

const [BACKUP, SAVE, OLD_SETTINGS] = [
  'app/stored/format-1.backup',
  'sim/format-1.save',
  'app/stored/settings-1.json',
].map(sample);
const SETTINGS = { ...(JSON.parse(OLD_SETTINGS) as object), format: undefined };
const chosen = ({ values }: SettingsStore): object =>
  Object.fromEntries(Object.entries(values).filter(([name]) => name in SETTINGS));
const take = (text: string): Promise<unknown> => importBackup(new Vault(), text, 'mine.json', () => undefined);
const quickSave = (tell = jest.fn()): QuickSave => new QuickSave(shelfIn(new Vault(), () => undefined, tell));

function loadSettings(local = new Map<string, string>()): Promise<SettingsStore> {
  return loadSettingsStore({
    storage: () => ({
      getItem: (key) => local.get(key) ?? null,
      setItem: (key, text) => void local.set(key, text),
      removeItem: (key) => void local.delete(key),
    }),
    fetchSiteFile: () => Promise.resolve(new Response('{}')),
  });
}

describe('what the first release stored', () => {
  test('carries over whole, and leaves localStorage only once that is done', async () => {
    const local = new Map([['offcut:settings', OLD_SETTINGS]]);
    await plant('offcut:quick-save', SAVE);
    failWrites('offcut:settings', 'interrupted');
    expect(chosen(await loadSettings(local))).toEqual(SETTINGS);
    expect(local.size).toBe(1);
    jest.restoreAllMocks();
    expect((await loadSettings(local)).notices).toEqual([]);
    expect(local.size).toBe(0);
    expect(chosen(await loadSettings())).toEqual(SETTINGS);
    expect(await quickSave().read()).toEqual(checkSaveFile(JSON.parse(SAVE), 'sample'));
  });

  test('is kept if it is damaged', async () => {
    const damaged = '{"format":1,"volume":0.2,"quality":7}';
    expect((await loadSettings(new Map([['offcut:settings', damaged]]))).notices[0]).toContain('could not be read');
    expect(await stored()).toMatchObject({ 'offcut:settings:unreadable-1': damaged });
    expect((await loadSettings()).values.volume).toBe(0.2);
  });
});

test('settings from two tabs are merged in IndexedDB', async () => {
  const [first, second] = [await loadSettings(), await loadSettings()];
  first.change({ volume: 0.2 });
  second.change({ frameCap: 30 });
  expect((await loadSettings()).values).toMatchObject({ volume: 0.2, frameCap: 30 });
});

test('a quick save is not lost to the next for being damaged or newer', async () => {
  const [file, tell] = [checkSaveFile(JSON.parse(SAVE), 'sample'), jest.fn()];
  await plant('offcut:quick-save', '{"form');
  await quickSave(tell).write(file);
  expect(tell).toHaveBeenCalledWith(expect.stringContaining('offcut:quick-save:unreadable-1'));
  await plant('offcut:quick-save', '{"format":1,"save":{"format":2}}');
  await expect(quickSave().write(file)).rejects.toThrow('newer version');
  expect(Object.values(await stored())).toEqual(['{"format":1,"save":{"format":2}}', '{"form']);
});

test('a backup’s quick save takes the place of a damaged one, which is kept, but not of a newer one', async () => {
  await plant('offcut:quick-save', '{"form');
  await take(BACKUP);
  expect((await quickSave().read()).save).toBeDefined();
  expect(await stored()).toMatchObject({ 'offcut:quick-save:unreadable-1': '{"form' });
  await plant('offcut:quick-save', '{"format":2}');
  await take(BACKUP);
  expect(await stored()).toMatchObject({ 'offcut:quick-save': '{"format":2}' });
});

test('the sample backup opens whole, and an export of it does the same in another browser', async () => {
  await take(BACKUP);
  const tab = await openTab();
  expect(tab.progress).toEqual(JSON.parse(sample('app/stored/progress-1.json')));
  expect(await tab.bestRun('works')).toEqual(runOf(20_000));
  expect(chosen(await loadSettings())).toEqual(SETTINGS);
  expect(await quickSave().read()).toEqual(checkSaveFile(JSON.parse(SAVE), 'sample'));

  const before = await stored();
  await plant('offcut:best-run:yard', 'scraps');
  const exported = await exportBackup(new Vault(), tab, {});
  expect(JSON.parse(exported)).toMatchObject({ unreadable: { 'offcut:best-run:yard': 'scraps' } });
  freshBrowser();
  await take(exported);
  expect(await stored()).toEqual(before);
});

test.each([10_000, 30_000])(
  'an import keeps the better of its 20000 ticks and %d, and the further place',
  async (own) => {
    const tab = await openTab();
    await Promise.all([tab.finish('works', runOf(own)), tab.reach('yard', placeAt(5), 0)]);
    await take(BACKUP);
    const [later, best] = [await openTab(), Math.min(own, 20_000)];
    expect(later.progress).toMatchObject({ bests: { works: best }, places: { yard: placeAt(5) } });
    expect(await later.bestRun('works')).toEqual(runOf(best));
  },
);

test.each([
  [/mine\.json: line \d+.*not valid JSON/, BACKUP.slice(0, 2000)],
  [/not a backup/, SAVE],
  [/newer version/, BACKUP.replace('"backup": 1', '"backup": 2')],
  [/in "settings".*volume/, BACKUP.replace('"volume":0.3', '"volume":3')],
  [/in "progress".*bests\.works/s, BACKUP.replace('"works":20000', '"works":0')],
  [/in "runs\.works".*damaged/s, BACKUP.replace(/"start":\d+/, '"start":1')],
  [/Nothing was imported: storage is full/, BACKUP],
])('a bad import changes nothing and says %s', async (cause, text) => {
  await (await openTab()).finish('works', runOf(30_000));
  const before = await stored();
  failWrites('offcut:quick-save', 'full');
  await expect(take(text)).rejects.toThrow(cause);
  expect(await stored()).toEqual(before);
});

test('every key is prefixed, and what was stored at one address is found from another', async () => {
  const visit = (address: string): unknown => Object.assign(globalThis, { location: new URL(address) });
  visit('https://example.test/?level=works');
  await take(BACKUP);
  await (await openTab()).finish('skyline', runOf(20_000));
  (await loadSettings()).change({ volume: 0.125 });
  const save = await quickSave().read();
  await quickSave().write(save);
  const keys = Object.keys(await stored());
  const kinds = ['best-run', 'progress', 'quick-save', 'settings'].map((kind) => `offcut:${kind}`);
  expect([...new Set(keys.map((key) => key.split(':', 2).join(':')))]).toEqual(kinds);

  visit('https://example.test/games/v2/index.html?seed=3#link');
  expect(await (await openTab()).bestRun('skyline')).toEqual(runOf(20_000));
  expect([(await loadSettings()).values.volume, await quickSave().read()]).toEqual([0.125, save]);
  Reflect.deleteProperty(globalThis, 'location');
});
