// Ways round the game, in a page with a crank. Each starts and ends on the first chapter's title screen.
import type { Page } from '@playwright/test';
import { LISTING } from '../../src/game/listing';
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

async function pickTrial(page: Page, name: string): Promise<void> {
  await page.getByRole('dialog', { name: 'Trials' }).getByRole('button', { name }).dispatchEvent('click');
  await reach(page, 'playing');
}

/** Seeking builds the replay's history. */
async function watch(page: Page, screenAfter: string): Promise<void> {
  await press(page, 'Watch replay', 'watching');
  await page.keyboard.press('End');
  await crank(page, 10);
  await page.keyboard.press('Escape');
  await reach(page, screenAfter);
}

/** Ten changes: two trials, a replay of each and back, the second in the editor, a test of that and back, and the title. */
export async function roundByTrials(page: Page): Promise<void> {
  const [first, second] = Object.values(LISTING.echo).map(({ name }) => name);
  await press(page, 'Trials', 'title');
  await pickTrial(page, first);
  await page.evaluate(() => window.offcut.runRoute());
  await reach(page, 'won');
  await watch(page, 'won');

  await press(page, `Next: ${second}`, 'playing');
  await playALittle(page);
  await page.evaluate(() => window.offcut.run([{ ticks: 30, hold: ['rewind'] }]));
  await pause(page);
  await watch(page, 'paused');

  await press(page, 'Remix', 'editing');
  for (const key of ['Control+A', 'ArrowUp']) await page.keyboard.press(key);
  await crank(page, 4);
  await press(page, 'Play', 'playing');
  await crank(page, 10);
  await page.keyboard.press('KeyM');
  await reach(page, 'editing');
  await press(page, 'Title screen', 'title');
  await pick(page, STORY[0].name);
}
