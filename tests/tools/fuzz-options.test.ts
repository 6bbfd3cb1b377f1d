import { parseOptions } from '../../tools/fuzz/options';

test('the fuzzer takes readers, a seed, a time and a folder', () => {
  expect(parseOptions(['obj', 'level', '--seed', '7', '--seconds', '30', '--out', 'kept'])).toEqual({
    readers: ['level', 'obj'],
    seed: 7,
    seconds: 30,
    folder: 'kept',
  });
});

test.each([
  ['levl', 'There is no reader "levl".'],
  ['--sed=3', "Unknown option '--sed'"],
  ['--seed=x', '--seed must be a whole number from 0 to 1000000000000, not "x".'],
  ['--seed=1e30', '--seed must be a whole number'],
  ['--seconds=0', '--seconds must be a number above 0, not "0".'],
])('the fuzzer says what is wrong with %s', (argument, message) => {
  expect(() => parseOptions([argument])).toThrow(message);
});
