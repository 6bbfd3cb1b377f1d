import { cuesFor } from '../../audio/heard';

test.each(['wood', 'steel', 'stone'] as const)('a rivet rings the %s that it hits, where it hits it', (surface) => {
  const cues = cuesFor({ type: 'hit', target: 'wall', point: [1, 2, 3], normal: [0, 1, 0], surface });
  expect(cues[0]).toMatchObject({ sound: surface, point: [1, 2, 3] });
});

test('entering bullet time sounds different from leaving it', () => {
  expect(cuesFor({ type: 'slow', on: true })[0].sound).not.toBe(cuesFor({ type: 'slow', on: false })[0].sound);
});
