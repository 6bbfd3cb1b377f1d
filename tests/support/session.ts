import { Session } from '../../src/app/session/session';
import type { Level } from '../../src/document/level';
import type { Havok } from '../../src/physics/havok';
import type { Geometries } from '../../src/sim/geometries';
import { STOCK_VIEWS } from '../../src/views';
import type { Placement } from '../../src/world/prefab';
import { sharedHavok } from './havok';
import { STOCK_RULES } from './stock';
import { levelOf } from './trial';

let havok: Havok;
const running: Session[] = [];

beforeAll(async () => {
  havok = await sharedHavok();
});

afterEach(() => {
  for (const { game } of running.splice(0)) game.dispose();
});

/** Starts a level as the page does, with its poses and camera. It is freed after the test. */
export function startSession(level: Level | readonly Placement[], geometries?: Geometries, levelId?: string): Session {
  const session = new Session({
    havok,
    level: 'entities' in level ? level : levelOf(level),
    geometries,
    levelId,
    rules: STOCK_RULES,
    views: STOCK_VIEWS,
  });
  running.push(session);
  return session;
}

export function idle(session: Session, ticks: number): void {
  for (let i = 0; i < ticks; i++) session.step(session.game.idle());
}
