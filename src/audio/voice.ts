import { clamp } from '../math/scalar';

/** A gain below this, -46 dB, is not worth a voice. */
export const AUDIBLE = 0.005;

/** How a voice sounds: linear gain, playback rate, and pan from -1 to 1. */
export interface VoiceSettings {
  gain: number;
  pitch: number;
  pan: number;
}

/** Web Audio throws on a value that is not finite, and one bad number must not stop the game. */
function sanitise({ gain, pitch, pan }: VoiceSettings): VoiceSettings {
  return { gain: clamp(gain || 0, 0, 2), pitch: clamp(Number.isNaN(pitch) ? 1 : pitch, 0.25, 4), pan: pan || 0 };
}

/** One buffer, which plays at once unless given a start time. It disconnects itself when it ends. */
export class Voice {
  private readonly source: AudioBufferSourceNode;
  private readonly amplifier: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly setting: VoiceSettings;

  /** With `loopFrom`, in seconds, it starts there and repeats. `at` is the context's time to start at. */
  constructor(output: AudioNode, buffer: AudioBuffer, setting: VoiceSettings, loopFrom?: number, at = 0) {
    const { context } = output;
    this.setting = sanitise(setting);
    this.source = context.createBufferSource();
    this.source.buffer = buffer;
    this.source.loop = loopFrom !== undefined;
    this.source.playbackRate.value = this.setting.pitch;
    this.amplifier = context.createGain();
    this.amplifier.gain.value = this.setting.gain;
    this.panner = context.createStereoPanner();
    this.panner.pan.value = this.setting.pan;
    this.source.connect(this.amplifier).connect(this.panner).connect(output);
    this.source.onended = (): void => this.panner.disconnect();
    this.source.start(at, loopFrom ?? 0);
  }

  /** Eases toward a setting, with a time constant of `lag` seconds. */
  follow(setting: VoiceSettings, lag: number): void {
    const target = sanitise(setting);
    this.ease(this.amplifier.gain, 'gain', target.gain, lag);
    this.ease(this.source.playbackRate, 'pitch', target.pitch, lag);
    this.ease(this.panner.pan, 'pan', target.pan, lag);
  }

  fadeOut(lag: number): void {
    const now = this.source.context.currentTime;
    this.amplifier.gain.setTargetAtTime(0, now, lag);
    this.source.stop(now + 7 * lag);
  }

  private ease(param: AudioParam, name: keyof VoiceSettings, value: number, lag: number): void {
    // Each call lengthens the parameter's timeline, so skip changes that nobody could hear.
    if (Math.abs(value - this.setting[name]) < 0.003) return;
    this.setting[name] = value;
    param.setTargetAtTime(value, this.source.context.currentTime, lag);
  }
}
