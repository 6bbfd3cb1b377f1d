import type { Score } from '../../src/audio/music-player';
import { RATE } from '../../src/audio/synth/clip';
import { samplesOf } from './stock';

/** `loudness` is the RMS of the loudest 400 ms, unweighted. Like `peak`, it is in dB under full scale. */
export interface Levels {
  peak: number;
  loudness: number;
  dc: number;
}

const WINDOW = 0.4 * RATE;
const { abs, floor, log10, max, min, round, sqrt } = Math;

export function levelsOf(samples: Float32Array): Levels {
  let [peak, sum, energy, most] = [0, 0, 0, 0];
  for (let i = 0; i < samples.length; i++) {
    peak = max(peak, abs(samples[i]));
    sum += samples[i];
    energy += samples[i] * samples[i] - (i < WINDOW ? 0 : samples[i - WINDOW] * samples[i - WINDOW]);
    most = max(most, energy);
  }
  return { peak: 20 * log10(peak), loudness: 10 * log10(most / WINDOW), dc: sum / samples.length };
}

/** A one-off sound is faded to exactly zero, and a loop is not. */
export function isLoop(samples: Float32Array): boolean {
  return samples.at(-1) !== 0;
}

/**
 * The discontinuity at a loop's seam: the largest second difference there, relative to nearby ones. Above 4 it may
 * click.
 */
export function seamOf(samples: Float32Array): number {
  const at = (i: number): number => samples[(i + samples.length) % samples.length];
  const bend = (i: number): number => abs(at(i - 1) - 2 * at(i) + at(i + 1));
  const reach = RATE / 20;
  let energy = 0;
  for (let i = -reach; i < reach; i++) energy += bend(i) ** 2;
  return max(bend(-1), bend(0)) / sqrt(energy / (2 * reach));
}

/**
 * Renders a score as the game plays it, but in mono and with no reverb. At full length, the last notes wrap to the
 * start.
 */
export function renderScore({ notes, seconds }: Score, limit = seconds): Float32Array {
  const samples = new Float32Array(round(min(seconds, limit) * RATE));
  const recordings = new Map<string, Float32Array>();
  for (const { at, sound, gain, pitch } of notes.filter((note) => note.at < limit)) {
    const recording = recordings.get(sound) ?? samplesOf(sound);
    recordings.set(sound, recording);
    for (let i = round(at * RATE), place = 0; place < recording.length - 1; i++, place += pitch) {
      if (i >= samples.length && limit < seconds) break;
      const whole = floor(place);
      const [from, to] = [recording[whole], recording[whole + 1]];
      samples[i % samples.length] += gain * (from + (to - from) * (place - whole));
    }
  }
  return samples;
}
