import type { Game } from '../../../src/sim/game';
import { hud as droneHud } from '../../../src/views/drone/hud';
import { hud as straysHud } from '../../../src/views/strays/hud';
import type { Placement } from '../../../src/world/prefab';
import { hudOf } from '../../support/hud';
import { start } from '../../support/start';
import { FLOOR, FORWARD } from '../../support/trial';

const DRONE: Placement = { prefab: 'drone', position: [0, 0.4, 0] };

function stray(x: number, z: number): Placement {
  return { prefab: 'stray', position: [x, 0.25, z], stray: { slowest: 0, fastest: 0 } };
}

const gaugesOf = (game: Game) => hudOf(game, [droneHud]).values[0] as { tally: { left: number } };

test('a catch is counted, and the arrow moves on to the next nearest', () => {
  const trial = start([FLOOR, DRONE, stray(0, 2), stray(-5, 0), stray(7, 0)]).idle(1);
  expect(hudOf(trial.game, [straysHud])).toMatchObject({ values: [{ loose: 3, caught: 0 }], pointer: null });
  trial.play({ ticks: 30, move: FORWARD });
  expect(hudOf(trial.game, [straysHud], { position: { x: 0, y: 0.25, z: 0 } })).toMatchObject({
    values: [{ loose: 2, caught: 1 }],
    pointer: { angle: 90, distance: 6, label: 'Nearest stray' },
  });
});

test('the streak drains and ends, while the score, the time and the gear stay', () => {
  const trial = start([FLOOR, DRONE, stray(0, 2), stray(0, 4)]).play({ ticks: 40, move: FORWARD });
  const { tally } = gaugesOf(trial.game);
  expect(tally).toMatchObject({ score: 3, streak: 2 });
  expect(straysHud.results?.(trial.game)).toEqual([
    { label: 'Score', value: '3' },
    { label: 'Best streak', value: 2 },
  ]);
  expect(tally.left - gaugesOf(trial.idle(60).game).tally.left).toBeGreaterThan(0.1);
  expect(gaugesOf(trial.play({ ticks: 600, hold: ['faster'] }).game)).toMatchObject({
    gear: 2,
    seconds: 11,
    tally: { score: 3, streak: 0, left: 0 },
  });
});
