import { AudioOutput } from '../../src/audio/output';
import { CATALOG } from '../../tools/sound/stock';
import { FakeContext, type FakeNode } from './fake-context';

test('a long sound is made a layer at a time', () => {
  expect([...CATALOG.sounds.get('room')!.recipe()].length).toBeGreaterThan(10);
});

describe('playing', () => {
  let context: FakeContext;
  let sound: AudioOutput;

  function run(seconds: number, name: string | undefined, ducked = false): void {
    for (let frame = 0; frame < 2 * seconds; frame++, context.currentTime += 0.5) sound.setMusic(name, ducked);
  }

  /** Every gain from a voice's panner to the speakers, multiplied. An untouched one reads 0 in the fake, and is 1. */
  function busGain(source: FakeNode): number {
    let gain = 1;
    for (let node = source.next.next.next; node !== context.destination; node = node.next) gain *= node.gain.value || 1;
    return gain;
  }

  beforeEach(() => {
    jest.useFakeTimers();
    context = new FakeContext();
    sound = new AudioOutput(CATALOG, () => context as unknown as AudioContext);
    const page = new EventTarget();
    sound.unlockOn(page);
    page.dispatchEvent(new Event('click'));
    sound.setMusic('title');
    // Its five instruments go to the front of the queue.
    jest.advanceTimersToNextTimer(5);
  });

  afterEach(() => {
    jest.clearAllTimers();
    jest.useRealTimers();
  });

  test('keeps the beat through slow frames and round the repeat', () => {
    const { notes, seconds } = CATALOG.music.get('title')!();
    run(seconds + 5, 'title');
    const starts = context.sources.map(({ startsAt }) => startsAt - context.sources[0].startsAt);
    expect(Math.max(...notes.map(({ at }, i) => Math.abs(starts[i] - at)))).toBeLessThan(1e-6);
    expect(starts[notes.length]).toBeCloseTo(seconds);
  });

  test('does not play all that it missed after a minute in a hidden tab', () => {
    run(5, 'title');
    const before = context.sources.length;
    context.currentTime += 60;
    sound.setMusic('title');
    expect(context.sources.length - before).toBeLessThan(15);
    expect(context.sources[before].startsAt).toBeCloseTo(context.currentTime);
  });

  test('ducks, and comes back', () => {
    run(3, 'title');
    const usual = busGain(context.sources[0]);
    run(1, 'title', true);
    expect(busGain(context.sources[0])).toBeLessThan(usual / 2);
    run(1, 'title');
    expect(busGain(context.sources[0])).toBe(usual);
  });

  test.each(['music', 'effects', 'ambience', 'speech'])('the %s volume moves nothing else', (channel) => {
    run(2, 'title');
    sound.playCues((['wood', 'owl', 'blip'] as const).map((name) => ({ sound: name, gain: 1, pitch: 1 })));
    const voices = [context.sources[0], ...context.sources.slice(-3)];
    const before = voices.map(busGain);
    const full = { music: 1, effects: 1, ambience: 1, speech: 1 };
    sound.setVolumes({ ...full, [channel]: 0.5 });
    const shares = voices.map((voice, i) => busGain(voice) / before[i]);
    expect(shares).toEqual(Object.keys(full).map((each) => (each === channel ? 0.25 : 1)));
  });
});
