import { attempt, inputOf, READER_NAMES } from '../../tools/fuzz/inputs';
import { sharedHavok } from '../support/havok';

// The first few inputs of `npm run fuzz -- --seed 1`, which also draws them.
const SEEDS = 20;

test.each(READER_NAMES)('a damaged %s file either plays or is refused with a cause', async (reader) => {
  const havok = await sharedHavok();
  const verdicts = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const verdict = await attempt(await inputOf(reader, seed, havok), { havok }).catch((cause: unknown) => {
      throw new Error(`npm run fuzz -- ${reader} --seed ${seed}`, { cause });
    });
    verdicts.add(verdict);
  }
  // A material library is never refused: a model can be drawn without it.
  expect([...verdicts].sort()).toEqual(reader === 'mtl' ? ['loaded'] : ['loaded', 'refused']);
});
