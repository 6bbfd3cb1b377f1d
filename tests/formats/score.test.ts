// Version 0.1 wrote these files, with the score that a checkpoint keeps as the flag "tally:2,3,2". Never write them again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkProgress } from '../../src/formats/progress';
import { parseReplay, writeReplay } from '../../src/formats/replay/replay';
import { Playback } from '../../src/sim/replay/playback';
import { start } from '../support/start';
import { checkSaveFile } from '../support/stock';
import type { Trial } from '../support/trial';

const read = (kind: string) => readFileSync(join(__dirname, `score-1.${kind}`), 'utf8');
const { level, save } = checkSaveFile(JSON.parse(read('save')), 'stored');

function standing({ world, game }: Trial): unknown[] {
  const { caught, score, best } = world.columns.tally;
  return [...[caught, score, best].map((column) => column[game.player!]), ...world.flags];
}

test('a save restarts with its score', () => {
  const trial = start(level);
  trial.game.load(save);
  expect(standing(trial.restart())).toEqual([2, 3, 2, 'open']);
});

test('a place in the story restarts with its score', () => {
  const trial = start(level);
  trial.game.restartFrom(checkProgress(JSON.parse(read('progress')), 'stored').places.score!);
  expect(standing(trial)).toEqual([2, 3, 2, 'open']);
});

test("a replay's jump to a checkpoint brings its score, and still does once it is written again", () => {
  const replay = parseReplay(writeReplay(parseReplay(read('replay'), 'stored')), 'again');
  const [trial, playback] = [start(level), new Playback(replay)];
  for (let intent; (intent = playback.next(trial.game));) {
    trial.game.step(intent);
    expect(playback.compare(trial.game)).toBeUndefined();
  }
  // It goes back over both strays, for 1 + 2 more.
  expect([trial.world.tick, ...standing(trial)]).toEqual([72, 4, 6, 2, 'open']);
});
