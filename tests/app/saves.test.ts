import { describeLevel } from '../../src/app/describe-level';
import { QuickSave, refusalToSave } from '../../src/app/files/saves';
import { CHAPTERS } from '../../src/app/temporary';
import { idle, startSession } from '../support/session';
import { blockStorage, openStorage, plant, stored } from '../support/storage';

jest.mock('../../src/app/downloads', () => ({}));

function savedAt(ticks) {
  const session = startSession([{ prefab: 'crate', position: [0, 5, 0] }]);
  idle(session, ticks);
  return { level: session.game.level, save: session.game.save() };
}

test('the quick save comes back', async () => {
  expect(await new QuickSave(openStorage()).exists()).toBe(false);
  await new QuickSave(openStorage()).write(savedAt(3));
  expect((await new QuickSave(openStorage()).read()).save.tick).toBe(3);
});

test('with storage blocked, it says so and lasts for the visit', async () => {
  blockStorage();
  const quickSave = new QuickSave(openStorage());
  expect(await quickSave.exists()).toBe(false);
  await expect(quickSave.read()).rejects.toThrow('There is no quick save yet.');
  await expect(quickSave.write(savedAt(4))).rejects.toThrow('blocks storage');
  expect((await quickSave.read()).save.tick).toBe(4);
});

test('a damaged one is refused with its cause, and kept', async () => {
  await plant('offcut:quick-save', '{"format": 1, "na');
  await expect(new QuickSave(openStorage()).read()).rejects.toThrow(/The quick save: line 1.*not valid JSON/);
  expect(await stored()).toEqual({ 'offcut:quick-save': '{"format": 1, "na' });
});

test('the menus know each chapter by its own name, and what follows it', async () => {
  const story = CHAPTERS.filter(({ freePlay }) => !freePlay);
  for (const [index, { id, load, freePlay }] of CHAPTERS.entries()) {
    const { chapters, next } = describeLevel((await load()).default);
    expect(chapters.filter(({ current }) => current).map((chapter) => chapter.id)).toEqual([id]);
    expect(next).toBe(freePlay ? '' : (story[index + 1]?.name ?? ''));
  }
  expect(describeLevel({ format: 1, name: 'Mine', entities: [] })).toMatchObject({ chapter: 'Mine', next: '' });
});

test('a chapter with counts tells the menus which one it has', async () => {
  for (const { counts = [], load } of CHAPTERS) {
    for (const count of counts) expect(describeLevel((await load(count)).default)).toMatchObject({ counts, count });
  }
});

test('the usual swarm can be saved, and the largest is refused with the reason', () => {
  expect(refusalToSave(10_500)).toBeUndefined();
  expect(refusalToSave(100_003)).toMatch(/Cannot save.*100,003.*at most/);
});
