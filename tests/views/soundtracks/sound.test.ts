import { TUNES as GAME_TUNES } from '../../../src/game/sound';
import { compose, MOTIF, type Tune } from '../../../src/views/soundtracks/compose';
import { TUNES as LEVEL_TUNES } from '../../../src/views/soundtracks/sound';
import { levelsOf, renderScore } from '../../../tools/sound/measure';
import { STORY } from '../../support/stock';

const TUNES: Record<string, Tune> = { ...LEVEL_TUNES, ...GAME_TUNES };

describe.each(Object.keys(TUNES))('%s', (name) => {
  const { notes, seconds } = compose(TUNES[name]);

  test('is written in whole bars, lasts two minutes or more, and stays in range', () => {
    const { melody, backing } = TUNES[name];
    for (const bars of [MOTIF, melody]) expect(bars).toMatch(/^([gaCDEGAKL.]{8}( |$)){8}$/);
    for (const pattern of Object.values(backing)) expect(pattern).toMatch(/^[0-6x.]{8}$/);
    expect(seconds).toBeGreaterThan(120);
    expect(notes.filter(({ pitch, at }) => !(pitch > 1 / 3 && pitch < 3 && at < seconds))).toEqual([]);
  });

  test('has no semitone or tritone between notes that overlap', () => {
    const pitched = notes.filter(({ sound }) => sound !== 'woodblock' && sound !== 'brush');
    const clashes = pitched.filter((note, i) =>
      pitched.slice(i, i + 30).some(({ semitones }) => [1, 6, 13].includes(Math.abs(semitones - note.semitones))),
    );
    expect(clashes).toEqual([]);
  });

  test('is audible, and quieter than a checkpoint', () => {
    const { peak, loudness, dc } = levelsOf(renderScore({ notes, seconds }, 8));
    expect(peak).toBeLessThan(-9);
    expect(loudness).toBeGreaterThan(-34);
    expect(loudness).toBeLessThan(-20);
    expect(Math.abs(dc)).toBeLessThan(0.001);
  });
});

test('each chapter has music and an ambience of its own', async () => {
  const story = await Promise.all(STORY.map((chapter) => chapter.load()));
  for (const part of ['music', 'ambience'] as const)
    expect(new Set(['none', ...story.map((level) => level.default.soundtrack?.[part] ?? 'none')]).size).toBe(
      STORY.length + 1,
    );
});
