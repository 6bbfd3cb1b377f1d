import { standingOf } from '../../src/app/campaign/records';
import { Scorer } from '../../src/app/campaign/scorer';
import { Ghosts } from '../../src/app/replays/ghosts';
import type { Session } from '../../src/app/session/session';
import type { Level } from '../../src/document/level';
import { checksumOf } from '../../src/formats/checksum';
import { NO_STORY_PROGRESS } from '../../src/formats/progress-data';
import type { Frame } from '../../src/render/frame';
import { sharedHavok } from '../support/havok';
import { startSession } from '../support/session';
import { GAME, STORY } from '../support/stock';
import { openTab, placeAt } from '../support/storage';

const [CHAPTER] = STORY;
const { id: ID } = CHAPTER;

/** Stands in for the chapter: a lane with two checkpoints. */
const LANE: Level = {
  format: 1,
  name: CHAPTER.name,
  entities: [
    { prefab: 'checkpoint', name: 'added', position: [0, 1, 4] },
    { prefab: 'checkpoint', name: 'kept', position: [0, 1, 8] },
    { prefab: 'goal', position: [0, 1, 16] },
    { prefab: 'block', position: [0, -0.5, 8], size: [6, 1, 30] },
    { prefab: 'walker', position: [0, 0.9, 0] },
  ],
};

const NOW = checksumOf(LANE);

const start = (level = LANE) => startSession(level, undefined, ID);

beforeEach(() => void jest.replaceProperty(CHAPTER, 'checksum', NOW));

async function win(scorer: Scorer, session: Session): Promise<void> {
  while (session.game.world.outcome === 'playing') {
    session.step({ ...session.game.idle(), forward: 1 });
    await scorer.follow(session);
  }
}

const record = (checksum: string, ticks: number, medal: string) => ({ chapter: ID, checksum, ticks, medal });

test.each([
  [[], null],
  [[record('old', 9000, 'silver')], { seconds: 150, medal: 'silver', isFormer: true }],
  [[record('old', 4800, 'gold'), record(NOW, 18_000, 'silver')], { seconds: 300, medal: 'gold', isFormer: false }],
  [[record(NOW, 18_000, 'silver'), record('old', 60, 'bronze')], { seconds: 300, medal: 'silver', isFormer: false }],
])("with the records %j, the present layout's time shows with the best medal of any", (records, best) => {
  expect(standingOf(CHAPTER, { ...NO_STORY_PROGRESS, records }).best).toEqual(best);
});

test('a slower run on the new layout is a new best, and the old time and run are kept', async () => {
  const store = await openTab();
  const quick = start();
  quick.step(quick.game.idle());
  await store.finish(ID, { record: record('old', 1, 'gold'), run: quick.recorder.replay() });
  const [scorer, session] = [new Scorer(GAME, store, jest.fn()), start()];
  scorer.onRecord = jest.fn();
  await win(scorer, session);
  const { tick } = session.game.world;
  const tab = await openTab();
  expect(scorer.verdict).toMatchObject({ isBest: true });
  expect(scorer.onRecord).toHaveBeenCalledWith(expect.objectContaining({ ticks: tick }));
  expect([(await tab.bestRun(`${ID}@old`)).ticks, (await tab.bestRun(`${ID}@${NOW}`)).ticks]).toEqual([1, tick]);
});

test('Continue from before a checkpoint was added ahead of its own goes on, and sets no record', async () => {
  const store = await openTab();
  await store.reach(ID, { ...placeAt(0), name: 'kept', spoiled: [] });
  const [scorer, session] = [new Scorer(GAME, store, jest.fn()), start()];
  scorer.resume(session);
  expect(session.game.world.progress.checkpoint).toBe(1);
  await win(scorer, session);
  expect(scorer.verdict).toEqual({ medal: null, spoiled: ['the chapter has grown since this run began'] });
});

test.each([
  [{ ...LANE, sun: { yaw: 1 } }, /^Old course, done in 0:0\d\.\d$/],
  [LANE, /^Beat 0:0\d\.\d$/],
])('a ghost is one to beat only on its own layout (%#)', async (level, text) => {
  const [winner, racer] = [startSession(level), start()];
  while (winner.game.world.outcome === 'playing') winner.step({ ...winner.game.idle(), forward: 1 });
  const ghosts = new Ghosts(await sharedHavok());
  ghosts.race({ replay: winner.recorder.replay(), level: { level: LANE, levelId: ID } });
  ghosts.meet(racer);
  expect(ghosts.state({ ghost: ghosts.view(racer) } as Frame)?.text).toMatch(text);
});

test('a race starts from the save of a replay whose track starts there', async () => {
  const [played, loaded] = [start(), start()];
  for (let tick = 0; tick < 30; tick++) played.step({ ...played.game.idle(), forward: 1 });
  const save = played.game.save();
  loaded.load(save);
  const ghosts = new Ghosts(await sharedHavok());
  const level = { level: LANE, levelId: ID };
  ghosts.race({ replay: loaded.recorder.replay(), level, save });
  expect(ghosts.raceIn(level)).toEqual({ seed: 1, save });
  expect(ghosts.raceIn({ ...level, levelId: 'other' })).toBeUndefined();

  // A race against one's own continued best goes on with that run, and so can set a record.
  loaded.load(save, { spoiled: [] });
  ghosts.race({ replay: loaded.recorder.replay(), level, save, isOwn: true });
  expect(ghosts.raceIn(level)).toEqual({ seed: 1, save, earlier: { spoiled: [] } });

  loaded.load(save, played.recorder.soFar);
  ghosts.followRecord(loaded.recorder.replay());
  expect(ghosts.raceIn(level)).toEqual({ seed: 1 });
});
