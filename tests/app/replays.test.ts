import { Debug } from '../../src/app/debug/debug';
import { PlayMode } from '../../src/app/modes/play';
import { ReplayMode } from '../../src/app/modes/replay';
import { Tips } from '../../src/app/modes/tips';
import { FreeCamera } from '../../src/app/replays/free-camera';
import { Ghosts } from '../../src/app/replays/ghosts';
import type { Session } from '../../src/app/session/session';
import type { Level } from '../../src/document/level';
import { getVector } from '../../src/ecs/field';
import { parseReplay, writeReplay, type Replay } from '../../src/formats/replay/replay';
import { distance, type Vector } from '../../src/math/vector';
import { playUntilOver } from '../../src/sim/pilot';
import { PoseTrack } from '../../src/sim/replay/track';
import { Game } from '../../src/sim/game';
import { hashWorld } from '../../src/world/hash';
import { sharedHavok } from '../support/havok';
import { idle, startSession } from '../support/session';
import { STOCK_RULES } from '../support/stock';
import { block, cube, FLOOR, levelOf } from '../support/trial';

const gate = (name: string, z: number): Level['entities'][number] => ({
  prefab: 'checkpoint',
  name,
  position: [0, 0.5, z],
  size: [9, 1, 1],
  checkpoint: { flags: [name] },
});
/** Its door opens only for one who has the first checkpoint's flag. */
const LANE = levelOf(
  [
    FLOOR,
    cube(),
    gate('near', 4),
    { prefab: 'door', position: [0, 1.5, 9], size: [99, 3, 0.2], door: { when: 'near' } },
    gate('far', 13),
    { prefab: 'goal', position: [0, 1, 17], size: [2, 2, 2] },
  ],
  {
    route: [
      { steps: [{ do: 'go', to: [0, 0.5, 4] }] },
      { from: 'near', steps: [{ do: 'go', to: [0, 0.5, 13] }] },
      { from: 'far', steps: [{ do: 'go', to: [0, 0.5, 17] }] },
    ],
  },
);

function follow(session: Session, ticks?: number, each?: () => void): void {
  playUntilOver(session.game, session.autopilot, ticks, (intent) => (session.step(intent), each?.()));
}

function placeOf({ game }: Session): Vector {
  return getVector(game.world.columns.position, game.player ?? -1);
}

function stored({ recorder }: Session): Replay {
  return parseReplay(writeReplay(recorder.replay()), 'replay');
}

const watches: ReplayMode[] = [];
afterEach(() => watches.splice(0).forEach((watch) => watch.close()));

async function watchIn(
  level: Level,
  replay: Replay,
  keyframes?: Game['history']['keyframes'],
): Promise<{ watch: ReplayMode; seek(seconds: number): Promise<Session> }> {
  const [session, havok] = [startSession(level), await sharedHavok()];
  let arrive: (() => void) | undefined;
  const watch = new ReplayMode(replay, session, {
    startScout: () => new Game({ havok, level, rules: STOCK_RULES, keepsAll: true }),
    keyframes,
    onJump: () => arrive?.(),
    onChange: () => undefined,
    onError: (error) => expect(error).toBeUndefined(),
  });
  watches.push(watch);
  const seek = async (seconds: number): Promise<Session> => {
    watch.seek(seconds);
    const tick = Math.min(replay.ticks, Math.round(seconds * 60));
    await new Promise<void>((resolve) => (arrive = () => session.game.world.tick === tick && resolve()));
    return session;
  };
  return { watch, seek };
}

test('a run ends at its win, or at a loss until a restart follows, and a plain one may set a record', () => {
  const session = startSession([...LANE.entities, { prefab: 'furnace', position: [0, 1, 2], size: [2, 2, 1] }]);
  while (session.game.world.outcome === 'playing') session.step({ ...session.game.idle(), forward: 1 });
  const lost = { ticks: session.game.world.tick, hash: hashWorld(session.game.world), outcome: 'lost' };
  idle(session, 30);
  expect(stored(session)).toMatchObject(lost);
  session.restart();
  expect(stored(session)).toMatchObject({ ticks: lost.ticks + 31, outcome: 'playing', restarts: 1, spoiled: [] });

  const winner = startSession(LANE);
  follow(winner);
  const won = stored(winner);
  idle(winner, 30);
  new Debug().toggle('wireframe', winner);
  expect([won.outcome, stored(winner)]).toEqual(['won', won]);
});

