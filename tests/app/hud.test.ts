import { hudOf } from '../../src/app/hud';
import { start } from '../support/start';
import { cube, FLOOR, FORWARD } from '../support/trial';

test('the boost gauge drains, refills, and is full as the cooldown ends', () => {
  const trial = start([FLOOR, cube()]).idle(10);
  expect(hudOf(trial.game).boost).toBe(1);
  const charges: number[] = [];
  trial.play({ ticks: 1, hold: ['jump'] });
  trial.playUntil({ ticks: 100 }, () => (charges.push(hudOf(trial.game).boost), charges.at(-1) === 1));
  const lowest = charges.indexOf(Math.min(...charges));
  expect(charges[lowest]).toBeLessThan(0.1);
  expect(charges.slice(0, lowest)).toEqual(charges.slice(0, lowest).sort((a, b) => b - a));
  expect(charges.slice(lowest)).toEqual(charges.slice(lowest).sort((a, b) => a - b));
  expect(trial.ticksOf('boost-ready')).toEqual([trial.world.tick]);
});

test('it follows the magnet and the flashlight', () => {
  expect(hudOf(start([FLOOR, cube()]).idle(1).game)).toMatchObject({ magnet: 'absent', flashlight: false });
  const trial = start([
    FLOOR,
    { prefab: 'metal', position: [0, 3, 2], size: [4, 6, 1] },
    cube([0, 0.5, 0], 'magnet-cube'),
  ]);
  expect(hudOf(trial.play({ ticks: 1, hold: ['flashlight'] }).game)).toMatchObject({
    magnet: 'fitted',
    flashlight: true,
  });
  expect(hudOf(trial.play({ ticks: 60, move: FORWARD, hold: ['magnet'] }).game).magnet).toBe('holding');
});

test('the last of overlapping prompts shows, and the objective outlasts its checkpoint', () => {
  const position = [0, 1, 0] as const;
  const trial = start([
    FLOOR,
    { prefab: 'prompt', position, prompt: { text: 'First' } },
    { prefab: 'prompt', position, prompt: { text: 'Last' } },
    { prefab: 'checkpoint', position, checkpoint: { title: 'Yard', objective: 'Leave' } },
    cube(),
  ]);
  expect(hudOf(trial.idle(2).game)).toMatchObject({ prompt: 'Last', toast: 'Yard', objective: 'Leave' });
  expect(hudOf(trial.play({ ticks: 90, move: FORWARD }).game)).toMatchObject({ prompt: '', objective: 'Leave' });
});

test('a level with no player has an empty HUD', () => {
  expect(hudOf(start([FLOOR]).game)).toMatchObject({ boost: 1, magnet: 'absent', prompt: '', objective: '' });
});
