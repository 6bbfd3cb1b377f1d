import { checkGame } from '../formats/game';
import { checkMechanics } from '../formats/mechanics';
import type { ResolvedGame } from '../rules/game-definition';
import type { Mechanic, Rules } from '../rules/mechanic';
import { mergeMechanics } from '../rules/merge';
import * as stock from '.';

/** What every game has. The order decides which of two systems runs first when both name the same place in the tick. */
const STOCK_MECHANICS: readonly Mechanic[] = [
  stock.core,
  stock.props,
  stock.soundtracks,
  stock.metal,
  stock.platforms,
  stock.joints,
  stock.plates,
  stock.wind,
  stock.launchers,
  stock.extras,
  stock.logic,
  stock.cables,
  stock.dispensers,
  stock.characters,
  stock.dialogue,
  stock.strays,
  stock.targets,
  stock.cameras,
  stock.docks,
  stock.swapping,
  stock.cube,
  stock.walker,
  stock.sparring,
  stock.keepsakes,
  stock.drone,
  stock.gunner,
  stock.ship,
  stock.gates,
  stock.optics,
  stock.city,
  stock.terrain,
];

export const STOCK_RULES = mergeMechanics(STOCK_MECHANICS);

/** The stock rules with these mechanics added. Throws an InputError that says what is wrong with one. */
export function rulesWith(mechanics?: readonly Mechanic[]): Rules {
  return mechanics === undefined ? STOCK_RULES : checkMechanics(STOCK_MECHANICS, mechanics);
}

/** Checks what `defineGame` was given, and adds the stock rules. `source` is what its errors call it. */
export function resolveGame(game: unknown, source = 'game'): ResolvedGame {
  return checkGame(game, source, rulesWith);
}