test('a crowded level is won without a whole hash, which is taken only if the replay is asked for at once', () => {
  const field = { prefab: 'stray-spawner', position: [300, 0, 0], size: [400, 1, 400] } as const;
  const goal = { prefab: 'goal', position: [0, 1, 0] } as const;
  const session = startSession([FLOOR, cube(), goal, { ...field, spawner: { initial: 5000, limit: 5000 } }]);
  idle(session, 1);
  expect(stored(session)).toMatchObject({ outcome: 'won', hash: hashWorld(session.game.world) });
  idle(session, 1);
  expect([stored(session).ticks, stored(session).hash]).toEqual([1, undefined]);
});

test.each<[string, (session: Session) => void]>([
  ['the debug panel was used', (session) => new Debug().toggle('colliders', session)],
  ['a save was loaded', (session) => session.load(session.game.save())],
  ['it went straight to a checkpoint', (session) => (session.game.chooseCheckpoint(0), session.restart())],
  ['the game speed was changed', ({ recorder }) => recorder.spoil('the game speed was changed')],
])('a run sets no record if %s', (reason, meddle) => {
  const session = startSession(LANE);
  idle(session, 5);
  meddle(session);
  follow(session);
  expect(stored(session)).toMatchObject({ outcome: 'won', spoiled: [reason] });
});

test('seeking either way gives the hashes of the run, through a jump to a checkpoint', async () => {
  const session = startSession(LANE);
  idle(session, 60);
  const early = hashWorld(session.game.world);
  session.game.chooseCheckpoint(0);
  session.restart();
  follow(session);
  const { watch, seek } = await watchIn(LANE, stored(session));
  expect(hashWorld((await seek(999)).game.world)).toBe(hashWorld(session.game.world));
  expect(watch.state).toMatchObject({ playing: false, divergedAt: null });
  expect(hashWorld((await seek(1)).game.world)).toBe(early);

  watch.toggle();
  watch.speed = 2;
  for (let frame = 0; frame < 15; frame++) watch.advance(1 / 60);
  expect(watch.state.seconds).toBe(1.5);
});

test('a long replay is sought through its keyframes, and never from its start', async () => {
  const level = levelOf([FLOOR, cube(), { prefab: 'crate', position: [0.3, 0.5, 3] }]);
  const session = startSession(level);
  const hashes = Array.from({ length: 30 }, (_, second) => {
    for (let i = 0; i < 60; i++) session.step({ ...session.game.idle(), forward: second % 2 ? -1 : 1 });
    return hashWorld(session.game.world);
  });
  const { watch, seek } = await watchIn(level, stored(session));
  const steps = jest.spyOn(watch.session.game, 'step');
  for (const second of [29, 3, 20, 19, 30]) {
    steps.mockClear();
    expect(hashWorld((await seek(second)).game.world)).toBe(hashes[second - 1]);
    expect(steps.mock.calls.length).toBeLessThanOrEqual(512);
  }
  expect(watch.state).toMatchObject({ ready: 1, divergedAt: null });
});

test('in a changed level, a replay keeps to its track from where it diverges', async () => {
  const session = startSession(LANE);
  follow(session);
  const changed = { ...LANE, entities: [...LANE.entities, block([0, 1, 3], [9, 2, 1])] };
  const { watch, seek } = await watchIn(changed, stored(session));
  expect(distance(placeOf(await seek(999)), placeOf(session))).toBeLessThan(0.02);
  expect(watch.state.divergedAt).toBeGreaterThan(25);
  expect(watch.state.divergedAt).toBeLessThan(45);
});

test('the free camera flies the way it looks, and starts behind a first-person view', () => {
  const [eye, followed] = [new FreeCamera(1), { position: { x: 0, y: 2, z: 0 }, yaw: 0, pitch: 0 }];
  const { z } = eye.update(followed, true, 0).position;
  expect(z).toBeLessThan(-1);
  eye.turn(90, 0);
  eye.held = ['forward', 'up'];
  const { position } = eye.update(followed, true, 1);
  expect([position.x < -5, position.y > 5]).toEqual([true, true]);
  expect(position.z).toBeCloseTo(z);
});

