import { holds } from '../../ecs/condition';
import type { Game } from '../../sim/game';

/** The level's hints that apply now, in the order in which they are given. */
export function hintsOf({ level, world }: Pick<Game, 'level' | 'world'>): string[] {
  return (level.hints ?? []).flatMap((hint) =>
    typeof hint === 'string' ? hint : holds(hint.when ?? [], world.flags) ? hint.text : [],
  );
}
