import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseReplay } from '../../src/formats/replay/replay';
import { readSiteSettings, readStoredSettings } from '../../src/formats/settings';
import { playUntilOver } from '../../src/sim/pilot';
import { Playback } from '../../src/sim/replay/playback';
import { start } from '../support/start';
import { checkSaveFile } from '../support/stock';

// Never write these files again: they stand for those that people have. The other formats' samples are in tests/app
// (link, progress, backup) and tests/sim (save, replay).
const SETTINGS = join(__dirname, 'format-1.settings');

test('a replay of format 1 still moves as recorded, to its win', () => {
  const replay = parseReplay(readFileSync(join(__dirname, '../sim/format-1.replay'), 'utf8'), 'stored');
  const { level, save } = checkSaveFile(replay.from, 'stored');
  const [{ game }, playback] = [start(level, replay.seed), new Playback(replay)];
  game.load(save);
  playUntilOver(game, playback, undefined, (intent) => {
    game.step(intent);
    expect(playback.movesAlike(game)).toBe(true);
  });
  expect([game.world.outcome, game.world.tick]).toEqual(['won', 175]);
});

test.each([readStoredSettings, readSiteSettings])('settings of format 1, each one changed, open whole (%#)', (read) => {
  const text = readFileSync(SETTINGS, 'utf8');
  const { format, ...values } = JSON.parse(text);
  expect(read(text)).toEqual({ values, problems: [], newer: false });
});
