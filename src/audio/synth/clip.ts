import { Random } from '../../math/random';
import { smoothstep } from '../../math/scalar';
import type { Curve } from './curves';

/** Samples a second. Nothing here has frequencies high enough to need more. */
export const RATE = 32000;

/** Curves are read once in this many samples, which is most of why synthesis is quick. */
const CONTROL_STEP = 32;
const TURN = 2 * Math.PI;

/** Makes a sound one layer at each step, so that the work can be spread over frames, and returns its samples. */
export type Synthesis = Generator<void, Float32Array>;

/** Describes a sound by building a `Clip`. It must give the same samples every time. */
export type Recipe = () => Synthesis;

function dampedSine(seconds: number, hz: number, level: number): Float32Array {
  const layer = new Float32Array(Math.round(seconds * RATE));
  const decay = 0.001 ** (1 / layer.length);
  const cos = decay * Math.cos((TURN * hz) / RATE);
  const sin = decay * Math.sin((TURN * hz) / RATE);
  for (let i = 0, x = level, y = 0; i < layer.length; i++) {
    // A millisecond of attack avoids a click.
    layer[i] = i < CONTROL_STEP ? (y * i) / CONTROL_STEP : y;
    const turned = x * cos - y * sin;
    y = x * sin + y * cos;
    x = turned;
  }
  return layer;
}

function oscillator(seconds: number, hz: Curve, harmonics: readonly number[]): Float32Array {
  const layer = new Float32Array(Math.round(seconds * RATE));
  for (let i = 0, phase = 0, step = 0; i < layer.length; i++, phase += step) {
    if (i % CONTROL_STEP === 0) step = (TURN * hz(i / layer.length)) / RATE;
    // sin((n + 1)x) = 2 cos(x) sin(nx) - sin((n - 1)x)
    const twiceCos = 2 * Math.cos(phase);
    let sum = 0;
    for (let n = 0, before = 0, sine = Math.sin(phase); n < harmonics.length; n++) {
      sum += harmonics[n] * sine;
      const next = twiceCos * sine - before;
      before = sine;
      sine = next;
    }
    layer[i] = sum;
  }
  return layer;
}

/** A mono sound under construction, as a list of layers. Times are in seconds. */
export class Clip {
  readonly random: Random;
  protected readonly samples: Float32Array;
  /** Each is made only when synthesis reaches it. */
  protected readonly layers: { at: number; make: () => Float32Array }[] = [];

  constructor(
    readonly seconds: number,
    seed = 1,
  ) {
    this.samples = new Float32Array(Math.round(seconds * RATE));
    this.random = new Random(seed);
  }

  /** One mode of a struck body, which falls by 60 dB in `seconds`. */
  ring(at: number, seconds: number, hz: number, level: number): void {
    this.layers.push({ at, make: () => dampedSine(seconds, hz, level) });
  }

  /** A pitched voice with the given strength of each harmonic. */
  tone(at: number, seconds: number, hz: Curve, level: Curve, harmonics: readonly number[] = [1]): void {
    this.layers.push({ at, make: () => applyEnvelope(oscillator(seconds, hz, harmonics), level) });
  }

  /** A band of noise round `hz`; a higher `q` is narrower and more hollow. */
  noise(at: number, seconds: number, hz: Curve, level: Curve, q = 1): void {
    this.layers.push({ at, make: () => applyEnvelope(this.band(Math.round(seconds * RATE), hz, q), level) });
  }

  /** Synthesises the sound and normalises it to `peak`, which sets its level in the mix. */
  *finish(peak: number): Synthesis {
    for (const { at, make } of this.layers) {
      this.mix(at, make());
      yield;
    }
    this.cleanUp();
    yield;
    return this.normalised(peak);
  }

  /** Removes DC, and fades the end to silence. */
  protected cleanUp(): void {
    const { samples } = this;
    const fade = Math.min(0.03 * RATE, samples.length / 4);
    for (let i = 0, drift = 0; i < samples.length; i++) {
      drift += ((samples[i] - drift) * TURN * 25) / RATE;
      samples[i] -= drift;
    }
    for (let i = 0; i < fade; i++) samples[samples.length - 1 - i] *= smoothstep(0, fade, i);
  }

  protected mix(at: number, layer: Float32Array): void {
    const start = Math.round(at * RATE);
    const count = Math.min(layer.length, this.samples.length - start);
    for (let i = 0; i < count; i++) this.samples[start + i] += layer[i];
  }

  /** About as loud as a unit sine, whatever the band. */
  protected band(length: number, hz: Curve, q: number): Float32Array {
    const layer = new Float32Array(length);
    let [low, band, soft, tuning, gain] = [0, 0, 0, 0, 0];
    for (let i = 0; i < length; i++) {
      if (i % CONTROL_STEP === 0) {
        tuning = 2 * Math.sin((Math.PI * Math.min(hz(i / length), RATE / 8)) / RATE);
        gain = 1 / Math.sqrt(tuning * q);
      }
      // A state-variable filter, then one more pole to take off the hiss that it lets by.
      low += tuning * band;
      band += tuning * (2 * this.random.next() - 1 - low - band / q);
      soft += (band - soft) * Math.min(1, 1.3 * tuning);
      layer[i] = soft * gain;
    }
    return layer;
  }

  private normalised(peak: number): Float32Array {
    const { samples } = this;
    let loudest = 1e-9;
    for (let i = 0; i < samples.length; i++) loudest = Math.max(loudest, Math.abs(samples[i]));
    for (let i = 0; i < samples.length; i++) samples[i] *= peak / loudest;
    return samples;
  }
}

/** Multiplies a layer by an envelope, in place. */
export function applyEnvelope(layer: Float32Array, level: Curve): Float32Array {
  let from = level(0);
  for (let start = 0; start < layer.length; start += CONTROL_STEP) {
    const end = Math.min(start + CONTROL_STEP, layer.length);
    const to = level(end / layer.length);
    const slope = (to - from) / (end - start);
    for (let i = start; i < end; i++) layer[i] *= from + slope * (i - start);
    from = to;
  }
  return layer;
}
