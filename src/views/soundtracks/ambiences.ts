import type { SoundDefinition } from '../../audio/bank';
import { Clip, type Recipe, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, sustain, swell } from '../../audio/synth/curves';
import { BLOCK, BRASS, bubble, CHIME, MOTOR, PLATE, strike } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';

// The loops have no distinct events, so that their repeats go unnoticed. The occasional sounds add those, at random.

/** Line shafts turning in another hall. */
function factory(): Synthesis {
  const clip = new LoopClip(5, 210);
  clip.steadyNoise(130, modulate(constant(0.7), 0.35, 8));
  clip.steadyTone(note(-17), modulate(constant(0.1), 0.5, 2), MOTOR);
  return clip.finish(0.07);
}

/** A breeze in leaves. */
function garden(): Synthesis {
  const clip = new LoopClip(7, 211);
  clip.steadyNoise(1300, modulate(modulate(constant(0.5), 0.4, 1), 0.15, 11), 0.9);
  clip.steadyNoise(330, modulate(constant(0.5), 0.3, 2));
  return clip.finish(0.07);
}

/** Open wind, and grasshoppers in the stubble. */
function field(): Synthesis {
  const clip = new LoopClip(7, 212);
  clip.steadyNoise(300, modulate(constant(1), 0.4, 1), 0.8);
  clip.steadyNoise(3200, modulate(modulate(constant(0.1), 0.9, 160), 0.8, 3), 9);
  return clip.finish(0.08);
}

/** Transformers, and a draught under a door. */
function watch(): Synthesis {
  const clip = new LoopClip(6, 213);
  clip.steadyTone(note(-27), modulate(constant(0.5), 0.2, 2), [1, 0.7, 0.2, 0.15]);
  clip.steadyNoise(440, modulate(constant(0.35), 0.6, 1), 9);
  return clip.finish(0.05);
}

/** Traffic, a long way down. */
function city(): Synthesis {
  const clip = new LoopClip(7, 214);
  clip.steadyNoise(150, modulate(constant(1), 0.2, 2), 0.8);
  clip.steadyNoise(750, modulate(constant(0.3), 0.6, 3), 1.5);
  return clip.finish(0.1);
}

function occasional(seconds: number, peak: number, add: (clip: Clip) => void): SoundDefinition {
  const recipe: Recipe = () => {
    const clip = new Clip(seconds, 216);
    add(clip);
    return clip.finish(peak);
  };
  return { recipe, channel: 'ambience' };
}

function hoot(clip: Clip, at: number, seconds: number, semitones: number): void {
  clip.tone(at, seconds, glide(note(semitones + 0.3), note(semitones - 0.3)), swell(1, 0.35), [1, 0.12]);
}

const OCCASIONAL = {
  hammering: occasional(1.6, 0.12, (clip) => [0, 0.4, 0.8].forEach((at) => strike(clip, PLATE, at, 0.7, 196, 1))),
  saw: occasional(2.2, 0.07, (clip) => clip.tone(0, 2.2, modulate(glide(520, 390), 0.01, 30), swell(1, 0.3), MOTOR)),
  dove: occasional(1.5, 0.09, (clip) => [0, 0.35, 0.95].forEach((at, i) => hoot(clip, at, i === 1 ? 0.55 : 0.3, 9))),
  bee: occasional(2.4, 0.06, (clip) => clip.tone(0, 2.4, modulate(glide(230, 190), 0.04, 5), swell(1, 0.5), MOTOR)),
  cuckoo: {
    preview: true,
    ...occasional(0.9, 0.09, (clip) => [19, 16].forEach((pitch, i) => hoot(clip, 0.36 * i, 0.3 + 0.2 * i, pitch))),
  },
  cowbell: occasional(1.1, 0.1, (clip) => [0, 0.22, 0.6].forEach((at) => strike(clip, BLOCK, at, 0.45, note(14), 1))),
  owl: occasional(1.8, 0.09, (clip) => [0, 0.75, 0.95].forEach((at, i) => hoot(clip, at, i === 1 ? 0.15 : 0.6, 7))),
  drip: occasional(0.7, 0.1, (clip) => [0, 0.5].forEach((at) => bubble(clip, at, 1 - at))),
  horn: occasional(1.6, 0.09, (clip) =>
    [-12, -5].forEach((pitch) => clip.tone(0, 1.5, constant(note(pitch)), sustain(1), BRASS)),
  ),
  belfry: occasional(3, 0.12, (clip) =>
    [4, 0].forEach((pitch, i) => strike(clip, CHIME, 0.8 * i, 2.2, note(pitch), 1)),
  ),
};

function loop(recipe: Recipe): SoundDefinition {
  return { recipe, channel: 'ambience', lazy: true };
}

export const AMBIENCE_SOUNDS = {
  factory: loop(factory),
  garden: loop(garden),
  field: loop(field),
  watch: loop(watch),
  city: loop(city),
  ...OCCASIONAL,
};

export const AMBIENCES: SoundView['ambiences'] = {
  factory: { loop: 'factory', occasional: ['hammering', 'saw'] },
  garden: { loop: 'garden', occasional: ['dove', 'bee'] },
  field: { loop: 'field', occasional: ['cuckoo', 'cowbell'] },
  watch: { loop: 'watch', occasional: ['owl', 'drip'] },
  city: { loop: 'city', occasional: ['horn', 'belfry'] },
};
