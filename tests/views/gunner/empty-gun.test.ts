import { HudFeed } from '../../../src/app/hud/feed';
import { hud } from '../../../src/views/gunner/hud';
import type { Placement } from '../../../src/world/prefab';
import { hudOf } from '../../support/hud';
import { start } from '../../support/start';
import { FLOOR, FORWARD } from '../../support/trial';

const ADVICE = 'Out of rivets. Walk into a tub for more.';
const TUB: Placement = { prefab: 'rivets', position: [0, 0.55, -4] };

/** A gunner that has just fired the first of its rivets, beside a level's prompt. */
function afterShot(ammo: number, text: string, ...others: Placement[]) {
  const trial = start([
    FLOOR,
    { prefab: 'gunner', name: 'player', position: [0, 0.9, 0], gun: { ammo } },
    { prefab: 'prompt', position: [0, 1, 0], size: [20, 2, 20], prompt: { text } },
    ...others,
  ]);
  const feed = new HudFeed([hud]);
  trial.play({ ticks: 2, hold: ['fire'] }, () => feed.tick(trial.game));
  return { trial, read: () => hudOf(trial.game, feed) };
}

test('the last rivet brings advice and an arrow, which then give way to the level', () => {
  const { trial, read } = afterShot(1, '{jump} to jump.', TUB);
  expect(read()).toMatchObject({ prompt: ADVICE, pointer: { label: 'Rivets' } });
  trial.idle(301);
  expect(read()).toMatchObject({ prompt: '{jump} to jump.', pointer: null });
});

test('nobody is told to fire an empty gun, until it is filled', () => {
  const { trial, read } = afterShot(1, '{fire} to fire.', TUB);
  trial.idle(301);
  expect(read().prompt).toBe(ADVICE);
  trial.play({ ticks: 60, yaw: 180, move: FORWARD });
  expect(read().prompt).toBe('{fire} to fire.');
});

test('there is no advice with rivets left, or with no tub that works', () => {
  expect(afterShot(2, 'Go', TUB).read().prompt).toBe('Go');
  expect(afterShot(1, 'Go', { ...TUB, volume: { when: 'later' } }).read().prompt).toBe('Go');
});

test('the arrow prefers a tub in sight to a nearer one behind a wall', () => {
  const far: Placement = { ...TUB, position: [9, 0.55, 0] };
  const wall: Placement = { prefab: 'block', position: [0, 2, -2], size: [4, 4, 0.5] };
  const { pointer } = afterShot(1, '', TUB, far, wall).read();
  expect(pointer).toEqual(afterShot(1, '', far).read().pointer);
  expect(pointer).not.toEqual(afterShot(1, '', TUB, far).read().pointer);
});
