import { type Cue, cuesFor } from '../../src/audio/cues';
import type { Substance } from '../../src/components/substance';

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

test('flags are silent', () => {
  expect(cuesFor({ type: 'flag', flag: 'gate-open' })).toEqual([]);
});
