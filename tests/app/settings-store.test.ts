import { loadSettingsStore, type SettingsStore } from '../../src/app/settings/settings-store';
import { SETTINGS_KEY } from '../../src/app/storage/keys';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { blockStorage, failWrites, openStorage, plant, stored } from '../support/storage';

function load(site = '{}', init?: ResponseInit): Promise<SettingsStore> {
  return loadSettingsStore({
    storage: openStorage(),
    title: 'Offcut',
    fetchSiteFile: async () => new Response(site, init),
  });
}

/** A read that starts after a write also ends after it. */
async function change(store: SettingsStore, patch: object): Promise<void> {
  store.change(patch);
  await load();
}

describe("the site's file", () => {
  test.each([{ status: 404 }, { headers: { 'content-type': 'text/html' } }])('may be missing: %j', async (init) => {
    expect(await load('<!doctype html>', init)).toMatchObject({
      title: 'Offcut',
      values: DEFAULT_SETTINGS,
      notices: [],
    });
  });

  test('sets the title and defaults, and has its wrong field named', async () => {
    expect(await load('{ "title": "Splinter", "quality": "basic", "volume": 11 }')).toMatchObject({
      title: 'Splinter',
      values: { ...DEFAULT_SETTINGS, quality: 'basic' },
      notices: ['settings.json: "volume" must be a number from 0 to 1, not 11.'],
    });
  });

  test('has a mistyped action or toggle named once the game is known', async () => {
    const store = await load(
      '{ "keyBindings": { "jmup": ["KeyB"], "use": ["KeyU"] }, "toggleSlwo": true, "toggleSlow": true }',
    );
    store.checkSite({ rebindable: ['jump', 'use'], toggles: new Map([['toggleSlow', []]]) });
    expect(store.values).toMatchObject({ keyBindings: { use: ['KeyU'] }, toggleSlow: true });
    expect(store.notices).toEqual([
      'settings.json: "toggleSlwo" is not a setting; did you mean "toggleSlow"? In "keyBindings", "jmup" is not an action; did you mean "jump"?',
    ]);
  });

  test('failing to load is reported, and the game starts', async () => {
    const store = await loadSettingsStore({
      storage: openStorage(),
      fetchSiteFile: () => Promise.reject(new Error('offline')),
    });
    expect(store).toMatchObject({ values: DEFAULT_SETTINGS, notices: [expect.stringContaining('offline')] });
  });

  test('keeps applying to whatever the player has not changed', async () => {
    await change(await load('{ "brightness": 1.2, "volume": 0.5 }'), { volume: 0.1 });
    expect(await stored()).toEqual({ 'offcut:settings': '{"format":1,"volume":0.1}' });
    expect((await load('{ "brightness": 0.7, "volume": 1 }')).values).toMatchObject({ brightness: 0.7, volume: 0.1 });
  });
});

describe('changes', () => {
  test('apply at once', async () => {
    const store = await load();
    store.change({ frameCap: 30 });
    expect(store.values.frameCap).toBe(30);
  });

  test('out of range are neither applied nor saved', async () => {
    const store = await load();
    store.change({ brightness: NaN });
    expect(store.values).toEqual(DEFAULT_SETTINGS);
    expect((await load()).notices).toEqual([]);
  });

  test('in two tabs do not undo each other', async () => {
    const [first, second] = [await load(), await load()];
    first.change({ volume: 0.2 });
    second.change({ quality: 'high' });
    expect((await load()).values).toMatchObject({ volume: 0.2, quality: 'high' });
  });
});

describe('storage', () => {
  test('that throws when touched leaves a working game that says, once, that it cannot save', async () => {
    blockStorage();
    const store = await load();
    expect(store.notices).toEqual([expect.stringContaining('Cannot save')]);
    await change(store, { volume: 0 });
    expect([store.values.volume, store.notices.length]).toEqual([0, 1]);
  });

  test('that is full says so, keeps the earlier save, and catches up when there is room', async () => {
    const store = await load();
    await change(store, { volume: 0.2 });
    failWrites(SETTINGS_KEY, 'full');
    await change(store, { volume: 0.4 });
    expect(store.notices).toEqual([expect.stringContaining('storage is full')]);
    expect((await load()).values.volume).toBe(0.2);
    jest.restoreAllMocks();
    store.change({ frameCap: 30 });
    expect((await load()).values).toMatchObject({ volume: 0.4, frameCap: 30 });
  });

  test('from a newer version is reported and never written', async () => {
    await plant(SETTINGS_KEY, '{"format":2}');
    const store = await load();
    await change(store, { volume: 0 });
    expect(store).toMatchObject({ values: { volume: 0 }, notices: [expect.stringContaining('newer version')] });
    expect(Object.values(await stored())).toEqual(['{"format":2}']);
  });

  test('that is unreadable is reported, and copied aside before it is replaced', async () => {
    for (const damaged of ['{"volu', '{"format":1,"quality":7}']) {
      await plant(SETTINGS_KEY, damaged);
      const store = await load();
      expect(store.notices).toEqual([expect.stringContaining('could not be read')]);
      expect((await stored())[SETTINGS_KEY]).toBe(damaged);
      await change(store, { volume: 0 });
      expect(store.notices[1]).toContain('copied to');
    }
    expect(Object.values(await stored())).toEqual(['{"format":1,"volume":0}', '{"volu', '{"format":1,"quality":7}']);
  });
});

test('reduced motion turns the camera spring off, until the player turns it on', async () => {
  const calm = (): Promise<SettingsStore> =>
    loadSettingsStore({
      storage: openStorage(),
      fetchSiteFile: async () => new Response('{"cameraSpring": true}'),
      reducedMotion: true,
    });
  expect((await load()).values.cameraSpring).toBe(true);
  const store = await calm();
  expect(store.values.cameraSpring).toBe(false);
  store.change({ cameraSpring: true });
  expect((await calm()).values.cameraSpring).toBe(true);
});
