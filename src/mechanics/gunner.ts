import type { Driver } from '../components/core/player';
import type { Substance } from '../components/core/substance';
import { decal, focus, gun, refill, streak } from '../components/gunner';
import type { Names } from '../ecs/registry';
import type { Triple } from '../math/vector';
import { gunnerRoute, type GunnerSteps } from '../routes/gunner';
import { defineMechanic } from '../rules/mechanic';
import { focus as focusSystem } from '../systems/gunner/focus';
import { holes } from '../systems/gunner/holes';
import { refills, shooting } from '../systems/gunner/shooting';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/gunner';

const COMPONENTS = { gun, focus, refill, decal, streak };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'gunner' | 'rivets' | 'bullet-hole' | 'tracer'> {}
  interface Shapes extends Names<'gunner' | 'empty-gunner' | 'tub'> {}
  interface Steps extends GunnerSteps {}
  interface Events {
    shot: Located & Driver;
    empty: Located & Driver;
    refilled: Located & Driver;
    /** A rivet met a `surface`. The normal points out of it. */
    hit: Located & { normal: Triple; surface: Substance };
    slow: { on: boolean };
  }
  interface ReportedFields {
    /** Rivets left, for a gun. */
    ammo?: number;
  }
}

/** A character with a rivet gun and bullet time. */
export const gunner = defineMechanic({
  components: COMPONENTS,
  prefabs: {
    gunner: prefabs.gunner,
    rivets: prefabs.rivets,
    'bullet-hole': prefabs.bulletHole,
    tracer: prefabs.tracer,
  },
  shapes: ['gunner', 'empty-gunner', 'tub'],
  systems: [
    // A shot only lists its hit, for the targets' systems to answer.
    { name: 'shooting', with: ['gun'], before: 'knocks', run: shooting },
    { name: 'holes', with: ['collider'], without: ['breakable'], before: 'knocks', run: holes },
    { name: 'refills', with: ['refill'], after: 'volumes', run: refills },
    { name: 'focus', with: ['focus'], always: true, after: 'goals', run: focusSystem },
  ],
  route: gunnerRoute,
  machines: { gunner: { with: 'gun' } },
});
