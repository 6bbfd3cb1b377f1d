import { makeApi } from '../../src/app/api';

// Users' programs depend on each of these, so one can be added but never taken away.
test('window.offcut has just the members that it promises, before the game has loaded', () => {
  const { ready, ...methods } = makeApi(new Promise(() => undefined));
  const method = expect.any(Function);
  expect(ready).toBeInstanceOf(Promise);
  expect(methods).toEqual({ run: method, runRoute: method, render: method, report: method });
  expect(() => methods.report()).toThrow('await offcut.ready first');
});
