import { medalFor, medalTimes } from '../../src/app/campaign/medals';
import { Scorer } from '../../src/app/campaign/scorer';
import type { Session } from '../../src/app/session/session';
import { STORY } from '../../src/app/temporary';
import type { Level } from '../../src/document/level';
import { getVector } from '../../src/ecs/field';
import { checksumOf } from '../../src/formats/checksum';
import { checkLevel } from '../../src/formats/level';
import { NO_STORY_PROGRESS } from '../../src/formats/progress-data';
import { Performance } from '../../src/game/cutscenes';
import { SCENES } from '../../src/levels/scenes';
import { BEATS, tableauAt } from '../../src/levels/scenes/script';
import { add, distance, fromTriple } from '../../src/math/vector';
import { PoseTrack } from '../../src/sim/replay/track';
import { WalkerAnimator } from '../../src/views/walker/animator';
import { idle, startSession } from '../support/session';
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
  const [scorer, session] = [new Scorer(await openTab()), startSession(CORRIDOR)];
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
  expect(scorer.verdict).toEqual({ medal: 'gold', isBest: true, next: null });
  const { progress, latest } = await openTab();
  expect([progress.records, Object.keys(progress.places), latest]).toEqual([
    [{ chapter: 'works', checksum: STORY[0].checksum, ticks: world.tick, medal: 'gold' }],
    ['yard'],
    'yard',
  ]);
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
  expect(await openTab()).toMatchObject({ latest: 'yard' });
  expect((await openTab()).progress).toMatchObject({ records: [], finished: ['works'] });
});

test('Continue stays at the furthest place until an attempt passes it', async () => {
  await walk(...(await reload()), 7);
  const [scorer, session] = [new Scorer(await openTab()), startSession(CORRIDOR)];
  expect(scorer.destination(session)).toBe('Checkpoint 1 of 2');
  await walk(scorer, session, 11);
  const older = startSession(CORRIDOR);
  await walk(scorer, older, 7);
  const loaded = startSession(CORRIDOR);
  loaded.load(older.game.save());
  await scorer.follow(loaded);
  expect(new Scorer(await openTab()).destination(session)).toBe('Halfway, checkpoint 2 of 2');
});

test('a stored checkpoint that is gone does not hold Continue back', async () => {
  await (await openTab()).reach('works', placeAt(7));
  await walk(...(await reload()), 7);
  expect((await openTab()).progress.places.works?.name).toBe('early');
});

test('Continue follows an opened save before any tick, but a save that is won already clears nothing', async () => {
  const played = startSession(CORRIDOR);
  const unstored = { follow: () => undefined } as unknown as Scorer;
  for (const z of [11, Infinity]) {
    await walk(unstored, played, z);
    const opened = startSession(CORRIDOR);
    opened.load(played.game.save());
    await new Scorer(await openTab()).follow(opened);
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
  await walk(new Scorer(await openTab()), startSession({ ...CORRIDOR, sun: { yaw: 1 } }));
  expect((await openTab()).progress).toEqual(NO_STORY_PROGRESS);
});

test("the route's own time is gold, and any finish is bronze", () => {
  expect(medalTimes(6000)).toEqual({ gold: 140, silver: 300 });
  expect([6000, 8400, 8401, 18_001].map((ticks) => medalFor(ticks, 6000))).toEqual([
    'gold',
    'gold',
    'silver',
    'bronze',
  ]);
});

describe.each(STORY.slice(1).map(({ id }) => id))('the scene before %s', (id) => {
  const scene = SCENES[id] as NonNullable<(typeof SCENES)[string]>;

  test('moves the cube without a jump from one seat to the next', () => {
    const at = (tick: number): ReturnType<typeof fromTriple> => tableauAt(scene, tick / 60).cube.position;
    for (let tick = 1; tick <= BEATS.end * 60; tick++) expect(distance(at(tick - 1), at(tick))).toBeLessThan(0.2);
    expect(distance(at(BEATS.arrived * 60), fromTriple(scene.old.seat))).toBeCloseTo(0);
    expect(distance(at(BEATS.seated * 60), fromTriple(scene.new.seat))).toBeCloseTo(0);
  });

  test('is a still picture under reduced motion, and ends after seven seconds', () => {
    const { world } = startSession(checkLevel(scene.stage, id)).game;
    const performance = new Performance(scene, world, true);
    const places = new Set<string>();
    let ticks = 1;
    for (; !performance.tick(); ticks++)
      places.add(JSON.stringify(getVector(world.columns.position, world.having('player')[0])));
    expect([places.size, ticks, world.events]).toEqual([1, 420, []]);
  });
});

test('the walker is drawn at the height of the cube in it while it jumps for joy', () => {
  const scene = SCENES.yard as NonNullable<(typeof SCENES)[string]>;
  const session = startSession(checkLevel(scene.stage, 'yard'));
  const { world } = session.game;
  const [performance, [id]] = [new Performance(scene, world, false), world.having('walker')];
  const animator = new WalkerAnimator(world, id);
  let airborne = 0;
  for (let over = false; !over;) {
    idle(session, 1);
    over = performance.tick();
    animator.tick(world, id, 1 / 60);
    expect(Math.abs(animator.at(1).sunk)).toBeLessThan(0.05);
    airborne = Math.max(airborne, animator.at(1).airborne);
  }
  expect(airborne).toBe(1);
});

test('the drone comes down on a cube that sits still, and then leaves with it', () => {
  const scene = SCENES.roundup as NonNullable<(typeof SCENES)[string]>;
  const seat = fromTriple(scene.old.seat);
  for (let time = BEATS.arrived; time < BEATS.seated; time += 0.05) {
    const { cube, new: drone } = tableauAt(scene, time);
    expect(distance(cube.position, seat)).toBeCloseTo(0);
    // It is either clear of the cube or straight above it.
    const aside = Math.hypot(drone.x, drone.z);
    expect(aside > 0.8 || drone.y > 0.6 || aside < 0.01).toBe(true);
  }
  const { cube, new: drone } = tableauAt(scene, BEATS.end);
  expect(distance(cube.position, add(seat, drone))).toBeCloseTo(0);
  expect(distance(cube.position, seat)).toBeGreaterThan(2);
});
