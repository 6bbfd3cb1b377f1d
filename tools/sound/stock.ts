import { SoundCatalog } from '../../src/audio/catalog';
import { complete } from '../../src/audio/synth/clip';
import { sound } from '../../src/game/sound';
import { ALL_SOUND } from '../../src/views/all-sound';

/** Every sound of Offcut. */
export const CATALOG = new SoundCatalog([...ALL_SOUND, sound]);

export function samplesOf(name: string): Float32Array {
  const definition = CATALOG.sounds.get(name);
  if (!definition) throw new Error(`There is no sound "${name}".`);
  return complete(definition.recipe());
}
