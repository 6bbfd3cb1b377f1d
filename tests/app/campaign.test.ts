import { medalFor, medalTimes } from '../../src/app/campaign/medals';
import { Scorer } from '../../src/app/campaign/scorer';
import type { Session } from '../../src/app/session/session';
import type { Level } from '../../src/document/level';
import { checksumOf } from '../../src/formats/checksum';
import { NO_STORY_PROGRESS } from '../../src/formats/progress-data';
import { PoseTrack } from '../../src/sim/replay/track';
import { startSession } from '../support/session';
import { GAME, STORY } from '../support/stock';
import { openTab, placeAt } from '../support/storage';

const CORRIDOR: Level = {
  format: 1,
  name: 'The Works',
  entities: [
    { prefab: 'block', position: [0, -0.5, 10], size: [6, 1, 30] },
    { prefab: 'trigger', position: [0, 1, 3], trigger: { sets: 'lit' } },
    { prefab: 'checkpoint', name: 'early', position: [0, 1, 6] },
    { prefab: 'checkpoint', name: 'halfway', position: [0, 1, 9], checkpoint: { title: 'Halfway' } },
    { prefab: 'goal', position: [0, 1, 16] },
    { prefab: 'walker', name: 'player', position: [0, 0.9, 0] },
  ],
};

const start = (level = CORRIDOR) => startSession(level, undefined, 'works');

beforeEach(() => void jest.replaceProperty(STORY[0], 'checksum', checksumOf(CORRIDOR)));

/** Walks on, as far as `z` or the goal. */
async function walk(scorer: Scorer, session: Session, z = Infinity): Promise<void> {
  const { game } = session;
  while (game.world.outcome === 'playing' && game.world.columns.position.z[game.player ?? 0] < z) {
    session.step({ ...game.idle(), forward: 1 });
    await scorer.follow(session);
  }
}

async function reload(): Promise<[Scorer, Session]> {
  const [scorer, session] = [new Scorer(GAME, await openTab(), jest.fn()), start()];
  scorer.resume(session);
  return [scorer, session];
}

test('Continue has the checkpoint, flags and clock, and its run can set a record', async () => {
  await walk(...(await reload()), 11);
  const [scorer, session] = await reload();
  const { world } = session.game;
  expect([world.columns.position.z[session.game.player ?? 0], [...world.flags]]).toEqual([9, ['lit']]);
  expect(world.tick).toBeGreaterThan(90);
  await walk(scorer, session);
  expect(scorer.verdict).toEqual({ medal: 'platinum', isBest: true, next: null });
  const { progress } = await openTab();
  expect([progress.records, Object.keys(progress.places), progress.latest]).toEqual([
    [{ chapter: 'works', checksum: STORY[0].checksum, ticks: world.tick, medal: 'platinum' }],
    [STORY[1].id],
    STORY[1].id,
  ]);
});

test('a run with rewind earns gold at best, even when continued, and a slower clean platinum replaces it for good', async () => {
  const run = async (rewinds: boolean, wait = 0): Promise<Scorer> => {
    const [first, session] = await reload();
    for (let i = 0; i < wait; i++) session.step(session.game.idle());
    await walk(first, session, 2);
    if (rewinds) session.rewind(5);
    await walk(first, session, 11);
    const [scorer, continued] = await reload();
    await walk(scorer, continued);
    return scorer;
  };
  const rewound = await run(true);
  expect(rewound.verdict).toMatchObject({ medal: 'gold', isBest: true, next: { medal: 'platinum' } });
  expect(rewound.standings[0].best).toMatchObject({ medal: 'gold', rewound: true });
  expect((await run(false, 60)).verdict).toMatchObject({ medal: 'platinum', isBest: true });
  expect((await run(true)).verdict).toMatchObject({ medal: 'gold', isBest: false });
  const store = await openTab();
  expect(store.progress.records).toMatchObject([{ medal: 'platinum' }]);
  expect((await store.bestRun(`works@${STORY[0].checksum}`)).rewound).toBeFalsy();
});

