import { guardSpace } from '../../src/ui/space-guard';
import { send } from '../input/fake-page';

/** Whether each event reaches a button in a menu that is ready from 1,000 ms on. */
function reaches(...events: [type: string, fields: object][]): boolean[] {
  const menu = new EventTarget();
  guardSpace(menu, 1000, new AbortController().signal);
  return events.map(
    ([type, fields]) => !send(menu, type, { code: 'Space', timeStamp: 2000, ...fields }).defaultPrevented,
  );
}

test('a Space held since play presses nothing, and the next one does', () => {
  expect(reaches(['keydown', { repeat: true }], ['keyup', {}], ['keydown', {}], ['keyup', {}])).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test('a Space that goes down before the menu is ready presses nothing', () => {
  expect(reaches(['keydown', { timeStamp: 900 }], ['keyup', {}])).toEqual([false, false]);
});

test('Enter works at once', () => {
  expect(reaches(['keydown', { code: 'Enter', timeStamp: 0 }])).toEqual([true]);
});

test('where Enter fires, it too waits until the menu is ready', () => {
  const menu = new EventTarget();
  guardSpace(menu, 1000, new AbortController().signal, true);
  const blocked = (timeStamp: number): boolean => send(menu, 'keydown', { code: 'Enter', timeStamp }).defaultPrevented;
  expect([blocked(900), blocked(1100)]).toEqual([true, false]);
});
