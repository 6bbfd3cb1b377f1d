import { LOADING, PAUSE } from '../../src/app/modes/mode';
import { ModeStack } from '../../src/app/modes/stack';

function setUp() {
  const log: string[] = [];
  const modes = new ModeStack(() => log.push(`show ${modes.top.screen} over ${modes.shown.screen}`));
  const modeOf = (screen: string) => ({
    screen,
    session: { game: { dispose: () => log.push(`free ${screen}`) } },
    close: () => log.push(`close ${screen}`),
  });
  return { log, modes, modeOf };
}

test('a mode with no game shows the one beneath, and leaving a replay returns to the paused game', () => {
  const { log, modes, modeOf } = setUp();
  const replay = modeOf('watching');
  modes.reset(modeOf('playing'));
  modes.push(PAUSE);
  modes.push(replay);
  modes.remove(replay);
  expect(log).toEqual([
    'show playing over playing',
    'show paused over playing',
    'show watching over watching',
    'show paused over playing',
    'close watching',
    'free watching',
  ]);
});

test('a reset shows the new mode before it frees the old ones, from the top down', () => {
  const { log, modes, modeOf } = setUp();
  modes.reset(modeOf('playing'));
  modes.push(modeOf('watching'));
  modes.push(LOADING);
  log.length = 0;
  modes.reset(modeOf('title'));
  expect(log).toEqual(['show title over title', 'close watching', 'free watching', 'close playing', 'free playing']);
});

test('a mode that is replaced leaves from under a cover, and one that has left is not closed twice', () => {
  const { log, modes, modeOf } = setUp();
  const [first, second] = [modeOf('watching'), modeOf('scene')];
  modes.reset(modeOf('playing'));
  modes.push(first);
  modes.push(LOADING);
  modes.push(second, first);
  modes.remove(first);
  expect(log.filter((line) => line.startsWith('free'))).toEqual(['free watching']);
  expect(modes.sessions).toHaveLength(2);
});
