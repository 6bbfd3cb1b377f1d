import { HASH_EVERY, type Replay } from '../../src/formats/replay/replay';
import { DesyncDetector } from '../../src/sim/replay/desync-detector';
import { Playback, type Divergence } from '../../src/sim/replay/playback';
import { Recorder } from '../../src/sim/replay/recorder';
import { start } from '../support/start';
import { block, FLOOR, gunner, type Trial } from '../support/trial';

const ROOM = [FLOOR, gunner()];

function record(trial: Trial, ticks: number): Replay {
  const recorder = new Recorder(trial.game);
  for (let done = 0; done < ticks; done++) recorder.record(() => trial.idle(1));
  return recorder.replay();
}

function play(replay: Replay, { game }: Trial): Divergence | undefined {
  const playback = new Playback(replay);
  for (let intent = playback.next(game); intent; intent = playback.next(game)) {
    game.step(intent);
    const divergence = playback.compare(game);
    if (divergence) return divergence;
  }
  return undefined;
}

test.each([
  ['the next hash', HASH_EVERY + 5, HASH_EVERY],
  ['the end', 5, 5],
])('a difference that moves nothing is found at %s', (_where, ticks, tick) => {
  const replay = record(start(ROOM), ticks);
  expect(play(replay, start(ROOM))).toBeUndefined();
  expect(play(replay, start([FLOOR, gunner(undefined, { gun: { ammo: 1 } })]))).toEqual({ tick, seenIn: 'hash' });
});

test('a replay that runs on past a win diverges there, even if its pulses agree', () => {
  const won = [...ROOM, { prefab: 'goal', position: [0, 1, 0] }] as const;
  const replay = record(start(won), 1);
  const longer = { ...record(start(ROOM), 2), pulses: replay.pulses.repeat(2) };
  expect(play(longer, start(won))).toEqual({ tick: 1, seenIn: 'motion' });
});

test('a jump to a checkpoint that the level lacks is ignored', () => {
  const trial = start(ROOM);
  play({ ...record(start(ROOM), 1), jumps: [{ tick: 0, checkpoint: 0, flags: [] }] }, trial);
  expect(trial.world.progress.checkpoint).toBe(-1);
});

test('every entity has its turn in the running hash', () => {
  const hashWith = (friction: number): string => {
    const trial = start([FLOOR, block([0, 5, 0], [1, 1, 1], { collider: { friction } })]);
    const detector = new DesyncDetector(trial.world);
    trial.idle(2, () => detector.tickChecksum());
    return detector.hash;
  };
  expect(hashWith(0.1)).not.toBe(hashWith(0.2));
});

test('a recording that ended in a loss goes on after a restart', () => {
  const trial = start([...ROOM, { prefab: 'furnace', position: [0, 1, 0] }]);
  const recorder = new Recorder(trial.game);
  recorder.record(() => trial.idle(1));
  recorder.record(() => trial.restart());
  expect(recorder.replay()).toMatchObject({ ticks: 2, outcome: 'playing' });
});
