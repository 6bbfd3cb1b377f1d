import { timeRoute } from '../../src/app/campaign/route-time';
import { Scorer } from '../../src/app/campaign/scorer';
import { describeGame, hasSpeech } from '../../src/app/describe-game';
import { readOwnSave } from '../../src/app/files/picked';
import { TitleMode } from '../../src/app/modes/title';
import type { Level } from '../../src/document/level';
import { contentsOf } from '../../src/formats/contents';
import { saveText } from '../../src/app/files/saves';
import { resolveGame } from '../../src/mechanics/stock';
import { nameGame } from '../../src/ui/text';
import { STOCK_VIEWS } from '../../src/views';
import { sharedHavok } from '../support/havok';
import { idle, startSession } from '../support/session';
import { checkLevel } from '../support/stock';
import { openTab } from '../support/storage';

const LANE: Level = {
  format: 1,
  name: 'Lane',
  entities: [
    { prefab: 'block', position: [0, -0.5, 10], size: [6, 1, 30] },
    { prefab: 'goal', position: [0, 1, 12] },
    { prefab: 'walker', position: [0, 0.9, 0] },
  ],
};
const routeTo = (x: number, z: number): Level => ({ ...LANE, route: [{ steps: [{ do: 'go', to: [x, 0.9, z] }] }] });
const gameOf = (lane: Level, more = {}) => resolveGame({ id: 'lanes', title: 'Lanes', levels: { lane }, ...more });

async function open(level: Level) {
  const havok = await sharedHavok();
  const timing = jest.fn((timed) => timeRoute(havok, timed));
  const scorer = new Scorer(gameOf(level), await openTab(), timing);
  /** Stands for this many seconds, and then walks to the goal in about 2.5 more. */
  const win = async (wait: number) => {
    const session = startSession(level, undefined, 'lane');
    idle(session, 60 * wait);
    let stored;
    while (session.game.world.outcome === 'playing') {
      session.step({ ...session.game.idle(), forward: 1 });
      stored = scorer.follow(session);
    }
    await stored;
    return scorer.verdict;
  };
  return { scorer, timing, win };
}

describe('medals', () => {
  test('follow from the route, which is timed once', async () => {
    const { win, timing } = await open(routeTo(0, 12));
    expect(await win(9)).toEqual({ medal: 'bronze', isBest: true, next: { medal: 'silver', seconds: 5 } });
    expect(await win(2)).toEqual({ medal: 'silver', isBest: true, next: { medal: 'gold', seconds: 3 } });
    expect(await win(0)).toEqual({ medal: 'platinum', isBest: true, next: null });
    expect(timing).toHaveBeenCalledTimes(1);
  });

  test("are the level's own, if it has them", async () => {
    const { win, timing } = await open({ ...routeTo(0, 12), medals: { gold: 1.5, silver: 20 } });
    expect(await win(0)).toEqual({ medal: 'silver', isBest: true, next: { medal: 'gold', seconds: 1.5 } });
    expect(timing).not.toHaveBeenCalled();
  });

  test.each([
    ['no route', LANE],
    ['a route that falls', routeTo(20, 0)],
    ['a route that stops short', routeTo(0, 4)],
  ])('are not awarded with %s, but the best time and its run are kept', async (_, level) => {
    const { win, scorer } = await open(level);
    expect(await win(0)).toEqual({ medal: null, isBest: true, next: null });
    expect(await win(1)).toEqual({ medal: null, isBest: false, next: null });
    const tab = await openTab();
    const [record] = tab.progress.records;
    expect([tab.notices, record.medal]).toEqual([[], undefined]);
    expect(scorer.standings[0].best).toEqual({
      seconds: expect.closeTo(record.ticks / 60),
      medal: null,
      isFormer: false,
    });
    expect((await tab.bestRun(`lane@${record.checksum}`)).ticks).toBe(record.ticks);
  });

  test.each([
    [{ gold: 20, silver: 10 }, 'medals must give silver at least as many seconds as gold'],
    [{ platinum: 9, gold: 5, silver: 10 }, 'medals must give gold at least as many seconds as platinum'],
    [{ gold: 0, silver: 10 }, 'medals.gold'],
    [{ gold: 5 }, 'silver'],
  ])('of %j are refused', (medals, message) => {
    expect(() => checkLevel({ ...LANE, medals }, 'lane')).toThrow(message);
  });
});

test.each([
  ['no route', LANE, false],
  ['an empty route', { ...LANE, route: [] }, false],
  ['a player that falls', { ...LANE, entities: LANE.entities.slice(1) }, true],
  ['a short route', routeTo(0, 12), true],
])("the title's demo of a level with %s runs for 5 s before it may start again", (_, level, restarts) => {
  const onDemoOver = jest.fn();
  const mode = new TitleMode(startSession(level), { isStill: () => false, onDemoOver });
  const run = (ticks: number) => Array.from({ length: ticks }, () => mode.advance(1 / 60));
  run(290);
  expect(onDemoOver).not.toHaveBeenCalled();
  run(60);
  expect(onDemoOver.mock.calls.length > 0).toBe(restarts);
});

test('a game that opens no levels opens only saves of its own', async () => {
  const read = (path: string, text: string) => readOwnSave([{ path, file: new Blob([text]) }], gameOf(LANE));
  const saveIn = (id: string) => saveText(startSession(LANE, undefined, id));
  expect((await read('a.json', await saveIn('lane'))).save?.levelId).toBe('lane');
  for (const [path, text] of [
    ['a.json', await saveIn('works')],
    ['a.json', JSON.stringify(LANE)],
    ['a.obj', 'v 0 0 0'],
  ])
    await expect(read(path, text)).rejects.toThrow(`${path}: this is not a save or a replay of Lanes`);
});

test('an accent is kept if it can be read, lightened if not, and refused if it is no colour', () => {
  const accentOf = (color: string) => describeGame(gameOf(LANE, { color })).accent;
  expect(accentOf('#e0a560')).toBe('#e0a560');
  expect(accentOf('#0000ff')).toMatch(/^#(8.)\1ff$/);
  expect(() => accentOf('red')).toThrow('color must be a colour');
});

test('a file from a later version asks for the game to be updated', () => {
  expect(nameGame('Offcut.json: newer than this version of Offcut reads (1); update Offcut', '$& Co')).toBe(
    'Offcut.json: newer than this version of $& Co reads (1); update $& Co',
  );
});

test('only a game with a speaker has speech', () => {
  const talking: Level = { ...LANE, entities: [...LANE.entities, { prefab: 'npc', position: [2, 1, 0] }] };
  expect([LANE, talking].map((level) => hasSpeech(STOCK_VIEWS, contentsOf(gameOf(level))))).toEqual([false, true]);
});
