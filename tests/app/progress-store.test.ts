import { ProgressStore } from '../../src/app/storage/progress-store';
import { Storage } from '../../src/app/storage/storage';
import { failWrites, LAYOUT, resultOf, openTab, placeAt, plant, runOf, stored } from '../support/storage';

test("two tabs writing at once keep each other's chapters, the better run and the further checkpoint", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await Promise.all([
    first.finish('works', resultOf('works', 20_000)),
    second.finish('works', resultOf('works', 30_000)),
    second.finish('yard', resultOf('yard', 40_000)),
    first.reach('skyline', placeAt(5, 200)),
    second.reach('skyline', placeAt(1, 300)),
  ]);
  const later = await openTab();
  expect(later.progress).toMatchObject({
    records: [resultOf('works', 20_000).record, resultOf('yard', 40_000).record],
    places: { skyline: placeAt(5, 200) },
  });
  expect([await later.bestRun(`works@${LAYOUT}`), await second.bestRun(`works@${LAYOUT}`)]).toEqual([
    runOf(20_000),
    runOf(20_000),
  ]);
});

test('a tab that is come back to takes up the checkpoint that another has reached', async () => {
  const [stale, page] = [await openTab(), new EventTarget()];
  stale.follow(page);
  await (await openTab()).reach('yard', placeAt(5));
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
    await tab.finish('works', resultOf('works', 30_000));
    const before = await stored();
    failWrites('offcut:progress', how);
    await tab.finish('works', resultOf('works', 20_000));
    expect(tab.notices).toEqual([expect.stringContaining(how)]);
    expect(await stored()).toEqual(before);
    expect(await tab.bestRun(`works@${LAYOUT}`)).toEqual(runOf(20_000));

    jest.restoreAllMocks();
    await tab.reach('yard', placeAt(1));
    expect(await (await openTab()).bestRun(`works@${LAYOUT}`)).toEqual(runOf(20_000));
  },
);

test.each(['{"format":1,"pla', '{"format":1,"places":{},"bests":{"works":-4}}'])(
  '%s is reported and kept',
  async (text) => {
    await plant('offcut:progress', text);
    await plant(`offcut:best-run:works@${LAYOUT}`, text);
    const tab = await openTab();
    expect(tab.notices).toEqual([expect.stringContaining('could not be read')]);
    await tab.finish('works', resultOf('works', 20_000));
    expect(await stored()).toMatchObject({
      'offcut:progress:unreadable-1': text,
      [`offcut:best-run:works@${LAYOUT}:unreadable-1`]: text,
    });
    expect((await openTab()).progress.records).toMatchObject([{ ticks: 20_000 }]);
  },
);

test('progress from a newer version is reported and never written', async () => {
  await plant('offcut:progress', '{"format":3}');
  const tab = await openTab();
  await tab.finish('works', resultOf('works', 20_000));
  expect(tab).toMatchObject({
    progress: { records: [{ ticks: 20_000 }] },
    notices: [expect.stringContaining('newer')],
  });
  expect(await stored()).toEqual({ 'offcut:progress': '{"format":3}' });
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
  const tab = await new ProgressStore(new Storage('offcut', undefined, 1)).load();
  await tab.reach('yard', placeAt(2));
  expect(tab).toMatchObject({ progress: { latest: 'yard' }, notices: [expect.stringContaining(cause)] });
});
