import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { objBox } from '../support/models';
import { whilePlaying, whileServing, writeJson } from './command';
import { button, expectScreen, isLocked, open, OPEN_FLOOR, player, ready, serveLevel, SMALL, test } from './fixtures';
import { colorAt, difference, picture } from './pixels';

test.use({ viewport: SMALL });

function save(name: string, text: string): string {
  const file = test.info().outputPath(name);
  writeFileSync(file, text);
  return file;
}

function saveWall(color: string, z = 6): void {
  const wall = { prefab: 'block', name: color, position: [0, 2, z], size: [9, 4, 1], renderable: { color } };
  save('wall.cjs', `exports.wall = ${JSON.stringify(wall)};`);
}

function saveLevel(): string {
  const base = JSON.stringify(OPEN_FLOOR);
  const text = `import { wall } from './wall.cjs'; const base = ${base};`;
  return save('level.ts', `${text} export default { ...base, entities: [...base.entities, wall] };`);
}

async function expectThing(page: Page, name: string): Promise<void> {
  await page.waitForFunction((wanted) => window.offcut.report().entities.some((each) => each.name === wanted), name, {
    polling: 100,
  });
}

async function drop(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('canvas#game', 'drop', { dataTransfer });
}

test('a saved import shows as it would on a fresh page, with the player left in place', async ({ page }) => {
  saveWall('#ff0000');
  await whilePlaying(saveLevel(), async (address) => {
    const walk = (): Promise<void> =>
      page.evaluate(() => window.offcut.run([{ ticks: 20, move: [0, 1] }, { ticks: 60 }]));
    await open(page, `${address}&quality=basic&manual`);
    await walk();
    const before = await player(page);
    save('wall.cjs', '\nexports.wall = nothing;');
    await expect(page.getByRole('alert')).toContainText(/nothing is not defined.*wall\.cjs, line 2/);
    saveWall('#0000ff', 5);
    await expectThing(page, '#0000ff');
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect((await player(page)).position).toEqual(before.position);
    const revised = await picture(page);
    const [red, , blue] = colorAt(revised, 0.5, 0.2);
    expect(blue).toBeGreaterThan(red + 30);
    await page.reload();
    await ready(page);
    await walk();
    expect(difference(revised, await picture(page))).toBeLessThan(0.5);
  });
});

test('a save keeps the pointer locked and the screen playing', async ({ page }) => {
  saveWall('#ff0000');
  await whilePlaying(saveLevel(), async (address) => {
    await open(page, `${address}&quality=basic`);
    await page.locator('canvas#game').click();
    await expect.poll(() => isLocked(page)).toBe(true);
    const screens = await page.evaluateHandle(() => {
      const seen: MutationRecord[] = [];
      new MutationObserver((changes) => seen.push(...changes)).observe(document.querySelector('.overlay')!, {
        attributes: true,
      });
      return seen;
    });
    saveWall('#0000ff');
    await expect(page.getByText('Updated')).toBeAttached();
    expect([await isLocked(page), await screens.evaluate((seen) => seen.length)]).toEqual([true, 0]);
  });
});

test('the inspector picks, refuses, edits and copies, and typing in it moves nothing', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 450 });
  const wall = { prefab: 'block', name: 'wall', position: [0, 2, 6], size: [9, 4, 1] } as const;
  await serveLevel(page, { ...OPEN_FLOOR, entities: [...OPEN_FLOOR.entities, wall] });
  page.on('websocket', () => expect('a socket on a static host').toBe(''));
  await open(page, '?level=custom&quality=basic&manual');
  await page.keyboard.press('Backquote');
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await expect(inspector).toContainText('Click a thing');
  await page.mouse.click(400, 120);
  await expect(page.locator('.inspector-outline path').first()).toHaveAttribute('d', /^M/);

  await inspector.getByLabel('size y').fill('');
  await page.keyboard.type('-90`\n');
  await expect(inspector.getByRole('alert')).toHaveText('size[1] must be a number, but is "-90`"');
  await expectScreen(page, 'playing');
  await page.keyboard.press('Escape');
  await inspector.getByLabel('renderable color', { exact: true }).fill('#ff0000');
  await inspector.getByRole('button', { name: 'Copy placement' }).click();
  const copy = JSON.parse(await inspector.getByLabel('Placement').inputValue()) as unknown;
  expect(copy).toEqual({ ...wall, renderable: { color: '#ff0000' } });
  await expect(inspector.getByRole('alert')).toHaveCount(0);
  const [red, , blue] = colorAt(await picture(page), 0.5, 0.2);
  expect(red).toBeGreaterThan(blue + 30);
});

test('a model that is dropped on offcut edit is copied beside the file, and replaces nothing', async ({ page }) => {
  const level = writeJson('level.json', OPEN_FLOOR);
  writeFileSync(test.info().outputPath('hut.mtl'), '# Mine');
  const files = { 'hut.obj': `mtllib ../hut.mtl\n${objBox('hut', [0, 0, 0], [2, 2, 2])}`, 'hut.mtl': 'newmtl red' };
  await whileServing(['edit', level], async (address) => {
    await open(page, `${address}&quality=basic`);
    await expectScreen(page, 'editing');
    await drop(page, files);
    await expect.poll(() => readFileSync(level, 'utf8')).toContain('model-2/hut.obj');
  });
  const texts = ['hut.mtl', 'model-2/hut.obj', 'model-2/hut.mtl'].map((name) =>
    readFileSync(test.info().outputPath(name), 'utf8'),
  );
  expect(texts).toEqual(['# Mine', ...Object.values(files)]);
});

test('a stored link opens, and dropped files and a shared link take over from it', async ({ page }) => {
  const stored = readFileSync(join(__dirname, '../app/format-1.link'), 'utf8').trim();
  await open(page, `?quality=basic${stored}`);
  await expectThing(page, 'heavy');
  await page.keyboard.press('Escape');
  await button(page, 'Paused', 'Share as a link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await drop(page, { 'level.ts': 'document.title = "ran"' });
  await expect(page.getByRole('alert')).toContainText('level.ts: this is code, and the page runs none');
  const hut = `mtllib hut.mtl\nusemtl red\n${objBox('hut', [0, 0, 0], [8, 5, 4])}`;
  await drop(page, { 'hut.obj': hut, 'hut.mtl': 'newmtl red\nKd 1 0 0' });
  await expect(page).not.toHaveURL(/#/);
  const [red, , blue] = colorAt(await picture(page), 0.47, 0.35);
  expect(red).toBeGreaterThan(blue + 30);

  const fragment = new URL(link).hash;
  await page.evaluate((hash) => (location.hash = hash), fragment.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('The link is cut short');
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await expectThing(page, 'heavy');
});
