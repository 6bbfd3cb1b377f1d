import { type Caption, Captioner, MAX_CAPTIONS } from '../../src/audio/captions';
import { type Triple, ZERO } from '../../src/math/vector';
import { CATALOG } from '../../tools/sound/stock';

let captioner: Captioner;
beforeEach(() => (captioner = new Captioner(CATALOG.captions)));

function hear(sound: string, point?: Triple): void {
  captioner.hear([{ sound, gain: 1, pitch: 1, point }], ZERO);
}

function read(seconds = 0.1, yaw = 0): Caption[] {
  return captioner.read(seconds, { position: ZERO, yaw, pitch: 0 }, { fov: 60, aspect: 1.6, near: 0.1, far: 100 });
}

test('an arrow points to a sound that is out of view, until the player turns to it', () => {
  hear('door', [8, 0, 0]);
  expect(read()).toEqual([{ text: 'Door moves', angle: 270 }]);
  expect(read(0.1, 180)[0].angle).toBe(90);
  expect(read(0.1, 90)[0].angle).toBeNull();
  expect(read(3)).toEqual([]);
});

test('footsteps and distant machines are left out', () => {
  hear('footstep', [0, 0, 1]);
  hear('furnace', [0, 0, 40]);
  expect(read()).toEqual([]);
});

test('a sound that goes on is told once, and a warning for as long as it lasts', () => {
  const seen = Array.from({ length: 100 }, () => {
    hear('belt', [0, 0, 2]);
    hear('alarm');
    return read().map(({ text }) => text);
  });
  expect(seen[0]).toEqual(['Belt rattles', 'Alarm rising']);
  expect(new Set(seen.slice(35).flat())).toEqual(new Set(['Alarm rising']));
  read(5);
  hear('belt', [0, 0, 2]);
  expect(read()).toHaveLength(1);
});

test('many sounds neither fill the screen nor push out a warning', () => {
  for (const sound of ['spotted', 'door', 'glass', 'leak', 'latched', 'splash'] as const) hear(sound, [0, 0, 5]);
  expect(read()).toHaveLength(MAX_CAPTIONS);
  expect(read()[0].text).toBe('Camera spots you');
});