test('a track is within a few centimetres at every tick, and cuts at a restart', () => {
  const session = startSession(LANE);
  const places = [placeOf(session)];
  follow(session, 101, () => places.push(placeOf(session)));
  session.restart();
  places.push(placeOf(session));
  follow(session, undefined, () => places.push(placeOf(session)));
  const { track: packed } = stored(session);
  const track = packed && PoseTrack.unpack(packed);
  const errors = places.map((place, tick) => (track ? distance(track.at(tick).position, place) : NaN));
  expect(Math.max(...errors)).toBeLessThan(0.04);
  expect(track?.at(101.5).position).toEqual(track?.at(101).position);
});

test("Show me leads from the checkpoint, with its flags, to the next, and leaves the player's game alone", async () => {
  const [session, twin] = [startSession(LANE), startSession(LANE)];
  for (const each of [session, twin]) follow(each, 80);
  const ghosts = new Ghosts(await sharedHavok());
  ghosts.showMe(session);
  const way = Array.from({ length: 400 }, () => {
    for (const each of [session, twin]) idle(each, 1);
    ghosts.tick(session);
    return ghosts.view(session)?.position.z ?? NaN;
  });
  expect(way[0]).toBeCloseTo(4);
  expect(way[50]).toBeLessThan(6.5);
  expect(Math.max(...way)).toBeCloseTo(12, 0);
  // It has gone back to show the way again.
  expect(way.lastIndexOf(way[0])).toBeGreaterThan(way.indexOf(Math.max(...way)));
  expect(ghosts.view(session)?.trail.length).toBeGreaterThan(8);
  expect(hashWorld(session.game.world)).toBe(hashWorld(twin.game.world));

  follow(session, 150, () => ghosts.tick(session));
  expect([session.game.world.progress.checkpoint, ghosts.view(session)]).toEqual([1, undefined]);
});

test('the time on the won screen is that of the win, however long the game runs on behind it', async () => {
  const session = startSession(LANE);
  const mode = new PlayMode(session, {
    ghosts: new Ghosts(await sharedHavok()),
    tips: new Tips(() => true),
    isTrial: () => false,
    canRewind: () => true,
    afterTick: () => undefined,
  });
  follow(session, undefined, () => mode.afterTick(session));
  const { outcome, tick } = session.game.world;
  idle(session, 120);
  mode.afterTick(session);
  expect(outcome).toBe('won');
  expect(mode.result.result.seconds).toBeCloseTo(tick / 60, 6);
});

test("a race starts from its rival's save only in the layout that the save is of", async () => {
  const [first, session] = [startSession(LANE), startSession(LANE)];
  follow(first, 60);
  const save = first.game.save();
  session.load(save);
  follow(session, 60);
  const ghosts = new Ghosts(await sharedHavok());
  ghosts.race({ replay: session.recorder.replay(), level: { level: LANE }, save });
  expect(ghosts.raceIn({ level: structuredClone(LANE) }).save).toBe(save);

  const edited = { ...LANE, entities: LANE.entities.slice(0, -1) };
  expect(ghosts.raceIn({ level: edited }).save).toBeUndefined();
  ghosts.meet(startSession(edited));
  expect(ghosts.raceIn({ level: edited }).save).toBeUndefined();
});

test('the run just played is sought through its own keyframes, with no wait for the game that plays ahead', async () => {
  const level = { ...LANE, entities: [FLOOR, cube(), { prefab: 'crate', position: [0, 900, 3] } as const] };
  const played = startSession(level);
  idle(played, 1200);
  const hash = hashWorld(played.game.world);
  idle(played, 300);
  const { watch, seek } = await watchIn(level, stored(played), played.game.history.keyframes);
  const arrival = seek(20);
  expect(watch.state).toMatchObject({ ready: 0, seeking: false });
  expect(hashWorld((await arrival).game.world)).toBe(hash);
});
