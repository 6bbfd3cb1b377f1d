import { describeLevel } from '../../src/app/describe-level';
import { QuickSave, saveText } from '../../src/app/files/saves';
import { idle, startSession } from '../support/session';
import { CHAPTERS, GAME, STORY } from '../support/stock';
import { blockStorage, openStorage, plant, stored } from '../support/storage';

jest.mock('../../src/app/downloads', () => ({}));

function savedAt(ticks) {
  const session = startSession([{ prefab: 'crate', position: [0, 5, 0] }]);
  idle(session, ticks);
  return saveText(session);
}

test('the quick save comes back', async () => {
  expect(await new QuickSave(openStorage(), GAME.rules).exists()).toBe(false);
  await new QuickSave(openStorage(), GAME.rules).write(savedAt(3));
  expect((await new QuickSave(openStorage(), GAME.rules).read()).save.tick).toBe(3);
});

test('with storage blocked, it says so and lasts for the visit', async () => {
  blockStorage();
  const quickSave = new QuickSave(openStorage(), GAME.rules);
  expect(await quickSave.exists()).toBe(false);
  await expect(quickSave.read()).rejects.toThrow('There is no quick save yet.');
  await expect(quickSave.write(savedAt(4))).rejects.toThrow('blocks storage');
  expect((await quickSave.read()).save.tick).toBe(4);
});

test('a damaged one is refused with its cause, and kept', async () => {
  await plant('offcut:quick-save', '{"format": 1, "na');
  await expect(new QuickSave(openStorage(), GAME.rules).read()).rejects.toThrow(
    /The quick save: line 1.*not valid JSON/,
  );
  expect(await stored()).toEqual({ 'offcut:quick-save': '{"format": 1, "na' });
});

test('the menus know each chapter by its id, and what follows it', async () => {
  for (const { id, name, load } of CHAPTERS) {
    const level = (await load()).default;
    const { chapters, next } = describeLevel({ level, levelId: id }, GAME);
    expect(chapters.filter(({ current }) => current)).toMatchObject([{ id, name: level.name }]);
    const index = STORY.findIndex((chapter) => chapter.name === name);
    expect(next).toBe(index < 0 ? '' : (STORY[index + 1]?.name ?? ''));
  }
});

test("a level that only has a chapter's name is not that chapter", () => {
  const { chapter, chapters, next } = describeLevel({ level: { format: 1, name: STORY[0].name, entities: [] } }, GAME);
  expect([chapter, chapters.some(({ current }) => current), next]).toEqual([STORY[0].name, false, '']);
});

test('a chapter with counts tells the menus which one it has', async () => {
  for (const { id, counts, load } of CHAPTERS)
    for (const count of counts?.options ?? [])
      expect(describeLevel({ level: (await load(count)).default, levelId: id }, GAME)).toMatchObject({
        counts: counts.options,
        count,
      });
});

test('a save is of the tick at which it was asked for, and a load waits for it', async () => {
  const session = startSession([{ prefab: 'crate', position: [0, 5, 0] }]);
  const quickSave = new QuickSave(openStorage(), GAME.rules);
  idle(session, 3);
  const slow = saveText(session).then((text) => new Promise<string>((resolve) => setTimeout(resolve, 20, text)));
  void quickSave.write(slow);
  idle(session, 2);
  void quickSave.write(saveText(session));
  idle(session, 2);
  expect([JSON.parse(await slow).save.tick, (await quickSave.read()).save.tick]).toEqual([3, 5]);
});

test('a save that would not load is refused, and the earlier one stays', async () => {
  const session = startSession([{ prefab: 'decor', position: [0, 5, 0], velocity: [0, 0, 900_000] }]);
  const quickSave = new QuickSave(openStorage(), GAME.rules);
  idle(session, 3);
  await quickSave.write(saveText(session));
  idle(session, 70);
  await expect(quickSave.write(saveText(session))).rejects.toThrow(/Not saved.*position\[2\] must be at most/);
  expect((await quickSave.read()).save.tick).toBe(3);
});
