import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { actionBit } from '../../src/components/core/actions';
import { quantise } from '../../src/components/core/intent';
import { saveOf } from '../../src/formats/replay/level';
import { INTENT_SERIES, packInputs, unpackInputs } from '../../src/formats/inputs';
import { parseReplay, writeReplay } from '../../src/formats/replay/replay';
import { packSeries, unpackAll, unpackSeries } from '../../src/formats/replay/series';
import { PoseTrack } from '../../src/sim/replay/track';
import fc from 'fast-check';
import { STOCK_RULES } from '../support/stock';

/** Never write this file again: it stands for every replay that players have kept. */
const STORED = readFileSync(join(__dirname, '../sim/format-1.replay'), 'utf8');

function edited(change: object): string {
  return JSON.stringify({ ...JSON.parse(STORED), ...change });
}

test('a stored replay of format 1 opens whole', () => {
  const replay = parseReplay(STORED, 'stored');
  expect(replay).toMatchObject({ level: { name: 'Sample' }, seed: 7, start: 5, outcome: 'won', restarts: 1 });
  expect(replay.spoiled).toEqual(['a save was loaded']);
  expect(saveOf(replay, 'stored', STOCK_RULES)).toMatchObject({ level: { name: 'Sample' }, save: { tick: 5 } });
  expect(writeReplay(replay)).toBe(STORED);

  const series = unpackAll(INTENT_SERIES, replay.intents, replay.ticks);
  const intentAt = (tick: number): number[] => INTENT_SERIES.map((name) => series[name][tick]);
  expect([0, 59, 60, 61, replay.ticks - 1].map(intentAt)).toEqual([
    [0, 1000, 90_000, -12_500, 0],
    [0, 1000, 90_000, -12_500, 0],
    [0, 0, 90_000, -12_500, actionBit('restart')],
    [-250, 0, 0, -12_500, actionBit('fire')],
    [0, 1000, 0, -12_500, 0],
  ]);

  const track = replay.track && PoseTrack.unpack(replay.track);
  expect(track?.at(0).machine).toEqual({ name: 'gunner', size: [0.6, 1.8, 0.6] });
  expect(track?.at(65.9).position.x).toBeGreaterThan(2);
  expect(track?.at(66).position).toEqual({ x: 0, y: 0.9, z: 0 });
  expect(track?.at(1e6).position.z).toBeGreaterThan(6.5);
});

test.each([
  ['cut short', STORED.slice(0, 700), /^f: line \d+, column \d+: not valid JSON.*cut short or damaged$/],
  ['empty', '', /^f: the file is empty$/],
  ['something else', '[{"ticks": 1}]', /^f: not a replay/],
  ['newer', edited({ replay: 2, more: 1 }), /^f: replay is format 2, which is newer .* update Offcut$/],
  ['too long', edited({ ticks: 1e12 }), /^f: ticks must be at most 1296000/],
  ['miscounted', edited({ ticks: 119 }), /^f: intents.right is damaged: it must hold 119 numbers/],
  ['without its pulses', edited({ pulses: undefined }), /^f: pulses is missing$/],
  ['altered', edited({ seed: 8 }), /^f: checksum does not match/],
])('a file that is %s is refused', (_, text, message) => {
  expect(() => parseReplay(text, 'f')).toThrow(message);
});

test('a series comes back exactly, and a steady one takes a few characters', () => {
  const number = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -1e13, max: 1e13 }));
  fc.assert(
    fc.property(fc.array(number), (values) => {
      expect([...(unpackSeries(packSeries(values), values.length) ?? [NaN])]).toEqual(values);
    }),
  );
  expect(packSeries(Array.from({ length: 10_000 }, (_, i) => 7 * i)).length).toBeLessThan(8);
});

test.each(['B/////////A', 'g', 'A!', '/'.repeat(300) + 'A', 'A', 'AAAA'])('damaged series %# is refused', (text) => {
  expect(unpackSeries(text, 3)).toBeUndefined();
});

test('a stored intent is rounded to just what the simulation saw the first time', () => {
  const within = (limit: number): fc.Arbitrary<number> =>
    fc.integer({ min: -1e9, max: 1e9 }).map((n) => (n * limit) / 1e9);
  const intent = fc.record({
    right: within(2),
    forward: within(2),
    yaw: within(720),
    pitch: within(99),
    held: fc.nat(),
  });
  const edges = [-179.9999, 180].map((yaw) => [{ right: 0.6, forward: 0.8, yaw, pitch: 0, held: 0 }] as const);
  fc.assert(
    fc.property(intent, (asked) => {
      // No tick runs with `rewind` held.
      const seen = quantise({ ...asked, held: asked.held & ~STOCK_RULES.actions.mask('rewind') });
      expect([quantise(seen), ...unpackInputs(packInputs([seen]), 1)]).toEqual([seen, seen]);
    }),
    { examples: edges.map(([each]) => [each]), numRuns: 500 },
  );
});
