import { type Cue, cuesFor } from '../../src/audio/cues';
import type { Substance } from '../../src/components/core/substance';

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

test.each(['wood', 'steel', 'stone'] as const)('a rivet rings the %s that it hits, where it hits it', (surface) => {
  const cues = cuesFor({ type: 'hit', target: 'wall', point: [1, 2, 3], normal: [0, 1, 0], surface });
  expect(cues[0]).toMatchObject({ sound: surface, point: [1, 2, 3] });
});

test('entering bullet time sounds different from leaving it', () => {
  expect(cuesFor({ type: 'slow', on: true })[0].sound).not.toBe(cuesFor({ type: 'slow', on: false })[0].sound);
});
