import { expect, type Page } from '@playwright/test';
import {
  button,
  drawLittle,
  expectScreen,
  isLocked,
  open,
  OPEN_FLOOR,
  player,
  serveLevel,
  test,
  tick,
} from './fixtures';

const BUTTONS = { A: 0, B: 1, X: 2, LB: 4, RB: 5, View: 8, Menu: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

interface FakePad {
  axes: number[];
  buttons: { pressed: boolean; value: number }[];
  connected: boolean;
  reads: number;
}
type Plugged = Window & { pad: FakePad };

function plugIn(): void {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = { index: 2, id: 'Pad', mapping: 'standard', connected: true, axes: [0.1, 0, 0, 0], buttons, reads: 0 };
  const getGamepads = (): unknown[] => (pad.reads++, [null, null, pad.connected ? pad : null, null]);
  Object.assign(window, { pad });
  Object.assign(navigator, { getGamepads });
}

/** Each button is down for just one of the page's looks at it. */
async function press(page: Page, ...names: (keyof typeof BUTTONS)[]): Promise<void> {
  await page.evaluate(
    async (indices) => {
      const { pad } = window as unknown as Plugged;
      for (const index of indices) {
        for (const value of [1, 0]) {
          pad.buttons[index] = { pressed: value === 1, value };
          for (const { reads } = pad; pad.reads === reads;) await new Promise((resolve) => setTimeout(resolve));
        }
      }
    },
    names.map((name) => BUTTONS[name]),
  );
}

function setPad(page: Page, patch: Partial<FakePad>): Promise<void> {
  return page.evaluate((fields) => void Object.assign((window as unknown as Plugged).pad, fields), patch);
}

/** Goes down the menu, and along each row, until the focus is on the control with this name. */
async function reach(page: Page, name: string): Promise<void> {
  const isThere = (): Promise<boolean> =>
    page.evaluate((text) => (document.activeElement?.ariaLabel ?? document.activeElement?.textContent) === text, name);
  for (let row = 0; row < 12; row++) {
    for (const way of ['Down', 'Left', 'Right'] as const) {
      await press(page, way);
      if (await isThere()) return;
    }
  }
  throw new Error(`The gamepad never reached "${name}".`);
}

test('a player with only a gamepad is told how to get sound', async ({ page }) => {
  await drawLittle(page);
  await page.addInitScript(plugIn);
  // Playwright's calls into the page count as gestures.
  await page.addInitScript(() => {
    const userActivation = { hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value: userActivation });
    addEventListener('keydown', ({ isTrusted }) => (userActivation.hasBeenActive ||= isTrusted), true);
  });
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom&quality=basic');
  await press(page, 'A');
  await expect(page.getByText('For sound, click')).toBeVisible();
  await page.keyboard.press('KeyM');
  await press(page, 'A');
  const from = await tick(page);
  await expect.poll(() => tick(page)).toBeGreaterThan(from + 90);
  await expect(page.getByText('For sound, click')).toBeHidden();
});

test('a gamepad alone plays, pauses, changes a setting and rebinds', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await drawLittle(page);
  await page.addInitScript(plugIn);
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom&quality=basic');
  await setPad(page, { axes: [0, -1, 0, 0] });
  await expect.poll(async () => (await player(page)).position[2]).toBeGreaterThan(1);
  await setPad(page, { axes: [0.1, 0, 0, 0] });
  await expect(page.locator('.gauge.boost kbd')).toHaveAccessibleName('A');

  await press(page, 'Menu');
  await reach(page, 'Controls');
  await press(page, 'A', 'LB', 'RB', 'Down');
  await expect(page.getByRole('slider', { name: 'Sensitivity' })).toBeFocused();
  await press(page, 'Right', 'Right', 'Down', 'A');
  await expect(page.getByRole('slider', { name: 'Sensitivity' })).toHaveValue('1.1');
  await expect(page.getByRole('switch', { name: 'Invert up and down' })).toBeChecked();
  await press(page, 'RB', 'RB', 'Down', 'Right', 'Right', 'Right', 'Left');
  await expect(button(page, 'Controls', 'Boost, button 1: Pad A')).toBeFocused();
  await press(page, 'A', 'B');
  await expect(button(page, 'Controls', 'Boost, button 1: Pad B')).toBeFocused();
  await press(page, 'Down', 'X');
  await expect(button(page, 'Controls', 'Magnet, button 1: Pad LT')).toBeFocused();

  await press(page, 'B', 'B');
  await expectScreen(page, 'playing');
  expect(await isLocked(page)).toBe(false);
  await expect(page.locator('.gauge.boost kbd')).toHaveAccessibleName('B');

  await setPad(page, { connected: false });
  await expectScreen(page, 'paused');
  await setPad(page, { connected: true });
  await reach(page, 'Quit to title');
  await press(page, 'A');
  await expectScreen(page, 'title');
  await press(page, 'A');
  await expectScreen(page, 'playing');
  await expect(page.locator('.gauge.boost kbd')).toHaveAccessibleName('B');
});
