import { STORY } from '../../src/app/temporary';
import { Soundscape } from '../../src/audio';
import { scoreOf } from '../../src/audio/music/score';
import { MOTIF, TUNES, type TuneName } from '../../src/audio/music/tunes';
import { RECIPES } from '../../src/audio/sounds';
import { levelsOf, renderScore } from '../../tools/sound/measure';
import { FakeContext, type FakeNode } from './fake-context';

const NAMES = Object.keys(TUNES) as TuneName[];

describe.each(NAMES)('%s', (name) => {
  const { notes, seconds } = scoreOf(TUNES[name]);

  test('is written in whole bars, lasts two minutes or more, and stays in range', () => {
    const { strain, backing } = TUNES[name];
    for (const melody of [MOTIF, strain]) expect(melody).toMatch(/^([gaCDEGAKL.]{8}( |$)){8}$/);
    for (const pattern of Object.values(backing)) expect(pattern).toMatch(/^[0-6x.]{8}$/);
    expect(seconds).toBeGreaterThan(120);
    expect(notes.filter(({ pitch, at }) => !(pitch > 1 / 3 && pitch < 3 && at < seconds))).toEqual([]);
  });

  test('has no semitone or tritone between notes that overlap', () => {
    const pitched = notes.filter(({ instrument }) => instrument !== 'tick' && instrument !== 'brush');
    const clashes = pitched.filter((note, i) =>
      pitched.slice(i, i + 30).some(({ semitones }) => [1, 6, 13].includes(Math.abs(semitones - note.semitones))),
    );
    expect(clashes).toEqual([]);
  });

  test('is audible, and quieter than a checkpoint', () => {
    const { peak, loudness, dc } = levelsOf(renderScore({ notes, seconds }, 8));
    expect(peak).toBeLessThan(-9);
    expect(loudness).toBeGreaterThan(-34);
    expect(loudness).toBeLessThan(-20);
    expect(Math.abs(dc)).toBeLessThan(0.001);
  });
});

test('each chapter has music and an ambience of its own', async () => {
  const story = await Promise.all(STORY.map((chapter) => chapter.load()));
  for (const part of ['music', 'ambience'] as const)
    expect(new Set(['none', ...story.map((level) => level.default.soundtrack?.[part] ?? 'none')]).size).toBe(
      STORY.length + 1,
    );
});

test('a long sound is made a layer at a time', () => {
  expect([...RECIPES.room()].length).toBeGreaterThan(10);
});

describe('playing', () => {
  let context: FakeContext;
  let sound: Soundscape;

  function run(seconds: number, name: TuneName | undefined, ducked = false): void {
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
    sound = new Soundscape(() => context as unknown as AudioContext);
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
    const { notes, seconds } = scoreOf(TUNES.title);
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
