import { SoundCatalog } from '../../src/audio/catalog';
import { sound } from '../../src/game/sound';
import { finish } from '../../src/math/task';
import { STOCK_VIEWS } from '../../src/views';

/** Every sound of Offcut. */
export const CATALOG = new SoundCatalog([...STOCK_VIEWS, sound]);

export function samplesOf(name: string): Float32Array {
  const definition = CATALOG.sounds.get(name);
  if (!definition?.recipe) throw new Error(`There is no sound "${name}".`);
  return finish(definition.recipe());
}
