import type { Session } from '../../src/app/session/session';
import type { Action } from '../../src/components/core/actions';
import type { Placement } from '../../src/world/prefab';
import { actionBits } from './stock';

/** A ship, three gates ahead of it, and a wall across the way at z = 100. */
export const RUNWAY: readonly Placement[] = [
  { prefab: 'ship', name: 'player', position: [0, 10, 0] },
  { prefab: 'block', position: [0, 10, 101], size: [60, 60, 2] },
  { prefab: 'gate', position: [0, 10, 20] },
  { prefab: 'checkpoint', position: [50, 10, 20] },
  { prefab: 'gate', position: [0, 10, 60] },
  { prefab: 'gate', position: [0, 10, -200] },
];

/** Flies at full thrust until `done`, which must come within ten seconds. */
export function flyUntil(session: Session, done: () => boolean, hold: readonly Action[] = []): void {
  for (let ticks = 0; !done(); ticks++) {
    if (ticks > 600) throw new Error('The flight never got there.');
    session.step({ ...session.game.idle(), forward: 1, held: actionBits(hold) });
  }
}
