import { applyPatch } from '../../src/ui/patch';
import { INITIAL_STATE } from '../../src/ui/state';

test('a patch that changes nothing gives the same state, even from fresh objects', () => {
  const patch = { settings: { ...INITIAL_STATE.settings }, notices: [], debug: null, prompt: undefined };
  expect(applyPatch(INITIAL_STATE, patch)).toBe(INITIAL_STATE);
});

test('a patch changes only what it names', () => {
  expect(applyPatch(INITIAL_STATE, { screen: 'title' })).toEqual({ ...INITIAL_STATE, screen: 'title' });
  expect(INITIAL_STATE.screen).toBe('loading');
});

test('a change inside an object that the caller reuses is noticed', () => {
  const notices = ['one'];
  const before = applyPatch(INITIAL_STATE, { notices });
  notices.push('two');
  expect([before.notices, applyPatch(before, { notices }).notices]).toEqual([['one'], ['one', 'two']]);
});

test('a meter ignores a change too small to see, and is full only when it is', () => {
  const half = applyPatch(INITIAL_STATE, { progress: 0.5 });
  expect(applyPatch(half, { progress: 0.505 })).toBe(half);
  expect([0.999, 3, -1, NaN].map((progress) => applyPatch(half, { progress }).progress)).toEqual([0.99, 1, 0, 0]);
});

test('the same confirmation with a new id is a change', () => {
  const saved = applyPatch(INITIAL_STATE, { flash: { text: 'Saved', id: 1 } });
  expect(applyPatch(saved, { flash: { text: 'Saved', id: 1 } })).toBe(saved);
  expect(applyPatch(saved, { flash: { text: 'Saved', id: 2 } })).not.toBe(saved);
});
