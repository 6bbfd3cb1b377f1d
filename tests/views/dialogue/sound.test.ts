import { tickCues } from '../../audio/heard';
import { idle, startSession } from '../../support/session';
import { FLOOR } from '../../support/trial';
import { npc, walker } from '../../support/yard';

test("a line blips in the speaker's voice while it types, and then stops", () => {
  const session = startSession([FLOOR, walker(), npc([0, 0.9, 2], { lines: ['a'.repeat(30)], voice: 2 })]);
  const pitches = (ticks: number): number[] =>
    Array.from({ length: ticks }, () => {
      idle(session, 1);
      return tickCues(session.game.world).flatMap(({ sound, pitch }) => (sound === 'blip' ? pitch : []));
    }).flat();
  const typing = pitches(60);
  expect(typing).toHaveLength(9);
  expect(Math.min(...typing)).toBeGreaterThan(1.6);
  expect(pitches(30)).toEqual([]);
});
