import { formatTime, splitPrompt, wordForToggle } from '../../src/ui/text';

const keys = { move: [['Z', 'Q', 'S', 'D'], ['Arrows']], jump: [['Space']] };

test('placeholders become the first row of key caps', () => {
  expect(splitPrompt('{move} to move, {jump} to hop', keys)).toEqual([
    ['Z', 'Q', 'S', 'D'],
    ' to move, ',
    ['Space'],
    ' to hop',
  ]);
});

test('anything else stays as written', () => {
  const text = '<b>{fly}</b> {constructor} {jump';
  expect(splitPrompt(text, keys).join('')).toBe(text);
});

test.each([
  [0, '0:00.0'],
  [59.97, '1:00.0'],
  [187.4, '3:07.4'],
])('%d seconds reads %s', (seconds, text) => {
  expect(formatTime(seconds)).toBe(text);
});

test.each([
  ['Hold {magnet} and drive.', 'Switch on {magnet} and drive.'],
  ['{jump} and hold {magnet}.', '{jump} and switch on {magnet}.'],
  ['Keep holding {magnet}, and hold {forward}.', 'Keep {magnet} on, and hold {forward}.'],
  ['Let go of {magnet}.', 'Switch off {magnet}.'],
])('for a toggle, "%s" reads "%s"', (text, worded) => {
  expect([wordForToggle(text, 'magnet'), wordForToggle(text, '')]).toEqual([worded, text]);
});
