import type { Cue } from '../../../src/audio/cues';
import type { Loop } from '../../../src/audio/loop-player';
import type { Placement } from '../../../src/world/prefab';
import { cuesFor, heard, loopsNamed } from '../../audio/heard';
import { flyUntil, RUNWAY } from '../../support/ship-runway';
import { idle, startSession } from '../../support/session';

function contact(speed: number, damage: number): Cue[] {
  const where = { target: 'wall', point: [0, 0, 0], normal: [0, 1, 0] } as const;
  return cuesFor({ type: 'contact', ...where, part: 'nose', surface: 'steel', speed, damage });
}

test('leaning on a wall is no cue, a knock rings it, and a crash is louder and crunches', () => {
  const [knock, crash] = [contact(5, 0), contact(30, 20)];
  expect(contact(1, 0)).toEqual([]);
  expect([knock, crash].map((cues) => cues.map(({ sound }) => sound))).toEqual([['steel'], ['steel', 'crash']]);
  expect(crash[0].gain).toBeGreaterThan(2 * knock[0].gain);
});

test('the engine rises with speed, and a scrape grinds only while it lasts', () => {
  const session = startSession(RUNWAY);
  const { world } = session.game;
  const loop = (name: string): Loop | undefined => loopsNamed(world, name).at(0);
  const resting = loop('engine')!.pitch;
  expect([loop('afterburner'), loop('grind')]).toEqual([undefined, undefined]);
  flyUntil(session, () => world.tick > 90, ['fire']);
  expect(loop('engine')!.pitch).toBeGreaterThan(1.5 * resting);
  expect(loop('afterburner')).toBeDefined();
  session.step({ ...session.game.idle(), yaw: 25 });
  flyUntil(session, () => world.events.some(({ type }) => type === 'contact'));
  expect(loop('grind')).toBeDefined();
  for (let i = 0; i < 40; i++) session.step({ ...session.game.idle(), forward: -1 });
  idle(session, 10);
  expect(loop('grind')).toBeUndefined();
});

test('a gate rushes by', () => {
  const ship: Placement = { prefab: 'ship', position: [0, 0, 0], velocity: [0, 0, 40] };
  expect(heard([ship, { prefab: 'gate', position: [0, 0, 15] }], 40)).toEqual(expect.arrayContaining(['gate']));
});
