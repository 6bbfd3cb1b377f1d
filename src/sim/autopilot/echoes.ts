import type { Behaviour, Senses, TrackedState } from '../../rules/routes';

/** Presses an action that restarts the level, and waits for it to. Sloppy play may delay the press, or hold it longer. */
export function* restartBy({ world }: Senses, action: 'echo' | 'dismiss'): Behaviour {
  const { startedAt } = world.echoes.attempts;
  yield {};
  while (world.echoes.attempts.startedAt === startedAt) yield { hold: [action] };
}

/** A route is resumed in the attempt that has as many echoes as the game has. */
export const ECHO_COUNT: TrackedState = {
  now: ({ world }) => (world.echoes.count > 0 ? String(world.echoes.count) : undefined),
  after({ world }, step, _end, before = '0') {
    const change = Number(step.do === 'echo') - Number(step.do === 'dismiss');
    const count = Math.min(Number(before) + change, world.echoes.most);
    return count > 0 ? String(count) : undefined;
  },
};
