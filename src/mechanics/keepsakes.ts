import { keepsake, socket } from '../components/keepsakes';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { keepsakes as keepsakesSystem, setUpKeepsakes } from '../systems/walker/keepsakes';
import { sockets } from '../systems/walker/sockets';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/keepsakes';

const COMPONENTS = { keepsake, socket };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'fuse' | 'socket'> {}
  interface Shapes extends Names<'fuse'> {}
  interface Events {
    returned: Located;
    delivered: Located;
  }
}

/** Things for the walker to fetch, which cannot be lost, and the sockets that take them. */
export const keepsakes = defineMechanic({
  components: COMPONENTS,
  prefabs: { fuse: prefabs.fuse, socket: prefabs.socket },
  shapes: ['fuse'],
  systems: [
    { name: 'keepsakes', with: ['keepsake'], after: 'control', setup: setUpKeepsakes, run: keepsakesSystem },
    { name: 'sockets', with: ['socket'], before: 'volumes', run: sockets },
  ],
});
