import { Clip, defineView, glide, note, swell } from 'offcut/views';
import type { Synthesis } from 'offcut/views';

/** A tone or a hiss that slides from one pitch to another, in hertz. */
function slide(kind: 'tone' | 'noise', seconds: number, from: number, to: number, peak: number): () => Synthesis {
  return () => {
    const clip = new Clip(seconds + 0.05);
    clip[kind](0, seconds, glide(from, to), swell(1, 0.1));
    return clip.finish(peak);
  };
}

function bells(...semitones: number[]): () => Synthesis {
  return () => {
    const clip = new Clip(semitones.length * 0.08 + 0.5);
    semitones.forEach((each, index) => clip.ring(index * 0.08, 0.5, note(each), 1));
    return clip.finish(0.35);
  };
}

export const sounds = defineView({
  sounds: {
    toss: slide('noise', 0.12, 900, 2600, 0.16),
    splat: slide('noise', 0.14, 1400, 250, 0.35),
    whirl: slide('noise', 0.35, 500, 4000, 0.35),
    blub: slide('tone', 0.18, 220, 620, 0.25),
    spring: slide('tone', 0.2, 130, 300, 0.2),
    squawk: slide('tone', 0.3, 760, 170, 0.5),
    jingle: bells(19, 24),
    yum: bells(12, 16, 19, 24),
    sleigh: bells(16, 16, 16, 19, 12, 14, 16, 24),
  },
  // With no `point`, each is as loud wherever it happens: the camera is far from all of them.
  cues: {
    tossed: () => ({ sound: 'toss', variation: 0.15 }),
    splatted: () => ({ sound: 'splat', variation: 0.2 }),
    twirled: () => ({ sound: 'whirl' }),
    blown: () => ({ sound: 'blub', variation: 0.1 }),
    hatched: () => ({ sound: 'spring', variation: 0.2 }),
    bumped: () => ({ sound: 'squawk' }),
    snowedIn: ({ size }) => ({ sound: 'jingle', pitch: 1.2 / size }),
    treated: () => ({ sound: 'yum' }),
    cleared: 'sleigh',
  },
  captions: { blub: { text: 'Bubbles' }, squawk: { text: 'Squawk' } },
});