test.each([0, 7])('a stored checkpoint %d that is gone falls back to the start', async (index) => {
  await (await openTab()).reach('works', placeAt(index));
  const { world } = (await reload())[1].game;
  expect([world.tick, world.progress.checkpoint, world.flags.size]).toEqual([0, -1, 0]);
});

test.each([
  ['the debug panel was used', (session: Session): void => session.intervene(() => undefined)],
  ['a save was loaded', (session: Session): void => session.load(session.game.save())],
])('if %s the chapter is finished with no record, even after Continue', async (reason, meddle) => {
  const [first, before] = await reload();
  meddle(before);
  await walk(first, before, 11);
  const [scorer, session] = await reload();
  await walk(scorer, session);
  expect(scorer.verdict).toEqual({ medal: null, spoiled: [reason] });
  expect((await openTab()).progress.latest).toBe(STORY[1].id);
  expect((await openTab()).progress).toMatchObject({ records: [], finished: ['works'] });
});

test('Continue stays at the furthest place until an attempt passes it', async () => {
  await walk(...(await reload()), 7);
  const [scorer, session] = [new Scorer(GAME, await openTab(), jest.fn()), start()];
  expect(scorer.destination(session)).toBe('Checkpoint 1 of 2');
  await walk(scorer, session, 11);
  const older = start();
  await walk(scorer, older, 7);
  const loaded = start();
  loaded.load(older.game.save());
  await scorer.follow(loaded);
  expect(new Scorer(GAME, await openTab(), jest.fn()).destination(session)).toBe('Halfway, checkpoint 2 of 2');
});

test('a stored checkpoint that is gone does not hold Continue back', async () => {
  await (await openTab()).reach('works', placeAt(7));
  await walk(...(await reload()), 7);
  expect((await openTab()).progress.places.works?.name).toBe('early');
});

test('Continue follows an opened save before any tick, but a save that is won already clears nothing', async () => {
  const played = start();
  const unstored = { follow: () => undefined } as unknown as Scorer;
  for (const z of [11, Infinity]) {
    await walk(unstored, played, z);
    const opened = start();
    opened.load(played.game.save());
    await new Scorer(GAME, await openTab(), jest.fn()).follow(opened);
    expect((await openTab()).progress).toMatchObject({ places: { works: { name: 'halfway' } }, finished: [] });
  }
});

test('the ghost of a continued best run covers the chapter from its start', async () => {
  await walk(...(await reload()), 7);
  await walk(...(await reload()), 11);
  await walk(...(await reload()));
  const run = await (await openTab()).bestRun(`works@${STORY[0].checksum}`);
  const track = PoseTrack.unpack(run.track);
  expect(run.start).toBeGreaterThan(90);
  expect(track.at(0).position.z).toBe(0);
  expect(track.at(45).position.z).toBeGreaterThan(2);
  expect(track.at(run.start + run.ticks).position.z).toBeGreaterThan(14);
});

test('an edited copy of a chapter stores nothing', async () => {
  await walk(new Scorer(GAME, await openTab(), jest.fn()), start({ ...CORRIDOR, sun: { yaw: 1 } }));
  expect((await openTab()).progress).toEqual(NO_STORY_PROGRESS);
});

test('the fastest known time is platinum, and any finish is bronze', () => {
  const times = medalTimes(6001);
  expect(times).toEqual({ platinum: 100.1, gold: 126, silver: 201 });
  expect([6001, 6006, 6007, 7560, 7561, 12_060, 12_061].map((ticks) => medalFor(ticks, times))).toEqual([
    ...['platinum', 'platinum', 'gold', 'gold', 'silver', 'silver', 'bronze'],
  ]);
});

test('a medal is kept when a faster run earns less under stricter times', async () => {
  const [store, run] = [await openTab(), start().recorder.replay()];
  const record = { chapter: 'works', checksum: 'same' };
  await store.finish('works', { run, record: { ...record, ticks: 900, medal: 'gold' } });
  await store.finish('works', { run, record: { ...record, ticks: 800, medal: 'silver' } });
  expect((await openTab()).progress.records).toEqual([{ ...record, ticks: 800, medal: 'gold' }]);
});
