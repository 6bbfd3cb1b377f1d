import { RATE } from '../../src/audio/synth/clip';
import { isLoop } from '../../tools/sound/measure';
import { CATALOG, samplesOf } from '../../tools/sound/stock';

const names = [...CATALOG.sounds.keys()];
const made = Object.fromEntries(names.map((name) => [name, samplesOf(name)]));

const peak = (samples: Float32Array): number =>
  samples.reduce((most, x) => (most > x && most > -x ? most : x < 0 ? -x : x), 0);
const rms = (samples: Float32Array): number => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
const slope = (samples: Float32Array): Float32Array => samples.subarray(1).map((x, i) => x - samples[i]);

test.each(names)('%s is audible, unclipped, centred and not shrill', (name) => {
  const samples = made[name];
  expect(rms(samples)).toBeGreaterThan(0.01);
  expect(peak(samples)).toBeLessThan(0.9);
  expect(Math.abs(samples.reduce((sum, x) => sum + x, 0) / samples.length)).toBeLessThan(0.001);
  const typicalHz = ((rms(slope(samples)) / rms(samples)) * RATE) / (2 * Math.PI);
  expect(typicalHz).toBeLessThan(2500);
});

test.each(names.filter((name) => !isLoop(made[name])))('%s starts and ends in silence', (name) => {
  expect(made[name][0]).toBeCloseTo(0, 3);
  expect(peak(made[name].subarray(-16))).toBeLessThan(0.001);
});

test.each(names.filter((name) => isLoop(made[name])))('%s repeats with no click or gap', (name) => {
  const samples = made[name];
  const half = RATE / 20;
  const join = Float32Array.from([...samples.subarray(-half), ...samples.subarray(0, half)]);
  // The second difference magnifies a jump or a kink, and hides the low notes that would mask it.
  const bends = slope(slope(join));
  expect(peak(bends.subarray(half - 2, half))).toBeLessThan(4 * rms(bends));
  expect(rms(join.subarray(half - 320, half + 320))).toBeGreaterThan(0.4 * rms(join.subarray(0, half)));
});

test('steel rings longer than wood, and wood than card', () => {
  const ring = (samples: Float32Array): number => {
    const floor = peak(samples) / 100;
    return samples.findLastIndex((x) => Math.abs(x) > floor);
  };
  expect(ring(made.steel)).toBeGreaterThan(2 * ring(made.wood));
  expect(ring(made.wood)).toBeGreaterThan(1.5 * ring(made.card));
});

test.each(['card', 'firework', 'scrape-wood'] as const)('%s is the same every time', (name) => {
  expect(samplesOf(name).every((x, i) => x === made[name][i])).toBe(true);
});

test('every caption and ambience names a sound', () => {
  const ambient = [...CATALOG.ambiences.values()].flatMap(({ loop = [], occasional = [] }) => occasional.concat(loop));
  expect([...CATALOG.captions.keys(), ...ambient].filter((name) => !CATALOG.sounds.has(name))).toEqual([]);
});
