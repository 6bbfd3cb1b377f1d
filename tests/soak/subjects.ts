import arena from '../../examples/arena/src/game';
import marbleRun from '../../examples/marble-run/src/game';
import { loadModels } from '../../src/cli/models';
import type { Level } from '../../src/document/level';
import { resolveGame } from '../../src/mechanics/stock';
import { FREE_PLAY, type GameDefinition } from '../../src/rules/game-definition';
import type { Rules } from '../../src/rules/mechanic';
import type { Geometries } from '../../src/sim/geometries';
import { GAME } from '../support/stock';
import { geometriesOf } from './stock-models';

/** A level that can be soaked. */
export interface Subject {
  id: string;
  /** Its set, or its example's folder. */
  group: string;
  open(this: void): Promise<{ level: Level; rules: Rules; geometries: Geometries }>;
}

const BUILT_IN = GAME.levels.map((listed): Subject => ({
  id: listed.id,
  group: listed.set,
  async open() {
    const { default: level } = await listed.load();
    return { level, rules: GAME.rules, geometries: await geometriesOf(level) };
  },
}));

function example(group: string, game: GameDefinition): Subject[] {
  const { levels, rules } = resolveGame(game);
  const terminal = { out: console.warn, error: console.warn };
  return levels.map((listed) => ({
    id: listed.id,
    group,
    async open() {
      const { default: level } = await listed.load();
      const { geometries } = await loadModels({ level }, rules, listed.id, terminal, [`examples/${group}/src`]);
      return { level, rules, geometries };
    },
  }));
}

const SUBJECTS = [...BUILT_IN, ...example('arena', arena), ...example('marble-run', marbleRun)];

/** By their ids or their groups. With no names, it is all but free play. */
export function subjectsNamed(names: readonly string[]): Subject[] {
  if (names.length === 0) return SUBJECTS.filter(({ group }) => group !== FREE_PLAY);
  return names.flatMap((name) => {
    const found = SUBJECTS.filter(({ id, group }) => name === id || name === group);
    if (found.length > 0) return found;
    const groups = new Set(SUBJECTS.map(({ group }) => group));
    throw new Error(`There is no level "${name}"; give a level's id, or one of ${[...groups].join(', ')}.`);
  });
}
