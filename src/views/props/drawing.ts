import { CHEVRON } from '../../render/models/forms';
import { filling } from '../../render/models/shapes';
import type { DrawingView } from '../../render/view';
import { drum, fan, gear, markedCrate, pallet, tree } from './models';
import { boulder, bush, oak, poplar, reeds } from './plants';

export const drawing: DrawingView = {
  shapes: {
    'marked-crate': markedCrate,
    chevron: filling(CHEVRON),
    drum,
    pallet,
    gear,
    fan,
    tree,
    oak,
    poplar,
    bush,
    reeds,
    boulder,
  },
};
