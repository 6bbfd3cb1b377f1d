import { FrameRate } from '../../src/app/frame-rate';
import { hudOf } from '../../src/app/hud';
import { StrayWatch } from '../../src/app/stray-watch';
import { Poses } from '../../src/camera/poses';
import { vector } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { start } from '../support/start';
import { cube, FLOOR, FORWARD } from '../support/trial';

const DRONE: Placement = { prefab: 'drone', position: [0, 0.4, 0] };

function stray(x: number, z: number): Placement {
  return { prefab: 'stray', position: [x, 0.25, z], stray: { slowest: 0, fastest: 0 } };
}

function read(watch: StrayWatch, world: World): ReturnType<StrayWatch['read']> {
  const viewpoint = { position: vector(0, 0.25, 0), yaw: 0, pitch: 0 };
  return watch.read(
    { world, poses: new Poses(world), viewpoint, lens: { fov: 60, aspect: 2, near: 0.1, far: 99 } },
    false,
  );
}

test('a catch is counted, and the pointer moves on to the next nearest', () => {
  const trial = start([FLOOR, DRONE, stray(0, 2), stray(-5, 0), stray(7, 0)]).idle(1);
  const watch = new StrayWatch();
  expect(read(watch, trial.world)).toEqual({ strays: { loose: 3, caught: 0 }, pointer: null });
  trial.play({ ticks: 30, move: FORWARD });
  expect(read(watch, trial.world)).toEqual({ strays: { loose: 2, caught: 1 }, pointer: { angle: 90, distance: 6 } });
});

test('strays are counted for any machine, and only where there are some', () => {
  expect(read(new StrayWatch(), start([FLOOR, cube(), stray(5, 5)]).world).strays).toEqual({ loose: 1, caught: 0 });
  expect(read(new StrayWatch(), start([FLOOR, DRONE]).world).strays).toBeNull();
});

test('where machines can be changed, only the one that keeps score counts strays', () => {
  const yard: Placement[] = [FLOOR, stray(5, 5), { prefab: 'dock', position: [-8, 1, 0], dock: { prefab: 'drone' } }];
  expect(read(new StrayWatch(), start([...yard, cube()]).world)).toEqual({ strays: null, pointer: null });
  expect(read(new StrayWatch(), start([...yard, DRONE]).world).strays).toEqual({ loose: 1, caught: 0 });
});

test('the streak drains and ends, while the score, the time and the gear stay', () => {
  const trial = start([FLOOR, DRONE, stray(0, 2), stray(0, 4)]).play({ ticks: 40, move: FORWARD });
  const { tally, streakLeft = 0 } = hudOf(trial.game);
  expect(tally).toEqual({ score: 3, streak: 2, best: 2 });
  expect(streakLeft - (hudOf(trial.idle(60).game).streakLeft ?? 0)).toBeGreaterThan(0.1);
  expect(hudOf(trial.play({ ticks: 600, hold: ['faster'] }).game)).toMatchObject({
    machine: 'drone',
    gear: 2,
    seconds: 11,
    tally: { score: 3, streak: 0, best: 2 },
    streakLeft: 0,
  });
  expect(hudOf(start([FLOOR, cube()]).game).tally).toBeNull();
});

test('the frame rate is an average over uneven frames', () => {
  const rate = new FrameRate();
  for (let frame = 0; frame < 100; frame++) rate.observe(frame % 2 ? 0.01 : 0.03);
  expect(Math.abs(rate.value - 50)).toBeLessThanOrEqual(1);
});
