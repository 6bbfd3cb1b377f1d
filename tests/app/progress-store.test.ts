import { ProgressStore } from '../../src/app/storage/progress-store';
import { Vault } from '../../src/app/storage/vault';
import { failWrites, openTab, placeAt, plant, runOf, sample, stored } from '../support/storage';

test('the sample of format 1 opens whole', async () => {
  const text = sample('app/stored/progress-1.json');
  await plant('offcut:progress', text);
  expect(await openTab()).toMatchObject({ progress: JSON.parse(text) as unknown, latest: 'yard', notices: [] });
});

test("two tabs writing at once keep each other's chapters, the better run and the further checkpoint", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await Promise.all([
    first.finish('works', runOf(20_000)),
    second.finish('works', runOf(30_000)),
    second.finish('yard', runOf(40_000)),
    first.reach('skyline', placeAt(5, 200), 100),
    second.reach('skyline', placeAt(1, 300), 100),
  ]);
  const later = await openTab();
  expect(later.progress).toMatchObject({
    bests: { works: 20_000, yard: 40_000 },
    places: { skyline: placeAt(5, 200) },
  });
  expect([await later.bestRun('works'), await second.bestRun('works')]).toEqual([runOf(20_000), runOf(20_000)]);

  await later.reach('skyline', placeAt(1, 500), 400);
  expect((await openTab()).progress.places.skyline?.checkpoint).toBe(1);
});

test('a tab that is come back to takes up the checkpoint that another has reached', async () => {
  const [stale, page] = [await openTab(), new EventTarget()];
  stale.follow(page);
  await (await openTab()).reach('yard', placeAt(5), 0);
  await new Promise<void>((resolve) => {
    stale.onChange = resolve;
    page.dispatchEvent(new Event('focus'));
  });
  expect(stale.progress.places.yard).toEqual(placeAt(5));
});

test.each(['full', 'interrupted'] as const)(
  'a write that is %s keeps the earlier time and run, then catches up',
  async (how) => {
    const tab = await openTab();
    await tab.finish('works', runOf(30_000));
    const before = await stored();
    failWrites('offcut:progress', how);
    await tab.finish('works', runOf(20_000));
    expect(tab.notices).toEqual([expect.stringContaining(how)]);
    expect(await stored()).toEqual(before);
    expect(await tab.bestRun('works')).toEqual(runOf(20_000));

    jest.restoreAllMocks();
    await tab.reach('yard', placeAt(1), 0);
    expect(await (await openTab()).bestRun('works')).toEqual(runOf(20_000));
  },
);

test.each(['{"format":1,"pla', '{"format":1,"places":{},"bests":{"works":-4}}'])(
  '%s is reported and kept',
  async (text) => {
    await plant('offcut:progress', text);
    await plant('offcut:best-run:works', text);
    const tab = await openTab();
    expect(tab.notices).toEqual([expect.stringContaining('could not be read')]);
    await tab.finish('works', runOf(20_000));
    expect(await stored()).toMatchObject({
      'offcut:progress:unreadable-1': text,
      'offcut:best-run:works:unreadable-1': text,
    });
    expect((await openTab()).progress.bests).toEqual({ works: 20_000 });
  },
);

test('progress from a newer version is reported and never written', async () => {
  await plant('offcut:progress', '{"format":2}');
  const tab = await openTab();
  await tab.finish('works', runOf(20_000));
  expect(tab).toMatchObject({ progress: { bests: { works: 20_000 } }, notices: [expect.stringContaining('newer')] });
  expect(await stored()).toEqual({ 'offcut:progress': '{"format":2}' });
});

test.each([
  [
    'blocks storage',
    (): never => {
      throw new DOMException('', 'SecurityError');
    },
  ],
  ['does not answer', (): IDBOpenDBRequest => ({}) as IDBOpenDBRequest],
])('where the browser %s, it says so once and lasts for the visit', async (cause, open) => {
  jest.spyOn(indexedDB, 'open').mockImplementation(open);
  const tab = await new ProgressStore(new Vault(1)).load();
  await tab.reach('yard', placeAt(2), 0);
  expect(tab).toMatchObject({ latest: 'yard', notices: [expect.stringContaining(cause)] });
});
