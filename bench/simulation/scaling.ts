import type { Level } from '../../src/document/level';
import { checkMeshContacts } from '../../src/formats/contacts';
import { InputError } from '../../src/formats/errors';
import type { Havok } from '../../src/physics/havok';
import { Geometries } from '../../src/sim/geometries';
import { CROWDS, PILES } from '../../tests/support/heavy-levels';
import { checkLevel, newGame, STOCK_RULES } from '../../tests/support/stock';
import { median, processorTime, type Findings } from './measure';

const [FEW, FACTOR, ROUNDS] = [400, 10, 3];
const TICKS = 20;
const PILE = 2000;

/** Checks a level, loads it and runs its first ticks, and says what became of it. */
function open(havok: Havok, level: Level, ticks: number): string {
  const geometries = new Geometries(STOCK_RULES);
  try {
    checkMeshContacts({ level: checkLevel(level, 'level') }, 'level', STOCK_RULES, geometries);
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw error;
  }
  const game = newGame(havok, level, undefined, geometries);
  const { world } = game;
  while (world.tick < ticks && world.outcome === 'playing') game.step(game.idle());
  game.dispose();
  return `${world.outcome} at tick ${world.tick}`;
}

/** Levels with ten times as many of one thing against the usual number, and then levels that pile things up. */
export function scaling(havok: Havok): Findings {
  const results = Object.entries(CROWDS).map(([work, make]) => {
    const [small, large] = [make(FEW), make(FEW * FACTOR)];
    const cost = (level: Level): number =>
      median(Array.from({ length: ROUNDS }, () => processorTime(() => open(havok, level, TICKS))));
    const ours = cost(large);
    return { work, against: `${FEW}, not ${FEW * FACTOR}`, ours, theirs: cost(small), target: { within: 15 } };
  });
  const piles = Object.entries(PILES).map(([name, make]) => {
    const level = make(PILE);
    let end = '';
    const took = processorTime(() => (end = open(havok, level, TICKS)));
    return `${name} (${PILE}): ${end}, after ${(took / 1000).toFixed(2)} s`;
  });
  return { results, notes: [`These are processor times to check a level, load it and run ${TICKS} ticks.`, ...piles] };
}
