import { readFileSync } from 'node:fs';
import { STOCK_MODELS } from '../../src/cli/locate';
import { readModels } from '../../src/formats/models/level-models';
import type { Level } from '../../src/document/level';
import { Geometries } from '../../src/sim/geometries';
import { inMemory } from '../support/models';
import { STOCK_RULES } from '../support/stock';

/** The shapes of a built-in level. Its models are read from `assets`, so that no build is needed. */
export async function geometriesOf(level: Level): Promise<Geometries> {
  const files = Object.fromEntries([...STOCK_MODELS].map(([name, path]) => [name, readFileSync(`assets/${path}`)]));
  return new Geometries(STOCK_RULES, await readModels({ level }, STOCK_RULES, level.name, inMemory(files)));
}
