import type { Cue } from '../../src/audio/cues';
import type { Substance } from '../../src/components/core/substance';
import { cuesFor, heard, loopsNamed } from './heard';
import { start } from '../support/start';

function hit(substance: Substance, mass: number, speed: number): Cue[] {
  return cuesFor({ type: 'impact', target: 'crate', point: [0, 0, 0], substance, surface: 'stone', mass, speed });
}

test('an impact is mostly the body, with a touch of the surface', () => {
  const [body, surface] = hit('steel', 100, 4);
  expect([body.sound, surface.sound]).toEqual(['steel', 'stone']);
  expect(surface.gain).toBeLessThan(0.6 * body.gain);
});

test('heavier is lower', () => {
  expect(hit('wood', 15, 4)[0].pitch).toBeLessThan(hit('wood', 10, 4)[0].pitch);
});

test('faster is louder, up to a limit, and settling is silent', () => {
  expect(hit('card', 1, 5)[0].gain).toBeGreaterThan(2 * hit('card', 1, 1)[0].gain);
  expect(hit('card', 1, 200)[0].gain).toBe(1);
  expect(hit('card', 1, 0.1)).toEqual([]);
});

test('a bell rings once, for its own flag', () => {
  const ring = (sets: string): string[] =>
    heard(
      [
        { prefab: 'cube', position: [0, 3, 0] },
        { prefab: 'trigger', position: [0, 3, 0], trigger: { sets } },
        { prefab: 'trigger', position: [0, 50, 0], trigger: { sets: 'noon' }, sound: { loop: 'bell' } },
      ],
      5,
    );
  expect([ring('noon'), ring('night')]).toEqual([['bell'], []]);
});

test('a slow pace lowers loops', () => {
  const { world } = start([{ prefab: 'sound', position: [0, 3, 0], sound: { loop: 'night' } }]);
  expect(loopsNamed(world, 'night')[0].pitch).toBe(1);
  world.pace = 0.2;
  expect(loopsNamed(world, 'night')[0].pitch).toBeLessThan(0.7);
});
