import { describeSets } from '../../src/app/campaign/map';
import { Scorer } from '../../src/app/campaign/scorer';
import { describeLevel } from '../../src/app/describe-level';
import { hintsOf } from '../../src/app/hud/hints';
import { PlayMode } from '../../src/app/modes/play';
import { Tips } from '../../src/app/modes/tips';
import { Ghosts } from '../../src/app/replays/ghosts';
import type { Level } from '../../src/document/level';
import { resolveGame } from '../../src/mechanics/stock';
import { sharedHavok } from '../support/havok';
import { idle, startSession } from '../support/session';
import { actionBits, checkLevel, warningsOf } from '../support/stock';
import { openTab } from '../support/storage';

const LANE: Level = {
  format: 1,
  name: 'Lane',
  medals: { gold: 10, silver: 20 },
  hints: ['Walk.', { text: 'Turn round.', when: '!extra' }],
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [6, 1, 30] },
    { prefab: 'goal', position: [0, 1, 6] },
    { prefab: 'extra', position: [0, 1, -2] },
    { prefab: 'walker', position: [0, 0.9, 0] },
  ],
};
const definition = {
  ...{ id: 'lanes', title: 'Lanes', levels: { opening: LANE } },
  sets: {
    near: { name: 'Near', hasExtras: true, levels: { a: LANE, b: LANE } },
    far: { name: 'Far', levels: { c: LANE } },
  },
};
const GAME = resolveGame(definition);

test('trials follow one another from set to set, apart from the story', () => {
  const described = ['opening', 'a', 'b', 'c'].map((levelId) => describeLevel({ level: LANE, levelId }, GAME));
  expect(described.map(({ trial, next }) => [trial?.place, next])).toEqual([
    [undefined, ''],
    ['Near 1', 'Lane'],
    ['Near 2', 'Lane'],
    ['Far 1', ''],
  ]);
  expect(described[1].chapters.map(({ id }) => id)).toEqual(['opening']);
  expect(describeSets(GAME, { b: 'b.png' })[0].trials[1]).toEqual({
    id: 'b',
    name: 'Lane',
    picture: 'b.png',
    times: LANE.medals,
  });
});

test.each([
  [{ more: { name: 'More', levels: { opening: LANE } } }, 'sets.more.levels.opening has the same id as levels.opening'],
  [{ story: { name: 'More', levels: { a: LANE } } }, 'sets.story has an id that the engine uses itself'],
  [{ more: { name: 'More', levels: {} } }, 'sets.more.levels must have at least one level'],
])('a mistake in a set is named (%#)', (sets, message) => {
  expect(() => resolveGame({ ...definition, sets })).toThrow(message);
});

test('an extra counts once the trial is won with it, for good, and a trial leaves Continue alone', async () => {
  const play = async (back: number, on: number) => {
    const [scorer, session] = [new Scorer(GAME, await openTab(), jest.fn()), startSession(LANE, undefined, 'a')];
    for (let tick = 0; tick < back + on && session.game.world.outcome === 'playing'; tick++) {
      session.step({ ...session.game.idle(), forward: tick < back ? -1 : 1 });
      await scorer.follow(session);
    }
    return (await openTab()).progress;
  };
  expect((await play(40, 0)).extras).toBeUndefined();
  expect(await play(0, 300)).toMatchObject({ finished: ['a'], records: [{ chapter: 'a', medal: 'gold' }] });
  expect((await play(40, 300)).extras).toEqual(['a']);
  const { extras, latest, places } = await play(0, 300);
  expect([extras, latest, places]).toEqual([['a'], undefined, {}]);
});

test('an extra is gone once it is touched, and its hint with it', () => {
  const { game } = startSession(LANE);
  expect(hintsOf(game)).toEqual(['Walk.', 'Turn round.']);
  for (let tick = 0; tick < 40; tick++) game.step({ ...game.idle(), forward: -1 });
  expect([hintsOf(game), game.world.having('extra').length]).toEqual([['Walk.'], 0]);
  game.step({ ...game.idle(), held: actionBits(['restart']) });
  expect(game.world.having('extra')).toHaveLength(1);
});

test('a hint is checked like the rest of a level', () => {
  expect(() => checkLevel({ ...LANE, hints: [{ txet: 'Walk.' }] }, 'lane')).toThrow('hints[0]');
  expect(warningsOf({ ...LANE, hints: [{ text: 'Walk.', when: 'lit' }] }, 'lane').join()).toContain(
    'hints[0].when waits on',
  );
});

test.each([
  ['a trial', true, 'nothing', { retries: 1, restarts: 0 }],
  ['a trial with an echo', true, 'echo', { retries: 0, restarts: 2 }],
  ['a trial past a checkpoint', true, 'checkpoint', { retries: 0, restarts: 1 }],
  ['a chapter', false, 'nothing', { retries: 0, restarts: 1 }],
])('restart in %s begins a new run, or else keeps the clock', async (_, isTrial, kept, expected) => {
  const rings: Level['entities'] = kept === 'checkpoint' ? [{ prefab: 'checkpoint', position: [0, 1, 0] }] : [];
  const session = startSession({ ...LANE, echoes: 1, entities: [...LANE.entities, ...rings] });
  const onRetry = jest.fn();
  const mode = new PlayMode(session, {
    ...{ ghosts: new Ghosts(await sharedHavok()), tips: new Tips(() => true), gameSpeed: () => 1, onRetry },
    ...{ isTrial: () => isTrial, isShort: () => isTrial, holdsRewind: () => false },
    sample: () => ({ ...session.game.idle(), held: actionBits(['restart']) }),
  });
  idle(session, 30);
  if (kept === 'echo') session.restart('echo');
  mode.advance(2 / 60);
  expect({ retries: onRetry.mock.calls.length, restarts: session.game.restarts }).toEqual(expected);
});

test('a player who is long in one place is told of the hints, once', () => {
  const [tips, { game }] = [new Tips(() => true), startSession(LANE)];
  const shown = Array.from({ length: 12_000 }, () => (tips.tick(game), tips.text));
  expect([shown.findIndex(Boolean), shown.filter(Boolean).length]).toEqual([75 * 60 - 1, 6 * 60]);
});

test('time on the won screen is not time spent stuck', () => {
  const [tips, { game }] = [new Tips(() => true), startSession(LANE)];
  for (let tick = 0; tick < 300; tick++) game.step({ ...game.idle(), forward: 1 });
  const shown = Array.from({ length: 6000 }, () => (tips.tick(game), tips.text));
  expect([game.world.outcome, shown.filter(Boolean).length]).toEqual(['won', 0]);
});
