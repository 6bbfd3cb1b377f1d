import type { LevelDocument } from '../../src/document/document';
import type { Level } from '../../src/document/level';
import type { Havok } from '../../src/physics/havok';
import type { Rules } from '../../src/rules/mechanic';
import type { Geometries } from '../../src/sim/geometries';
import type { Placement } from '../../src/world/prefab';
import { sharedHavok } from './havok';
import { levelOf, Trial } from './trial';

let havok: Havok;
const running: Trial[] = [];

beforeAll(async () => {
  havok = await sharedHavok();
});

afterEach(() => {
  for (const { game } of running.splice(0)) game.dispose();
});

/** Starts a level, or one made of these placements. It is freed after the test. */
export function start(
  level: Level | LevelDocument | readonly Placement[],
  seed?: number,
  geometries?: Geometries,
  rules?: Rules,
): Trial {
  const trial = new Trial(havok, 'length' in level ? levelOf(level) : level, seed, geometries, rules);
  running.push(trial);
  return trial;
}
