import { type Channel, FULL_VOLUMES, type Volumes } from './channels';
import { hallResponse } from './synth/reverb';

const REVERB = 0.3;
/** A compressor adds make-up gain of its own; this takes enough back to keep its overshoot under full scale. */
const HEADROOM = 0.8;

/** The gain of music under speech, and the time constant of getting there in seconds. */
const DUCKED = 0.35;
const DUCK_LAG = 0.25;

/** A volume for each channel, and then the master chain: reverb, limiter, volume. */
export class Mixer {
  /** Each channel's two inputs: with reverb, and without. */
  private readonly faders = new Map<Channel, { wet: GainNode; dry: GainNode }>();
  /** The music's, with reverb and without. */
  private readonly duckers: readonly GainNode[];
  private isDucked = false;
  private readonly master: GainNode;

  constructor(
    readonly context: BaseAudioContext,
    volume: number,
    volumes: Volumes = FULL_VOLUMES,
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

    const send = context.createGain();
    send.gain.value = REVERB;
    const wet = context.createGain();
    wet.connect(limiter);
    wet.connect(send).connect(createReverb(context)).connect(limiter);
    this.duckers = [wet, limiter].map((output) => {
      const ducker = context.createGain();
      ducker.connect(output);
      return ducker;
    });

    for (const channel of Object.keys(volumes) as Channel[]) {
      const fader = (output: AudioNode): GainNode => {
        const node = context.createGain();
        node.gain.value = volumes[channel] ** 2;
        node.connect(output);
        return node;
      };
      const outputs = channel === 'music' ? this.duckers : [wet, limiter];
      this.faders.set(channel, { wet: fader(outputs[0]), dry: fader(outputs[1]) });
    }
  }

  input(channel: Channel, dry = false): AudioNode {
    return this.faders.get(channel)?.[dry ? 'dry' : 'wet'] ?? this.master;
  }

  setVolumes(volumes: Volumes): void {
    for (const [channel, { wet, dry }] of this.faders) {
      for (const { gain } of [wet, dry]) gain.setTargetAtTime(volumes[channel] ** 2, this.context.currentTime, 0.02);
    }
  }

  duck(isDucked: boolean): void {
    if (isDucked === this.isDucked) return;
    this.isDucked = isDucked;
    for (const { gain } of this.duckers)
      gain.setTargetAtTime(isDucked ? DUCKED : 1, this.context.currentTime, DUCK_LAG);
  }

  setVolume(volume: number): void {
    this.master.gain.setTargetAtTime(gainOf(volume), this.context.currentTime, 0.02);
  }
}

/** Squared, so that a slider feels even along its length. */
function gainOf(volume: number): number {
  return HEADROOM * volume * volume;
}

function createReverb(context: BaseAudioContext): ConvolverNode {
  // A convolver refuses any rate but its context's.
  const responses = [1, 2].map((seed) => hallResponse(context.sampleRate, seed));
  const response = context.createBuffer(responses.length, responses[0].length, context.sampleRate);
  responses.forEach((samples, channel) => response.getChannelData(channel).set(samples));
  const convolver = context.createConvolver();
  convolver.buffer = response;
  return convolver;
}
