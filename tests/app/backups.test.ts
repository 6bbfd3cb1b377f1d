import { writeLevelFile } from '../../src/formats/save';
import { QuickSave, slotIn } from '../../src/app/files/saves';
import { loadSettingsStore, type SettingsStore } from '../../src/app/settings/settings-store';
import { exportBackup, importBackup } from '../../src/app/storage/backups';
import { checkProgress } from '../../src/formats/progress';
import { checkSaveFile, GAME, STOCK_RULES } from '../support/stock';
import {
  failWrites,
  freshBrowser,
  LAYOUT,
  openStorage,
  openTab,
  placeAt,
  plant,
  resultOf,
  runOf,
  sample,
  stored,
} from '../support/storage';

const [BACKUP, SAVE, OLD_SETTINGS] = [
  'app/stored/format-1.backup',
  'sim/format-1.save',
  'app/stored/settings-1.json',
].map(sample);
const SETTINGS = { ...(JSON.parse(OLD_SETTINGS) as object), format: undefined };
const chosen = ({ values }: SettingsStore): object =>
  Object.fromEntries(Object.entries(values).filter(([name]) => name in SETTINGS));
const take = (text: string): Promise<unknown> => importBackup(GAME, openStorage(), text, 'mine.json', () => undefined);
const quickSave = (): QuickSave => new QuickSave(openStorage(), STOCK_RULES);
const loadSettings = (): Promise<SettingsStore> =>
  loadSettingsStore({ storage: openStorage(), fetchSiteFile: () => Promise.resolve(new Response('{}')) });

test('a quick save is not lost to the next for being damaged or newer', async () => {
  const file = checkSaveFile(JSON.parse(SAVE), 'sample');
  await plant('offcut:quick-save', '{"form');
  expect(await quickSave().write(slotIn(SAVE), Promise.resolve(writeLevelFile(file)))).toContain(
    'offcut:quick-save:unreadable-1',
  );
  await plant('offcut:quick-save', '{"format":1,"save":{"format":2}}');
  await expect(quickSave().write(slotIn(SAVE), Promise.resolve(writeLevelFile(file)))).rejects.toThrow('newer version');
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

test('a backup’s quick save is told of only where this browser has another for that level', async () => {
  const { level, save } = checkSaveFile(JSON.parse(SAVE), 'sample');
  const noticesFrom = async (text: string): Promise<string[]> => {
    const notices: string[] = [];
    await importBackup(GAME, openStorage(), text, 'mine.json', (notice) => notices.push(notice));
    return notices;
  };
  // In another order than a check leaves it in.
  await plant(
    'offcut:quick-save',
    writeLevelFile({ level, save: Object.assign({ levelId: '' }, save, { levelId: 'works' }) }),
  );
  const exported = await exportBackup(GAME, openStorage(), await openTab(), {});
  expect(await noticesFrom(exported)).toEqual([]);
  await plant(
    'offcut:quick-save',
    writeLevelFile({ level: { ...level, name: 'Other' }, save: { ...save, levelId: 'works' } }),
  );
  expect(await noticesFrom(exported)).toEqual([expect.stringContaining(`quick save of "${level.name}" was kept`)]);
});

test('the sample backup opens whole, and an export of it does the same in another browser', async () => {
  await take(BACKUP);
  const tab = await openTab();
  expect(tab.progress).toEqual(checkProgress(JSON.parse(sample('app/stored/progress-1.json')), 'sample'));
  expect(await tab.bestRun(`works@${LAYOUT}`)).toEqual(runOf(20_000));
  expect(chosen(await loadSettings())).toEqual(SETTINGS);
  expect(await quickSave().read()).toEqual(checkSaveFile(JSON.parse(SAVE), 'sample'));

  const before = await stored();
  await plant('offcut:best-run:yard', 'scraps');
  const exported = await exportBackup(GAME, openStorage(), tab, {});
  expect(JSON.parse(exported)).toMatchObject({ unreadable: { 'offcut:best-run:yard': 'scraps' } });
  freshBrowser();
  await take(exported);
  expect(await stored()).toEqual(before);
});

test.each([10_000, 30_000])(
  'an import keeps the better of its 20000 ticks and %d, and the further place',
  async (own) => {
    const tab = await openTab();
    await Promise.all([tab.finish('works', resultOf('works', own)), tab.reach('yard', placeAt(5))]);
    await take(BACKUP);
    const [later, best] = [await openTab(), Math.min(own, 20_000)];
    expect(later.progress).toMatchObject({ records: [{ ticks: best }], places: { yard: placeAt(5) } });
    expect(await later.bestRun(`works@${LAYOUT}`)).toEqual(runOf(best));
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
  await (await openTab()).finish('works', resultOf('works', 30_000));
  const before = await stored();
  failWrites('offcut:quick-save', 'full');
  await expect(take(text)).rejects.toThrow(cause);
  expect(await stored()).toEqual(before);
});

test('every key is prefixed, and what was stored at one address is found from another', async () => {
  const visit = (address: string): unknown => Object.assign(globalThis, { location: new URL(address) });
  visit('https://example.test/?level=works');
  await take(BACKUP);
  await (await openTab()).finish('skyline', resultOf('skyline', 20_000));
  (await loadSettings()).change({ volume: 0.125 });
  const save = await quickSave().read();
  await quickSave().write(slotIn(SAVE), Promise.resolve(writeLevelFile(save)));
  const keys = Object.keys(await stored());
  const kinds = ['best-run', 'progress', 'quick-save', 'settings'].map((kind) => `offcut:${kind}`);
  expect([...new Set(keys.map((key) => key.split(':', 2).join(':')))]).toEqual(kinds);

  visit('https://example.test/games/v2/index.html?seed=3#link');
  expect(await (await openTab()).bestRun(`skyline@${LAYOUT}`)).toEqual(runOf(20_000));
  expect([(await loadSettings()).values.volume, await quickSave().read()]).toEqual([0.125, save]);
  Reflect.deleteProperty(globalThis, 'location');
});

test('after an import the title opens on the chapter that the backup was in', async () => {
  await (await openTab()).reach('skyline', placeAt(5, Date.now()));
  await take(BACKUP);
  expect((await openTab()).progress.latest).toBe('yard');
});

test('a backup holds a quick save that could not be stored', async () => {
  const [file, saver] = [checkSaveFile(JSON.parse(SAVE), 'sample'), quickSave()];
  failWrites('offcut:quick-save', 'full');
  await expect(saver.write(slotIn(SAVE), Promise.resolve(writeLevelFile(file)))).rejects.toThrow('storage is full');
  const exported = await exportBackup(GAME, openStorage(), await openTab(), {}, saver.unstored);
  jest.restoreAllMocks();
  await take(exported);
  expect(await quickSave().read()).toEqual(file);
});

test("another game's backup is refused, with nothing changed", async () => {
  const exported = await exportBackup({ ...GAME, id: 'marbles' }, openStorage(), await openTab(), {});
  const before = await stored();
  await expect(take(exported)).rejects.toThrow('mine.json: it is a backup of another game, "marbles"');
  expect(await stored()).toEqual(before);
});
