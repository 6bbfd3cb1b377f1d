import { globalCue } from '../../src/audio/cues';
import { GameAudio } from '../../src/audio/game-audio';
import { Clip, type Recipe } from '../../src/audio/synth/clip';
import { tap } from '../../src/audio/synth/instruments';
import type { SoundView } from '../../src/audio/view';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { ZERO } from '../../src/math/vector';
import { start } from '../support/start';
import { FakeContext } from './fake-context';

let browser: { userActivation: { hasBeenActive: boolean }; audioSession: { type: string } };
const original = Object.getOwnPropertyDescriptor(globalThis, 'navigator');

beforeEach(() => {
  jest.useFakeTimers();
  browser = { userActivation: { hasBeenActive: false }, audioSession: { type: 'auto' } };
  Object.defineProperty(globalThis, 'navigator', { value: browser, configurable: true });
  Object.assign(globalThis, { AudioContext: FakeContext });
});

afterEach(() => {
  jest.clearAllTimers();
  jest.useRealTimers();
  if (original) Object.defineProperty(globalThis, 'navigator', original);
  Reflect.deleteProperty(globalThis, 'AudioContext');
});

const frames = (audio: GameAudio, usesPad: boolean) => [0, 1, 2].map(() => audio.isBlocked(0.6, usesPad));

test('a gamepad that cannot start sound is reported, until a key starts it', () => {
  const page = new EventTarget();
  const audio = new GameAudio(page, []);
  expect(frames(audio, false)).toEqual([false, false, false]);
  expect(frames(audio, true)).toEqual([false, false, true]);
  browser.userActivation.hasBeenActive = true;
  page.dispatchEvent(new Event('keydown'));
  expect(frames(audio, true)).toEqual([false, false, false]);
});

test('a gamepad starts sound where the browser counts its buttons as gestures', () => {
  browser.userActivation.hasBeenActive = true;
  expect(frames(new GameAudio(new EventTarget(), []), true)).toEqual([false, false, false]);
});

test("Safari's audio session is one that obeys the silent switch", () => {
  browser.userActivation.hasBeenActive = true;
  const page = new EventTarget();
  new GameAudio(page, []);
  page.dispatchEvent(new Event('click'));
  expect(browser.audioSession.type).toBe('ambient');
});

describe("a program's own view", () => {
  const VIEW = { viewpoint: { position: ZERO, yaw: 0, pitch: 0 }, lens: { fov: 60, aspect: 1, near: 0.1, far: 100 } };

  /** A fake voice is recognised by its length. */
  const lasting =
    (seconds: number): Recipe =>
    () => {
      const clip = new Clip(seconds, 1);
      tap(clip, 0, seconds, 500, 1);
      return clip.finish(0.5);
    };
  const once =
    (sound: string, seconds = 100) =>
    () => ({ notes: [{ at: 0, sound, gain: 1, pitch: 1, pan: 0 }], seconds });

  function open(view: SoundView) {
    const context = new FakeContext();
    browser.userActivation.hasBeenActive = true;
    Object.assign(globalThis, { AudioContext: jest.fn(() => context) });
    const page = new EventTarget();
    const audio = new GameAudio(page, [{ sounds: { short: lasting(0.25), long: lasting(0.5) } }, view]);
    const { world } = start([]);
    audio.apply({ ...DEFAULT_SETTINGS, captions: true });
    audio.set({ silent: false });
    page.dispatchEvent(new Event('click'));
    const frame = (dt = 0.1) => {
      context.currentTime += dt;
      return audio.frame({ world, ...VIEW }, dt, true);
    };
    return { audio, world, frame, played: () => context.sounding().map(({ seconds }) => seconds) };
  }

  test('gives sounds and captions to events that nothing declares, and replaces stock cues', () => {
    const { audio, world, frame, played } = open({
      cues: { bounced: 'short', scored: ({ big }) => globalCue(big ? 'long' : 'short'), won: 'short' },
      captions: { short: { text: 'Ball bounces' } },
    });
    world.emit({ type: 'bounced', point: [0, 0, 3] });
    world.emit({ type: 'scored', big: true });
    world.emit({ type: 'won' });
    audio.tick(world, []);
    expect(played()).toEqual([0.5, 0.25, 0.25]);
    expect(frame().map(({ text }) => text)).toEqual(['Ball bounces']);
    audio.set({ silent: true });
    expect(frame()).toEqual([]);
  });

  test('is silent for names that nothing supplies, and for an empty score', () => {
    const { audio, world, frame, played } = open({
      cues: { bounced: 'missing' },
      loops: () => [{ key: 1, sound: 'constructor', gain: 1, pitch: 1 }],
      music: { empty: () => ({ notes: [], seconds: 1 }), instant: once('short', 0), unplayable: once('missing') },
    });
    world.emit({ type: 'bounced' });
    world.emit({ type: 'toString' });
    audio.tick(world, []);
    for (const music of ['missing', 'empty', 'instant', 'unplayable']) {
      audio.set({ silent: false, music });
      frame();
      frame(1);
    }
    expect(played()).toEqual([]);
  });

  test("plays its music, which 'keep' does not interrupt", () => {
    const { audio, frame, played } = open({ music: { theme: once('long') } });
    audio.set({ silent: true, music: 'theme' });
    frame();
    jest.advanceTimersToNextTimer(3);
    audio.set({ silent: true, music: 'keep' });
    frame(1);
    expect(played()).toEqual([0.5]);
  });

  test("plays an ambience's occasional sounds every 7 to 19 seconds", () => {
    const { frame, played } = open({ ambiences: { none: { occasional: ['short', 'long'] } } });
    for (let second = 0; second < 140; second++) frame(1);
    expect(new Set(played())).toEqual(new Set([0.25, 0.5]));
    expect(played().length).toBeGreaterThanOrEqual(7);
    expect(played().length).toBeLessThanOrEqual(20);
  });

  test("previews a channel when its volume changes, and not another's", () => {
    const { audio, played } = open({ sounds: { hi: { recipe: lasting(0.75), channel: 'speech', preview: true } } });
    audio.apply({ ...DEFAULT_SETTINGS, musicVolume: 0.1 });
    expect(played()).toEqual([]);
    audio.apply({ ...DEFAULT_SETTINGS, speechVolume: 0.1 });
    expect(played()).toEqual([0.75]);
  });
});
