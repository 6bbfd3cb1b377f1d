import { hallResponse } from './synth/reverb';

const REVERB = 0.3;
/** A compressor adds make-up gain of its own; this takes enough back to keep its overshoot under full scale. */
const HEADROOM = 0.8;

/** The master chain: reverb, limiter, volume. */
export class Mixer {
  /** The input for sounds in the room. */
  readonly room: AudioNode;
  /** The input for sounds that skip the reverb. */
  readonly dry: AudioNode;
  private readonly master: GainNode;

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
  ) {
    this.master = context.createGain();
    this.master.gain.value = gainOf(volume);
    this.master.connect(context.destination);

    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -8;
    limiter.knee.value = 2;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    limiter.release.value = 0.15;
    limiter.connect(this.master);
    this.dry = limiter;

    const send = context.createGain();
    send.gain.value = REVERB;
    this.room = context.createGain();
    this.room.connect(limiter);
    this.room.connect(send).connect(hall(context)).connect(limiter);
  }

  setVolume(volume: number): void {
    this.master.gain.setTargetAtTime(gainOf(volume), this.context.currentTime, 0.02);
  }
}

/** Squared, so that a slider feels even along its length. */
function gainOf(volume: number): number {
  return HEADROOM * volume * volume;
}

function hall(context: BaseAudioContext): ConvolverNode {
  // A convolver refuses any rate but its context's.
  const ears = [1, 2].map((seed) => hallResponse(context.sampleRate, seed));
  const response = context.createBuffer(ears.length, ears[0].length, context.sampleRate);
  ears.forEach((ear, channel) => response.getChannelData(channel).set(ear));
  const convolver = context.createConvolver();
  convolver.buffer = response;
  return convolver;
}
