import { type Curve, constant } from './curves';
import { RATE, applyEnvelope, Clip } from './clip';

const OVERLAP = RATE / 8;

/** A clip that loops with no seam: whatever runs past the end wraps to the start. */
export class LoopClip extends Clip {
  /** A continuous tone, tuned to the nearest whole number of cycles. */
  steadyTone(hz: number, level: Curve, harmonics?: readonly number[]): void {
    this.tone(0, this.seconds, constant(Math.round(hz * this.seconds) / this.seconds), level, harmonics);
  }

  /** Continuous noise, whose end is cross-faded into its start at equal power. */
  steadyNoise(hz: number, level: Curve, q = 1): void {
    this.layers.push({ at: 0, make: () => applyEnvelope(this.loopedBand(hz, q), level) });
  }

  private loopedBand(hz: number, q: number): Float32Array {
    const { length } = this.samples;
    const layer = this.band(length + OVERLAP, constant(hz), q);
    for (let i = 0; i < OVERLAP; i++) {
      const angle = (Math.PI / 2) * (i / OVERLAP);
      layer[i] = layer[i] * Math.sin(angle) + layer[length + i] * Math.cos(angle);
    }
    return layer.subarray(0, length);
  }

  /** Calls `add` at `count` irregular times, spread so that no clump marks the repeat. */
  scatter(count: number, add: (at: number) => void): void {
    for (let i = 0; i < count; i++) add(((i + this.random.next()) * this.seconds) / count);
  }

  protected override cleanUp(): void {
    const { samples } = this;
    let sum = 0;
    for (let i = 0; i < samples.length; i++) sum += samples[i];
    for (let i = 0; i < samples.length; i++) samples[i] -= sum / samples.length;
  }

  protected override mix(at: number, layer: Float32Array): void {
    const { samples } = this;
    const start = Math.round(at * RATE);
    for (let i = 0; i < layer.length; i++) samples[(start + i) % samples.length] += layer[i];
  }
}
