import { expect, test } from '@playwright/test';

test('our list of disabled Chromium features keeps all of the one that it overrides', async ({ browser }) => {
  const { commandLine } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getInfo');
  const lists = [...commandLine.matchAll(/--disable-features=([\w,]+)/g)].map(([, names]) => names.split(','));
  expect(lists.length).toBeGreaterThan(1);
  expect(lists.at(-1)).toEqual(expect.arrayContaining(lists.flat()));
});
