import { Random } from '../../src/math/random';
import { geometriesOf } from '../soak/stock-models';
import { sharedHavok } from '../support/havok';
import { LEVEL_IDS, loadBuiltIn, newGame } from '../support/stock';
import { plainRun, travel } from '../support/time-travel';

const SEEDS = Array.from({ length: Number(process.env.TRAVELS ?? 1) }, (_, i) => i + 1);

test.each(LEVEL_IDS.flatMap((id) => SEEDS.map((seed) => [id, seed] as const)))(
  'in %s, rewinds, loads, swaps and echoes give the hashes of a plain run of what was kept (seed %i)',
  async (id, seed) => {
    // With a cube to hop out as, there is always another machine to swap to.
    const level = { ...(await loadBuiltIn(id))!, echoes: 2, hopOut: { prefab: 'cube' } };
    const [havok, geometries] = [await sharedHavok(), await geometriesOf(level)];
    const start = () => newGame(havok, level, seed, geometries);
    const journey = travel(start, new Random(seed), SEEDS.length > 1 ? 3 : 1);
    expect(journey.kept.length).toBeGreaterThan(0);
    expect(journey.seen).toEqual(plainRun(start(), journey));
  },
  300_000,
);
