/** Jumps to its target at once and, like the real thing, throws on a value that is not finite. */
class FakeParam {
  private current = 0;

  get value(): number {
    return this.current;
  }

  set value(value: number) {
    if (!Number.isFinite(value)) throw new TypeError('The provided float value is non-finite');
    this.current = value;
  }

  setTargetAtTime(value: number): void {
    this.value = value;
  }
}

/** Every kind of node in one. */
export class FakeNode {
  readonly gain = new FakeParam();
  readonly pan = new FakeParam();
  readonly playbackRate = new FakeParam();
  readonly threshold = new FakeParam();
  readonly knee = new FakeParam();
  readonly ratio = new FakeParam();
  readonly attack = new FakeParam();
  readonly release = new FakeParam();
  /** The first node this one was connected to. */
  next!: FakeNode;
  buffer?: { duration: number };
  loop = false;
  playing = false;
  startsAt = 0;

  constructor(readonly context: FakeContext) {}

  connect(node: FakeNode): FakeNode {
    this.next ??= node;
    return node;
  }

  start(at = 0): void {
    this.startsAt = at;
    this.playing = true;
  }

  stop(): void {
    this.playing = false;
  }
}

export interface Sounding {
  gain: number;
  pan: number;
  pitch: number;
  seconds: number | undefined;
}

/** An AudioContext that starts suspended and records what is played. */
export class FakeContext {
  state = 'suspended';
  currentTime = 0;
  readonly sampleRate = 8000;
  readonly destination = new FakeNode(this);
  readonly nodes: FakeNode[] = [];
  readonly sources: FakeNode[] = [];

  resume = (): Promise<void> => {
    this.state = 'running';
    return Promise.resolve();
  };

  createGain = (): FakeNode => this.add(this.nodes);
  createStereoPanner = this.createGain;
  createConvolver = this.createGain;
  createDynamicsCompressor = this.createGain;
  createBufferSource = (): FakeNode => this.add(this.sources);

  createBuffer(_channels: number, length: number, rate: number): object {
    return { duration: length / rate, getChannelData: () => new Float32Array(length) };
  }

  /** The voices started and not stopped. */
  sounding(): Sounding[] {
    return this.sources
      .filter(({ playing }) => playing)
      .map(({ next, playbackRate, buffer }) => ({
        gain: next.gain.value,
        pan: next.next.pan.value,
        pitch: playbackRate.value,
        seconds: buffer?.duration,
      }));
  }

  private add(list: FakeNode[]): FakeNode {
    const node = new FakeNode(this);
    list.push(node);
    return node;
  }
}
