import { expect } from '@playwright/test';
import { LISTING } from '../../src/game/listing';
import { button, drawLittle, expectScreen, open, ready, test, tick } from './fixtures';

test.use({ viewport: { width: 667, height: 375 } });

const [first, second, third] = Object.values(LISTING.weight).map(({ name }) => name);

test('a trial is chosen on the map, hinted at, shown, retried, won and remembered', async ({ page }) => {
  const fetched: string[] = [];
  page.on(
    'response',
    (response) =>
      void response.text().then(
        (text) => fetched.push(response.url() + text),
        () => undefined,
      ),
  );
  await drawLittle(page);
  await open(page, '?quality=basic');
  // A trial's data names its music, which the listing does not.
  const ofTrials = (): string[] =>
    fetched.filter((each) => /^\S*knock-on\S*\.webp|music:.(quarry|foundry).,/.test(each));
  expect(ofTrials()).toHaveLength(0);

  const map = page.getByRole('dialog', { name: 'Trials' });
  await button(page, 'Main menu', 'Trials').click();
  await expect(map.getByRole('region').getByRole('button')).toHaveCount(40);
  await expect(map.getByRole('button', { name: first })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.locator('.trial-tag')).toContainText(`Weight 2 ${second}`);
  expect(ofTrials().filter((each) => each.includes('music:'))).toHaveLength(1);

  await page.keyboard.press('KeyP');
  await expect(button(page, 'Paused', 'Show me')).toHaveCount(0);
  await button(page, 'Paused', 'Get a hint').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await button(page, 'Hints', 'Another hint').click();
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await button(page, 'Hints', 'Show me').click();
  await expectScreen(page, 'watching');
  await page.keyboard.press('Escape');
  await button(page, 'Paused', 'Resume').click();

  await page.evaluate(() => window.offcut.run([{ ticks: 600 }]));
  await page.keyboard.down('KeyR');
  await expect.poll(() => tick(page)).toBe(0);
  await page.evaluate(() => window.offcut.runRoute());
  await page.keyboard.up('KeyR');
  await expect(page.getByRole('dialog', { name: 'Trial complete' })).toContainText('New best');
  await button(page, 'Trial complete', `Next: ${third}`).click();
  await expect(page.locator('.trial-tag')).toContainText(third);

  await page.reload();
  await ready(page);
  await button(page, 'Main menu', 'Trials').click();
  await expect(map.getByRole('button', { name: second })).toHaveAccessibleName(/(Gold|Silver|Bronze) Extra not found/);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Main menu', 'Play')).toBeVisible();
});
