import { clear, createStore, entries, set } from 'idb-keyval';
import { QuickSave } from '../../src/app/files/saves';
import { loadSettingsStore } from '../../src/app/settings/settings-store';
import { ProgressStore } from '../../src/app/storage/progress-store';
import { checkProgress } from '../../src/formats/progress';
import { writeReplay } from '../../src/formats/replay/replay';
import { checkSaveFile, STOCK_RULES } from '../support/stock';
import { blockStorage, failWrites, openStorage, openTab, placeAt, runOf, sample, stored } from '../support/storage';

const [PROGRESS, SAVE, SETTINGS] = [
  'app/stored/progress-1.json',
  'sim/format-1.save',
  'app/stored/settings-1.json',
].map(sample);
const { format: _format, ...CHOSEN } = JSON.parse(SETTINGS);
const RELEASED = {
  'offcut:best-run:works': writeReplay(runOf(20_000)),
  'offcut:progress': PROGRESS,
  'offcut:progress:unreadable-1': '{"form',
  'offcut:quick-save': SAVE,
  'offcut:settings': SETTINGS,
};

const shared = () => createStore('keyval-store', 'keyval');
const settingsOf = (storage = openStorage()) =>
  loadSettingsStore({ storage, fetchSiteFile: async () => new Response('{}') });

async function plantReleased(texts: Record<string, string> = RELEASED) {
  for (const [key, text] of Object.entries(texts)) await set(key, text, shared());
}

function plantLocal(text: string | null) {
  Object.assign(globalThis, { localStorage: { getItem: () => text } });
}

async function expectWhole() {
  const tab = await openTab();
  expect(tab).toMatchObject({ progress: { latest: 'yard' }, notices: [] });
  expect(tab.progress).toMatchObject({
    places: JSON.parse(PROGRESS).places,
    finished: ['works'],
    records: [{ chapter: 'works', checksum: 'ee410ccd', ticks: 20_000, medal: 'bronze' }],
  });
  expect(await tab.bestRun('works@ee410ccd')).toEqual(runOf(20_000));
  expect(await new QuickSave(openStorage(), STOCK_RULES).read()).toEqual(checkSaveFile(JSON.parse(SAVE), 'sample'));
  expect((await settingsOf()).values).toMatchObject(CHOSEN);
}

beforeEach(() => plantLocal(null));

test("what the first release stored is copied whole, left in place, and outlasts another program's clear()", async () => {
  await plantReleased();
  await expectWhole();
  expect(Object.fromEntries(await entries(shared()))).toEqual(RELEASED);
  await clear(shared());
  await expectWhole();
  expect(await stored()).toMatchObject({ 'offcut:progress:unreadable-1': '{"form' });
});

test('it opens whole even when the copy cannot be written', async () => {
  await plantReleased();
  failWrites('offcut:quick-save', 'full');
  await expectWhole();
  expect(await stored()).toEqual({});
});

test('it is copied once, so later changes stand', async () => {
  await plantReleased();
  await (await openTab()).finish('yard');
  (await settingsOf()).change({ volume: 0.9 });
  expect([(await openTab()).progress.places, (await settingsOf()).values.volume]).toEqual([{}, 0.9]);
});

test('what a tab of that release wins afterwards is merged in', async () => {
  await plantReleased();
  await (await openTab()).reach('skyline', placeAt(3));
  await plantReleased({
    'offcut:progress': PROGRESS.replace('20000', '19000'),
    'offcut:best-run:works': writeReplay(runOf(19_000)),
  });
  const tab = await openTab();
  expect(tab.progress).toMatchObject({ records: [{ ticks: 19_000 }], places: { skyline: placeAt(3) } });
  expect(await tab.bestRun('works@ee410ccd')).toEqual(runOf(19_000));
});

test('settings in localStorage win over those in the database, and damaged ones are kept', async () => {
  await plantReleased();
  const damaged = '{"format":1,"volume":0.2,"quality":7}';
  plantLocal(damaged);
  expect((await settingsOf()).values).toMatchObject({ ...CHOSEN, volume: 0.2 });
  expect(await stored()).toMatchObject({ 'offcut:settings:unreadable-1': damaged });
});

test('settings in localStorage still apply in a browser with no IndexedDB', async () => {
  plantLocal(SETTINGS);
  blockStorage();
  expect((await settingsOf()).values).toMatchObject(CHOSEN);
});

test("idb-keyval's database is not made where there is none", async () => {
  await openTab();
  expect((await indexedDB.databases()).map(({ name }) => name)).toEqual(['offcut:offcut']);
});

test("another game takes the settings, and neither Offcut's progress nor a save of another level", async () => {
  await plantReleased();
  const [other, owner] = [openStorage('other', 'Other'), openStorage('owner', JSON.parse(SAVE).name)];
  expect((await settingsOf(other)).values).toMatchObject(CHOSEN);
  expect((await new ProgressStore(other).load()).progress.places).toEqual({});
  expect([await new QuickSave(other, STOCK_RULES).exists(), await new QuickSave(owner, STOCK_RULES).exists()]).toEqual([
    false,
    true,
  ]);
});

test("two games on one origin keep out of each other's progress", async () => {
  await new ProgressStore(openStorage('first')).reach('works', placeAt(2));
  await new ProgressStore(openStorage('second')).reach('works', placeAt(4));
  expect((await new ProgressStore(openStorage('first')).load()).progress.places).toEqual({ works: placeAt(2) });
});

test('persistent storage is asked for once, at the first write', async () => {
  const persist = jest.fn(async () => true);
  Object.defineProperty(globalThis, 'navigator', { value: { storage: { persist } }, configurable: true });
  const tab = await openTab();
  expect(persist).not.toHaveBeenCalled();
  await tab.reach('works', placeAt(1));
  await tab.reach('works', placeAt(2));
  expect(persist).toHaveBeenCalledTimes(1);
});

test.each([
  ['roundup', 5400, 'unknown', 'gold'],
  ['roundup', 5401, 'unknown', 'silver'],
  ['roundup@2', 12_000, '68cb7dd2', 'gold'],
  ['skyline', 27_001, '392aebab', 'bronze'],
])('a best of format 1 under %s, of %d ticks, keeps its layout and its medal', (key, ticks, checksum, medal) => {
  const { records } = checkProgress({ format: 1, places: {}, bests: { [key]: ticks } }, 'sample');
  expect(records).toEqual([{ chapter: key.split('@')[0], checksum, ticks, medal }]);
});
