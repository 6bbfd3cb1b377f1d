import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import * as prefabs from '../prefabs/props';

declare module '../ecs/registry' {
  interface StockPrefabs extends Names<'can'> {}
  interface Shapes extends Names<
    | 'marked-crate'
    | 'drum'
    | 'pallet'
    | 'gear'
    | 'fan'
    | 'chevron'
    | 'tree'
    | 'oak'
    | 'poplar'
    | 'bush'
    | 'reeds'
    | 'boulder'
  > {}
}

/** Shapes to dress a level with. */
export const props = defineMechanic({
  prefabs: { can: prefabs.can },
  shapes: [
    'marked-crate',
    'drum',
    'pallet',
    'gear',
    'fan',
    'chevron',
    'tree',
    'oak',
    'poplar',
    'bush',
    'reeds',
    'boulder',
  ],
});
