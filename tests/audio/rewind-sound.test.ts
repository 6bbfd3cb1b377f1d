import { globalCue } from '../../src/audio/cues';
import { RewindSound } from '../../src/audio/rewind-sound';

test('a rewind plays what was heard backward, once, just before it is undone', () => {
  const sound = new RewindSound();
  sound.remember(100, globalCue('glass'));
  const heard = (tick: number, speed?: number) => sound.cues(tick, speed).map((cue) => [cue.sound, cue.backward]);
  expect(heard(200)).toEqual([]);
  expect(heard(199, 1)).toEqual([['rewind-start', undefined]]);
  expect([heard(130, 1), heard(119, 1), heard(110, 1)]).toEqual([[], [['glass', true]], []]);
  expect([heard(0, 0), heard(0, 0), heard(1)]).toEqual([[['rewind-stop', undefined]], [], [['rewind-end', undefined]]]);
});

test("it ducks the world's loops under its own, which rises with the speed", () => {
  const sound = new RewindSound();
  const loopsAt = (speed?: number) => (
    sound.cues(9, speed),
    sound.loops([{ key: 1, sound: 'room', gain: 1, pitch: 1 }])
  );
  const [slow, fast] = [loopsAt(1), loopsAt(16)];
  expect(slow[0].gain).toBeLessThan(0.5);
  expect(fast[1].pitch).toBeGreaterThan(1.5 * slow[1].pitch);
  expect([loopsAt(0), loopsAt()]).toMatchObject([[], [{ gain: 1 }]]);
});
