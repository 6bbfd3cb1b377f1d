import { TUNES as GAME_TUNES } from '../../../src/game/sound';
import { compose, MOTIF, type Tune } from '../../../src/views/soundtracks/compose';
import { TUNES as LEVEL_TUNES } from '../../../src/views/soundtracks/sound';
import { TRIAL_TUNES } from '../../../src/views/soundtracks/trial-tunes';
import { levelsOf, renderScore } from '../../../tools/sound/measure';
import { STORY } from '../../support/stock';

const TUNES: Record<string, Tune> = { ...LEVEL_TUNES, ...GAME_TUNES, ...TRIAL_TUNES };
const UNPITCHED = ['woodblock', 'brush', 'anvil', 'drum'];

describe.each(Object.keys(TUNES))('%s', (name) => {
  const { notes, seconds } = compose(TUNES[name]);

  test('is written in whole bars, lasts two minutes or more, and stays in range', () => {
    const { theme = MOTIF, melody, bridge = theme, backing, leads, progressions } = TUNES[name];
    const steps = melody.indexOf(' ');
    for (const bars of [theme, melody, bridge]) expect(bars).toMatch(new RegExp(`^([gaCDEGAKL.]{${steps}}( |$)){8}$`));
    for (const pattern of Object.values(backing)) expect(pattern).toMatch(new RegExp(`^[0-6x.]{${steps}}$`));
    expect(progressions).toHaveLength(leads.length);
    expect(seconds).toBeGreaterThan(120);
    expect(notes.filter(({ pitch, at }) => !(pitch > 1 / 3 && pitch < 3 && at < seconds))).toEqual([]);
  });

  test('has no semitone or tritone between notes that overlap', () => {
    const pitched = notes.filter(({ sound }) => !UNPITCHED.includes(sound));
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

describe('an arrangement', () => {
  const theme = 'C....... '.repeat(8).trim();
  // A step lasts a second, and a bar eight.
  const tune: Tune = { ...TUNES.title, tempo: 30, leads: ['horn', 'reed'], theme, backing: {} };
  const opening = (more: Partial<Tune>, sound: string): number[][] =>
    compose({ ...tune, ...more })
      .notes.filter((note) => note.sound === sound && note.at < 32)
      .map(({ at, semitones }) => [at, semitones]);

  test('answers in its key, two bars each', () => {
    expect(opening({ answers: true, key: 2 }, 'horn').flat()).toEqual([0, 14, 8, 14]);
    expect(opening({ answers: true, key: 2 }, 'reed').flat()).toEqual([16, 14, 24, 14]);
  });

  test('follows its lead in canon, an octave lower', () => {
    expect(opening({ canon: ['keys', 12] }, 'keys').flat()).toEqual([12, 0, 20, 0, 28, 0]);
  });
});

test('each chapter has music and an ambience of its own', async () => {
  const story = await Promise.all(STORY.map((chapter) => chapter.load()));
  for (const part of ['music', 'ambience'] as const)
    expect(new Set(['none', ...story.map((level) => level.default.soundtrack?.[part] ?? 'none')]).size).toBe(
      STORY.length + 1,
    );
});
