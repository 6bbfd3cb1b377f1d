import { describeLevel } from '../../src/app/describe-level';
import { QuickSave, saveText, slotOf } from '../../src/app/files/saves';
import { exportBackup, importBackup } from '../../src/app/storage/backups';
import { idle, startSession } from '../support/session';
import { CHAPTERS, GAME, STORY } from '../support/stock';
import {
  blockStorage,
  failWrites,
  freshBrowser,
  openStorage,
  openTab,
  plant,
  sample,
  stored,
} from '../support/storage';
import { levelOf } from '../support/trial';

jest.mock('../../src/app/downloads', () => ({}));

const SLOT = slotOf(levelOf([]).name);

function savedAt(ticks, levelId?: string) {
  const session = startSession([{ prefab: 'crate', position: [0, 5, 0] }], undefined, levelId);
  idle(session, ticks);
  return saveText(session);
}

test('the quick save comes back', async () => {
  expect(await new QuickSave(openStorage(), GAME.rules).exists()).toBe(false);
  await new QuickSave(openStorage(), GAME.rules).write(SLOT, savedAt(3));
  expect((await new QuickSave(openStorage(), GAME.rules).read()).save.tick).toBe(3);
});

test('with storage blocked, it says so and lasts for the visit', async () => {
  blockStorage();
  const quickSave = new QuickSave(openStorage(), GAME.rules);
  expect(await quickSave.exists()).toBe(false);
  await expect(quickSave.read()).rejects.toThrow('There is no quick save yet.');
  await expect(quickSave.write(SLOT, savedAt(4))).rejects.toThrow('blocks storage');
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
  void quickSave.write(SLOT, slow);
  idle(session, 2);
  void quickSave.write(SLOT, saveText(session));
  idle(session, 2);
  expect([JSON.parse(await slow).save.tick, (await quickSave.read()).save.tick]).toEqual([3, 5]);
});

test('a save that would not load is refused, and the earlier one stays', async () => {
  const session = startSession([{ prefab: 'decor', position: [0, 5, 0], velocity: [0, 0, 900_000] }]);
  const quickSave = new QuickSave(openStorage(), GAME.rules);
  idle(session, 3);
  await quickSave.write(SLOT, saveText(session));
  idle(session, 70);
  await expect(quickSave.write(SLOT, saveText(session))).rejects.toThrow(/Not saved.*position\[2\] must be at most/);
  expect((await quickSave.read()).save.tick).toBe(3);
});

describe('with saves in several levels', () => {
  const open = (): QuickSave => new QuickSave(openStorage(), GAME.rules);
  const save = (saver: QuickSave, id: string, tick: number): Promise<unknown> =>
    saver.write(slotOf('', id), savedAt(tick, id));
  const take = (text: string): Promise<unknown> => importBackup(GAME, openStorage(), text, 'a.json', () => undefined);

  /** The tick that L loads in each of these levels. */
  function ticksIn(saver: QuickSave, ...ids: string[]): Promise<unknown[]> {
    return Promise.all(ids.map(async (id) => (await saver.read(slotOf('', id))).save?.tick));
  }

  test('each keeps its own, and any other gets the latest', async () => {
    const saver = open();
    for (const [tick, id] of ['works', 'yard', 'works', 'skyline'].entries()) await save(saver, id, tick);
    await save(open(), 'yard', 4);
    expect(await ticksIn(open(), 'works', 'yard', 'skyline', 'roundup')).toEqual([2, 4, 3, 4]);
    expect(Object.keys(await stored())).toHaveLength(3);
  });

  test('the save that version 0.1 stored is found by its name', async () => {
    const old = sample('sim/format-1.save');
    await plant('offcut:quick-save', old);
    await save(open(), 'yard', 1);
    const { name, save: before } = JSON.parse(old);
    expect((await open().read(slotOf(name, 'range'), slotOf(name))).save?.tick).toBe(before.tick);
  });

  test('a damaged earlier one is copied aside before it is replaced', async () => {
    const key = `offcut:earlier-save:${slotOf('', 'works')}`;
    await plant(key, '{"form');
    expect(await save(open(), 'works', 1)).toContain(`${key}:unreadable-1`);
    expect(await ticksIn(open(), 'works')).toEqual([1]);
  });

  test('a backup holds them all, stored or not, and an import keeps the browser’s own', async () => {
    const saver = open();
    for (const [tick, id] of ['works', 'yard', 'skyline'].entries()) await save(saver, id, tick);
    failWrites('offcut:quick-save', 'full');
    await Promise.allSettled([save(saver, 'works', 3), save(saver, 'roundup', 4)]);
    const ids = ['works', 'yard', 'skyline', 'roundup', 'watchhouse'];
    expect(await ticksIn(saver, ...ids)).toEqual([3, 1, 2, 4, 4]);
    const backup = await exportBackup(GAME, openStorage(), await openTab(), {}, saver.unstored);
    jest.restoreAllMocks();

    freshBrowser();
    await take(backup);
    expect(await ticksIn(open(), ...ids)).toEqual([3, 1, 2, 4, 4]);
    freshBrowser();
    await save(open(), 'roundup', 5);
    await save(open(), 'yard', 6);
    await take(backup);
    expect(await ticksIn(open(), ...ids)).toEqual([3, 6, 2, 5, 6]);
  });
});
