import { describeLevel } from '../../src/app/library';
import { QuickSave } from '../../src/app/saves';
import { CHAPTERS } from '../../src/levels';
import { idle, startSession } from '../support/session';

jest.mock('../../src/app/downloads', () => ({}));

function savedAt(ticks) {
  const session = startSession([{ prefab: 'crate', position: [0, 5, 0] }]);
  idle(session, ticks);
  return { level: session.game.level, save: session.game.save() };
}

function shelfOf(stored = new Map()) {
  return { stored, get: async (key) => stored.get(key), set: async (key, text) => void stored.set(key, text) };
}

test('the quick save comes back, under a prefixed key', async () => {
  const shelf = shelfOf();
  expect(await new QuickSave(shelf).exists()).toBe(false);
  await new QuickSave(shelf).write(savedAt(3));
  expect([...shelf.stored.keys()]).toEqual(['offcut:quick-save']);
  expect((await new QuickSave(shelf).read()).save.tick).toBe(3);
});

test('with storage blocked, it says so and lasts for the visit', async () => {
  const blocked = () => Promise.reject(new Error('denied'));
  const quickSave = new QuickSave({ get: blocked, set: blocked });
  expect(await quickSave.exists()).toBe(false);
  await expect(quickSave.read()).rejects.toThrow('There is no quick save yet.');
  await expect(quickSave.write(savedAt(4))).rejects.toThrow('blocks storage');
  expect((await quickSave.read()).save.tick).toBe(4);
});

test('a damaged one is refused with its cause, and kept', async () => {
  const shelf = shelfOf(new Map([['offcut:quick-save', '{"format": 1, "na']]));
  await expect(new QuickSave(shelf).read()).rejects.toThrow(/The quick save: line 1.*not valid JSON/);
  expect(shelf.stored.get('offcut:quick-save')).toBe('{"format": 1, "na');
});

test('the menus know each chapter by its own name, and what follows it', async () => {
  for (const [index, { id, load }] of CHAPTERS.entries()) {
    const { chapters, next } = describeLevel((await load()).default);
    expect(chapters.filter(({ current }) => current).map((chapter) => chapter.id)).toEqual([id]);
    expect(next).toBe(CHAPTERS[index + 1]?.name ?? '');
  }
  expect(describeLevel({ name: 'Mine' })).toMatchObject({ chapter: 'Mine', next: '' });
});
