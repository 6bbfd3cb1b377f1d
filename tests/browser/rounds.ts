// Two ways through the five chapters, in a page with a crank. Each starts and ends on the first chapter's title screen.
import type { Page } from '@playwright/test';
import { STORY } from '../support/stock';
import { crank, pause, press, reach } from './crank';

const START = /^(Play|Start over)$/;

async function pick(page: Page, chapter: string): Promise<void> {
  await page.getByRole('button', { name: chapter }).dispatchEvent('click');
  await page.getByRole('button', { name: chapter, pressed: true }).waitFor({ state: 'attached' });
  await crank(page, 2);
}

async function playALittle(page: Page): Promise<void> {
  await page.evaluate(() => window.offcut.runRoute(240));
  await crank(page, 4);
}

async function quit(page: Page): Promise<void> {
  await pause(page);
  await press(page, 'Quit to title', 'title');
}

export async function roundByPicker(page: Page): Promise<void> {
  for (const { name } of [...STORY.slice(1), STORY[0]]) {
    await pick(page, name);
    await press(page, START, 'playing');
    await playALittle(page);
    await quit(page);
  }
}

/** Each chapter is won from the debug panel, and leads on through its scene. */
export async function roundByStory(page: Page): Promise<void> {
  await press(page, START, 'playing');
  for (const chapter of STORY) {
    await playALittle(page);
    for (const key of ['Backquote', 'Digit9', 'Backquote']) await page.keyboard.press(key);
    await reach(page, 'won');
    await crank(page, 4);
    if (chapter === STORY.at(-1)) break;
    await press(page, /^Next: /, 'scene');
    await crank(page, 4);
    await press(page, 'Skip', 'playing');
  }
  await press(page, 'Title', 'title');
  await pick(page, STORY[0].name);
}
