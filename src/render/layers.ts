import type { ComponentName } from '../components';
import type { Layer, Studio } from './layer';

/** Each layer, by the component that calls for it. Its code is fetched only for a level that has one. */
const LAYERS: readonly { component: ComponentName; make(studio: Studio): Promise<Layer> }[] = [];

export async function makeLayers(studio: Studio): Promise<Layer[]> {
  const wanted = LAYERS.filter(({ component }) => studio.world.having(component).length > 0);
  return Promise.all(wanted.map((layer) => layer.make(studio)));
}
