import type { Substance } from '../components/core/substance';
import { hands, kick, thrown, walker as walkerComponent } from '../components/walker';
import type { Names } from '../ecs/registry';
import { walkerRoute, type WalkerSteps } from '../routes/walker';
import { defineMechanic } from '../rules/mechanic';
import { faceView, facing } from '../systems/walker/facing';
import { holding, missiles, releasing, throwing } from '../systems/walker/handling';
import { kicking } from '../systems/walker/kicking';
import { using } from '../systems/walker/use';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/walker';

const COMPONENTS = { walker: walkerComponent, hands, thrown, kick };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'walker'> {}
  interface Shapes extends Names<'walker' | 'empty-walker'> {}
  interface Steps extends WalkerSteps {}
  interface Events {
    'picked-up': Located;
    'put-down': Located;
    thrown: Located;
    /** A kick begins, and may then meet a surface. */
    kick: Located;
    kicked: Located & { surface: Substance };
  }
}

/** A character that is seen from behind, and can carry, throw and kick. */
export const walker = defineMechanic({
  components: COMPONENTS,
  prefabs: { walker: prefabs.walker },
  shapes: ['walker', 'empty-walker'],
  systems: [
    { name: 'using', with: ['hands'], before: 'addressing', run: using },
    { name: 'facing', with: ['walker'], after: 'control', setup: faceView, run: facing },
    { name: 'throwing', with: ['hands'], after: 'control', run: throwing },
    { name: 'kicking', with: ['kick'], after: 'control', run: kicking },
    { name: 'missiles', with: ['thrown'], after: 'rigid bodies', run: missiles },
    { name: 'holding', with: ['hands'], after: 'collision', run: holding },
    { name: 'releasing', with: ['hands'], run: releasing },
  ],
  route: walkerRoute,
  machines: {
    walker: {
      // Any character is played as this one is, unless a later machine claims it.
      with: 'character',
      heading: (world, id) =>
        world.has(id, 'walker') ? world.columns.walker.facing[id] : world.columns.player.yaw[id],
      carryOver(from, was, to, id) {
        if (from.has(was, 'walker') && to.has(id, 'walker'))
          to.columns.walker.facing[id] = from.columns.walker.facing[was];
      },
    },
  },
});
