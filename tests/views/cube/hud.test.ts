import type { Game } from '../../../src/sim/game';
import { hud as cubeHud } from '../../../src/views/cube/hud';
import { hudOf } from '../../support/hud';
import { start } from '../../support/start';
import { cube, FLOOR, FORWARD } from '../../support/trial';

const gaugesOf = (game: Game) => hudOf(game, [cubeHud]).values[0] as { boost: number; magnet: string };

test('the boost gauge drains, refills, and is full as the cooldown ends', () => {
  const trial = start([FLOOR, cube()]).idle(10);
  expect(gaugesOf(trial.game).boost).toBe(1);
  const charges: number[] = [];
  trial.play({ ticks: 1, hold: ['jump'] });
  trial.playUntil({ ticks: 100 }, () => (charges.push(gaugesOf(trial.game).boost), charges.at(-1) === 1));
  const lowest = charges.indexOf(Math.min(...charges));
  expect(charges[lowest]).toBeLessThan(0.1);
  expect(charges.slice(0, lowest)).toEqual(charges.slice(0, lowest).sort((a, b) => b - a));
  expect(charges.slice(lowest)).toEqual(charges.slice(lowest).sort((a, b) => a - b));
  expect(trial.ticksOf('boost-ready')).toEqual([trial.world.tick]);
});

test('it follows the magnet and the flashlight', () => {
  expect(gaugesOf(start([FLOOR, cube()]).idle(1).game)).toMatchObject({ magnet: 'absent', flashlight: false });
  const trial = start([
    FLOOR,
    { prefab: 'metal', position: [0, 3, 2], size: [4, 6, 1] },
    cube([0, 0.5, 0], 'magnet-cube'),
  ]);
  expect(gaugesOf(trial.play({ ticks: 1, hold: ['flashlight'] }).game)).toMatchObject({
    magnet: 'fitted',
    flashlight: true,
  });
  expect(gaugesOf(trial.play({ ticks: 60, move: FORWARD, hold: ['magnet'] }).game).magnet).toBe('holding');
});
