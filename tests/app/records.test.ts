import { bestRunOf, recordKey, recordOf } from '../../src/app/campaign/records';
import { Scorer } from '../../src/app/campaign/scorer';
import { Ghosts } from '../../src/app/replays/ghosts';
import type { Session } from '../../src/app/session';
import { NO_PROGRESS } from '../../src/formats/progress';
import { STORY } from '../../src/levels';
import type { Level } from '../../src/levels/level';
import type { Frame } from '../../src/render/frame';
import { sharedHavok } from '../support/havok';
import { startSession } from '../support/session';
import { openTab, placeAt } from '../support/storage';

const ROUND_UP = STORY[2];

/** Stands in for the chapter: a lane with two checkpoints. */
const LANE: Level = {
  format: 1,
  name: ROUND_UP.name,
  entities: [
    { prefab: 'checkpoint', name: 'added', position: [0, 1, 4] },
    { prefab: 'checkpoint', name: 'kept', position: [0, 1, 8] },
    { prefab: 'goal', position: [0, 1, 16] },
    { prefab: 'drone', position: [0, 1, 0] },
  ],
};

beforeEach(() => void jest.spyOn(ROUND_UP, 'load').mockResolvedValue({ default: LANE }));

async function win(scorer: Scorer, session: Session): Promise<void> {
  while (session.game.world.outcome === 'playing') {
    session.step({ ...session.game.idle(), forward: 1 });
    await scorer.tick(session);
  }
}

test.each([
  [{}, 'roundup@2', null],
  [{ roundup: 9000 }, 'roundup', { seconds: 150, medal: 'silver', isFormer: true }],
  [{ roundup: 4800, 'roundup@2': 18_000 }, 'roundup@2', { seconds: 300, medal: 'gold' }],
  [{ roundup: 60_000, 'roundup@2': 18_000 }, 'roundup@2', { seconds: 300, medal: 'silver' }],
])(
  'with the bests %j, the latest time shows with the best medal, each judged on its own layout',
  (bests, key, best) => {
    expect(recordOf(ROUND_UP, { ...NO_PROGRESS, bests })).toEqual({ key, best });
  },
);

test('a chapter with one layout keeps its id as its key', () => {
  expect(recordKey({ ...ROUND_UP, formerTicks: undefined })).toBe('roundup');
});

test('a slower run on the new layout is a new best, and the old time and run are kept', async () => {
  const store = await openTab();
  const quick = startSession(LANE);
  quick.step(quick.game.idle());
  await store.finish('roundup', quick.recorder.replay());
  const [scorer, session] = [new Scorer(store), startSession(LANE)];
  await win(scorer, session);
  const { tick } = session.game.world;
  const tab = await openTab();
  expect([scorer.verdict, tab.progress.bests]).toMatchObject([{ isBest: true }, { roundup: 1, 'roundup@2': tick }]);
  expect([(await tab.bestRun('roundup')).ticks, (await tab.bestRun('roundup@2')).ticks]).toEqual([1, tick]);
});

test('Continue from before a checkpoint was added ahead of its own goes on, and sets no record', async () => {
  const store = await openTab();
  await store.reach('roundup', { ...placeAt(0), name: 'kept', spoiled: [] }, 0);
  const [scorer, session] = [new Scorer(store), startSession(LANE)];
  scorer.resume(session);
  expect(session.game.world.progress.checkpoint).toBe(1);
  await win(scorer, session);
  expect(scorer.verdict).toEqual({ medal: null, spoiled: ['the chapter has grown since this run began'] });
});

test.each([
  ['roundup', /^Old course, done in 0:0\d\.\d$/],
  ['roundup@2', /^Beat 0:0\d\.\d$/],
])('the ghost of the best run under %s is one to beat only on its own layout', async (key, text) => {
  const [store, winner, racer] = [await openTab(), startSession(LANE), startSession(LANE)];
  while (winner.game.world.outcome === 'playing') winner.step({ ...winner.game.idle(), forward: 1 });
  await store.finish('roundup', winner.recorder.replay(), key);
  const ghosts = new Ghosts(await sharedHavok());
  ghosts.race(await bestRunOf(ROUND_UP, store));
  expect(ghosts.state({ ghost: ghosts.view(racer) } as Frame)?.text).toMatch(text);
});
