import { readOptions } from '../../src/app/options';

test('a bare address opens the title screen with the clock running', () => {
  expect(readOptions('?utm_source=friend')).toEqual({ seed: 1, manual: false });
});

test('every parameter is read', () => {
  const options = { level: 'works', quality: 'medium', seed: 0, manual: true };
  expect(readOptions('?level=works&quality=medium&seed=0&manual')).toEqual(options);
});

test.each(['quality=ultra', 'quality=', 'seed=-1', 'seed=1.5', 'seed=', 'seed=4294967296'])('%s is refused', (pair) => {
  const [name, value] = pair.split('=');
  expect(() => readOptions(`?${pair}`)).toThrow(`${name} "${value}"`);
});
