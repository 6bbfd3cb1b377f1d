import { SoundCatalog } from '../../src/audio/catalog';
import { fireworkCues } from '../../src/audio/core';
import { MAX_CUES } from '../../src/audio/cue-player';
import { type Loop, MAX_LOOPS } from '../../src/audio/loop-player';
import { AudioOutput } from '../../src/audio/output';
import type { Triple } from '../../src/math/vector';
import type { GameEvent } from '../../src/world/events';
import { FakeContext } from './fake-context';
import { cuesFor } from './heard';

const CATALOG = new SoundCatalog([]);
const WON: GameEvent = { tick: 0, type: 'won' };
const ROOM: Loop = { key: 'room', sound: 'room', gain: 1, pitch: 1 };

function knock(point: Triple, speed = 7): GameEvent {
  return { tick: 0, type: 'impact', target: 'crate', point, substance: 'wood', surface: 'wood', mass: 10, speed };
}

let context: FakeContext;
let sound: AudioOutput;
let page: EventTarget;

function attach(output: AudioOutput): void {
  sound = output;
  page = new EventTarget();
  sound.unlockOn(page);
}

function play(events: GameEvent[]): void {
  sound.playCues(events.flatMap((event) => cuesFor(event)));
}

function gesture(type = 'keydown'): void {
  page.dispatchEvent(new Event(type));
}

function frame(): void {
  sound.listen({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: -1 });
  play([WON]);
  sound.playCues(fireworkCues({ point: [0, 9, 0] }));
  sound.setLoops([ROOM]);
}

beforeEach(() => {
  jest.useFakeTimers();
  context = new FakeContext();
  attach(new AudioOutput(CATALOG, () => context as unknown as AudioContext));
});

afterEach(() => {
  jest.clearAllTimers();
  jest.useRealTimers();
});

describe('unlocking', () => {
  test('opens no context before a gesture', () => {
    frame();
    expect(context.nodes).toEqual([]);
  });

  test('a suspended context resumes on the next gesture, with no backlog', () => {
    gesture();
    context.state = 'suspended';
    frame();
    gesture('pointerup');
    expect(context.state).toBe('running');
    expect(context.sounding()).toEqual([]);
    play([WON]);
    expect(context.sounding()).toHaveLength(1);
  });

  test.each([
    ['never settles', (): Promise<void> => new Promise(() => undefined)],
    ['rejects', (): Promise<void> => Promise.reject(new Error('No device'))],
  ])('the game goes on if resume() %s, and tries again', (_, resume) => {
    context.resume = jest.fn(resume);
    gesture();
    expect(frame).not.toThrow();
    gesture();
    expect(context.resume).toHaveBeenCalledTimes(2);
  });

  test('the game goes on with no AudioContext', () => {
    attach(new AudioOutput(CATALOG));
    gesture();
    expect(frame).not.toThrow();
  });

  test('a volume chosen before the first gesture holds, and can change after it', () => {
    sound.volume = 0;
    gesture();
    const master = context.nodes.find(({ next }) => next === context.destination);
    expect(master?.gain.value).toBe(0);
    sound.volume = 3;
    expect(sound.volume).toBe(1);
    expect(master?.gain.value).toBeGreaterThan(0.5);
  });
});

describe('events', () => {
  beforeEach(() => gesture());

  test('sound from their side, fainter with distance, and a little different each time', () => {
    sound.listen({ x: 0, y: 0, z: 0 }, { x: 1, y: 0, z: 0 });
    play([knock([0, 0, 5]), knock([0, 0, -20]), knock([500, 0, 0])]);
    const [right, left, distant] = context.sounding();
    expect(right.pan).toBeGreaterThan(0.5);
    expect(left.pan).toBeLessThan(-0.5);
    expect(left.gain).toBeLessThan(right.gain / 2);
    expect(left.pitch).not.toBe(right.pitch);
    expect(distant).toBeUndefined();
  });

  test('a slow pace lowers what happens in the world, and leaves tunes in key', () => {
    sound.pace = 0.2;
    play([WON, knock([0, 0, 0])]);
    const [tune, slowed] = context.sounding();
    expect(tune.pitch).toBe(1);
    expect(slowed.pitch).toBeLessThan(0.7);
  });

  test('an avalanche is capped, and neither blocks nor cuts off the fanfare', () => {
    const avalanche = (speed: number): GameEvent[] => Array.from({ length: 200 }, () => knock([0, 0, 0], speed));
    play(avalanche(3));
    play([WON]);
    play(avalanche(7));
    expect(context.sounding()).toHaveLength(MAX_CUES);
    expect(context.sounding().filter(({ seconds = 0 }) => seconds > 2)).toHaveLength(1);
  });
});

describe('loops', () => {
  beforeEach(() => {
    gesture();
    // The room tone is the first sound to be made.
    jest.advanceTimersToNextTimer();
  });

  test('start, follow and stop by key', () => {
    sound.setLoops([ROOM]);
    sound.setLoops([{ ...ROOM, gain: 0.5, pitch: 1.5, point: [-3, 0, 0] }]);
    expect(context.sources.map(({ loop }) => loop)).toEqual([true]);
    expect(context.sounding()).toMatchObject([{ gain: 0.5, pitch: 1.5, pan: -0.75 }]);
    sound.setLoops([]);
    expect(context.sounding()).toEqual([]);
  });

  test('a key can change its sound', () => {
    jest.advanceTimersToNextTimer();
    sound.setLoops([ROOM]);
    sound.setLoops([{ ...ROOM, sound: 'furnace' }]);
    expect(context.sources.map(({ playing }) => playing)).toEqual([false, true]);
  });

  test('are silent while paused, and come back', () => {
    sound.setLoops([ROOM]);
    sound.paused = true;
    sound.setLoops([ROOM]);
    expect(context.sounding()).toEqual([]);
    sound.paused = false;
    sound.setLoops([ROOM]);
    expect(context.sounding()).toHaveLength(1);
  });

  test('only the loudest of a crowd play', () => {
    sound.setLoops(Array.from({ length: 100 }, (_, key) => ({ ...ROOM, key, gain: key / 100 })));
    expect(context.sounding()).toHaveLength(MAX_LOOPS);
    expect(context.sounding().every(({ gain }) => gain > 0.8)).toBe(true);
  });

  test('a number that is not finite does not throw', () => {
    const loops: Loop[] = [
      { ...ROOM, key: 1, pitch: NaN },
      { ...ROOM, key: 2, gain: Infinity },
      { ...ROOM, key: 3, point: [NaN, 0, 0] },
    ];
    expect(() => sound.setLoops(loops)).not.toThrow();
  });
});
