
export const drawing: DrawingView = {
shapes: { 'marked-crate': markedCrate, chevron: filling(CHEVRON), drum, pallet, gear, fan, tree, oak, poplar, bush, reeds, boulder },
};
