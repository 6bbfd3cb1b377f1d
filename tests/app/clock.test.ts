import { FrameGate, MOST_TICKS_A_FRAME, TickClock } from '../../src/app/session/clock';
import { hashWorld } from '../../src/world/hash';
import { expectBetween } from '../support/near';
import { start } from '../support/start';
import { crate, cube, FLOOR } from '../support/trial';

test('the same input ends in the same place at 30, 60, 144 and 240 frames a second', () => {
  const endings = [30, 60, 144, 240].map((rate) => {
    const { game, world } = start([FLOOR, crate(3, [0.3, 0.5, 2]), cube()]);
    const clock = new TickClock();
    for (let frame = 1; frame <= 2 * rate; frame++) {
      const forward = Number(frame <= 1.5 * rate);
      const seconds = frame / rate - (frame - 1) / rate;
      for (let ticks = clock.advance(seconds); ticks > 0; ticks--) game.step({ ...game.idle(), forward });
      expectBetween(clock.alpha, 0, 1);
    }
    return [world.tick, hashWorld(world)];
  });
  expect(endings).toEqual(Array(4).fill([120, endings[0][1]]));
});

test('a 60 s frame runs a bounded number of ticks, and leaves no debt', () => {
  const clock = new TickClock();
  expect([clock.advance(60), clock.advance(1 / 60)]).toEqual([MOST_TICKS_A_FRAME, 1]);
});

test('part of a tick is carried over, and time never runs backward', () => {
  const clock = new TickClock();
  expect([clock.advance(1.25 / 60), clock.advance(-1)]).toEqual([1, 0]);
  expect(clock.alpha).toBeCloseTo(0.25);
});

test.each([
  [144, 0, 144],
  [144, 60, 60],
  [60, 60, 60],
  [60, 30, 30],
  [60, 120, 60],
])('a jittery %d Hz display capped at %d draws %d frames a second', (display, cap, drawn) => {
  const gate = new FrameGate();
  const times = Array.from({ length: 10 * display }, (_, frame) => 100 + frame / display + (frame % 2) * 0.001);
  expectBetween(times.filter((now) => gate.admits(now, cap)).length, 10 * drawn - 2, 10 * drawn + 2);
});
