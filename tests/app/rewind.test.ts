import { PlayMode } from '../../src/app/modes/play';
import { Tips } from '../../src/app/modes/tips';
import { Ghosts } from '../../src/app/replays/ghosts';
import { speedAfter } from '../../src/app/session/rewind';
import { Session } from '../../src/app/session/session';
import type { Frame } from '../../src/render/frame';
import { STOCK_VIEWS } from '../../src/views';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { sharedHavok } from '../support/havok';
import { STOCK_RULES } from '../support/stock';
import { block, cube, levelOf } from '../support/trial';

const LANE = [block([0, -0.5, 0], [9, 1, 400]), cube()];
const sessions: Session[] = [];
afterEach(() => sessions.splice(0).forEach(({ game }) => game.dispose()));

/** A player who always pushes forward. */
async function play(things: Placement[] = [], isGentle = false) {
  const havok = await sharedHavok();
  const session = new Session({
    ...{ havok, level: levelOf([...LANE, ...things]), rules: STOCK_RULES, views: STOCK_VIEWS },
    onTick: () => mode.afterTick(session),
    onRewind: (_, ticks) => mode.afterRewind(ticks),
  });
  sessions.push(session);
  let isHeld = false;
  const nothing = (): void => undefined;
  const mode: PlayMode = new PlayMode(session, {
    ...{
      ghosts: new Ghosts(havok),
      tips: new Tips(() => true),
      isTrial: () => false,
      afterTick: nothing,
      onRevive: nothing,
      onRewound: nothing,
    },
    ...{ gameSpeed: () => 1, endsStory: () => false, canRewind: () => true, isGentle: () => isGentle },
    sample: () => ({ ...session.game.idle(), forward: 1 }),
    holdsRewind: () => isHeld,
  });
  const frames = (count: number, held = false, rate = 60, each = nothing): void => {
    isHeld = held;
    for (let i = 0; i < count; i++) {
      mode.advance(1 / rate);
      each();
    }
  };
  const shown = () => mode.describe({} as Frame);
  return { session, mode, world: session.game.world, frames, shown };
}

test('it starts at the speed of play, and covers ten minutes in about ten seconds', () => {
  let [held, covered] = [0, 0];
  for (; covered < 600; held += 0.01) covered += 0.01 * speedAfter(held);
  expect([speedAfter(0.5), Math.round(held)]).toEqual([1, 10]);
});

test('after letting go, the same play gives the same world, and a replay of only that', async () => {
  const crate = { prefab: 'crate', position: [0.3, 0.5, 3] } as const;
  const [plain, { world, session, frames }] = [await play([crate]), await play([crate])];
  frames(200);
  frames(90, true);
  expect(world.tick).toBeLessThan(110);
  frames(150 - world.tick);
  plain.frames(150);
  expect(hashWorld(world)).toBe(hashWorld(plain.world));
  expect(session.recorder.replay()).toEqual({ ...plain.session.recorder.replay(), rewound: true });
});

test('what is drawn moves back in every frame, on a display that is faster than the ticks', async () => {
  const { session, frames } = await play();
  frames(900);
  const places: number[] = [];
  frames(144 * 2.5, true, 144, () => places.push(session.poses.position(session.game.player ?? 0).z));
  const steps = places.slice(1).map((z, index) => places[index] - z);
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps.slice(1).map((step, index) => step / steps[index]))).toBeLessThan(1.05);
});

test('it stops at the start and says so', async () => {
  const { world, frames, shown, mode } = await play([{ prefab: 'checkpoint', position: [0, 1, 3] }]);
  frames(60);
  frames(120, true);
  expect([world.tick, mode.rewindSpeed]).toEqual([0, 0]);
  expect(shown().rewind).toMatchObject({ stop: 'start', back: 1, left: 0, at: 0, marks: [{ kind: 'checkpoint' }] });
  frames(1);
  expect([world.tick, shown().rewind]).toEqual([1, null]);
});

test('from the lost screen it goes to before the loss, however long that was shown', async () => {
  const { world, frames, mode } = await play([{ prefab: 'furnace', position: [0, 1, 20], size: [9, 2, 1] }]);
  while (mode.screen === 'playing') frames(1);
  const loss = world.tick;
  frames(500);
  expect(mode.result.canRewind).toBe(true);
  frames(1, true);
  expect([mode.screen, world.outcome, world.tick < loss]).toEqual(['playing', 'playing', true]);
  while (mode.screen === 'playing') frames(1);
  expect(world.tick).toBe(loss);
  mode.rewindFromLoss();
  while (mode.rewindSpeed !== undefined) frames(1);
  expect((loss - world.tick) / 60).toBeCloseTo(3, 0);
});

test('a win cannot be rewound', async () => {
  const { frames, mode } = await play([{ prefab: 'goal', position: [0, 1, 3] }]);
  frames(120);
  frames(120, true);
  expect(mode.screen).toBe('won');
});

test('with reduced motion or flashing, a fast rewind changes the picture twice a second', async () => {
  const { world, frames } = await play([], true);
  frames(1800);
  frames(150, true);
  const ticks = new Set<number>();
  frames(60, true, 60, () => ticks.add(world.tick));
  expect(ticks.size).toBe(3);
});

test('a prompt names the control after the first restart only', async () => {
  const { session, frames, shown } = await play();
  const tips = [1, 2].flatMap(() => {
    frames(400);
    const before = shown().tip;
    session.restart();
    return [before, shown().tip];
  });
  expect(tips).toEqual(['', expect.stringContaining('{rewind}'), '', '']);
});
