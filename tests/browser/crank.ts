import type { Page } from '@playwright/test';

declare global {
  interface Window {
    crank(frames: number, seconds: number): Promise<void>;
  }
}

/**
 * Call before the page loads. Animation frames then come only from `crank`. Unlike `&manual`, this leaves the page as a
 * player has it, with its menus, scenes, sound and mouse.
 */
export async function fitCrank(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const waiting = new Map<number, FrameRequestCallback>();
    let [now, asked] = [0, 0];
    window.requestAnimationFrame = (callback): number => (waiting.set(++asked, callback), asked);
    window.cancelAnimationFrame = (request): void => void waiting.delete(request);
    window.crank = async (frames, seconds): Promise<void> => {
      for (let frame = 0; frame < frames; frame++) {
        now += seconds * 1000;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
        // The HUD is updated between frames.
        await Promise.resolve();
      }
    };
  });
}

/** Runs that many frames, each of which seems to the game to have taken `seconds`. */
export function crank(page: Page, frames: number, seconds = 0.1): Promise<void> {
  return page.evaluate((call) => window.crank(...call), [frames, seconds] as const);
}

export function reach(page: Page, screen: string): Promise<void> {
  return page.locator(`.overlay[data-screen=${screen}]`).waitFor({ state: 'attached' });
}

/** Presses a button, wherever a small window has put it, and waits for the screen that it leads to. */
export async function press(page: Page, name: string | RegExp, screen: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).evaluate(async (button: HTMLElement) => {
    // A menu that opens by itself ignores clicks at first.
    const readyAt = Number(button.closest<HTMLElement>('[data-ready-at]')?.dataset.readyAt ?? 0);
    while (performance.now() < readyAt) await new Promise((wake) => setTimeout(wake, 50));
    button.click();
  });
  await reach(page, screen);
}

export async function pause(page: Page): Promise<void> {
  await page.keyboard.press('KeyP');
  await reach(page, 'paused');
}
