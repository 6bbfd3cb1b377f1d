import type { ComponentName } from '../ecs/registry';
import { GhostLayer } from './ghost/layer';
import type { Layer, Studio } from './layer';

/** Each layer, by the component that calls for it. Its code is fetched only for a level that has one. */
const LAYERS: readonly { component: ComponentName; make(studio: Studio): Promise<Layer> }[] = [
  { component: 'city', make: async (studio) => new (await import('./city/layer')).CityLayer(studio) },
  { component: 'model', make: async (studio) => (await import('./imported/models')).makeImportedModels(studio) },
  { component: 'gate', make: async (studio) => new (await import('./course/gates')).Gates(studio) },
  { component: 'ship', make: async (studio) => new (await import('./ship/wake')).Wake(studio) },
  { component: 'mirror', make: async (studio) => new (await import('./mirrors/mirrors')).Mirrors(studio) },
  { component: 'dialogue', make: async (studio) => (await import('./portrait/portrait')).Portrait.make(studio) },
  { component: 'walker', make: async (studio) => (await import('./walker')).makeWalkerLayer(studio) },
  { component: 'dialogue', make: async (studio) => (await import('./characters/talkers')).makeTalkers(studio) },
  { component: 'sparring', make: async (studio) => (await import('./characters/sparrers')).makeSparrers(studio) },
  { component: 'player', make: (studio) => Promise.resolve(new GhostLayer(studio)) },
];

/** The layers that a dock may call for later. */
const MACHINES: readonly ComponentName[] = ['ship', 'walker'];

export async function makeLayers(studio: Studio): Promise<Layer[]> {
  const { world } = studio;
  // A model may be dispensed later, or be back after a restart.
  const isThere = (component: ComponentName): boolean =>
    (component === 'model' ? world.models : world.having(component)).length > 0;
  const wanted = LAYERS.filter(
    ({ component }) => isThere(component) || (MACHINES.includes(component) && isThere('dock')),
  );
  return Promise.all(wanted.map((layer) => layer.make(studio)));
}
