/** Models that come with the game, which any level may name as its `model.file`, and where each is under `assets`. */
export const STOCK_MODELS: ReadonlyMap<string, string> = new Map([['offcut:walker.glb', 'models/walker.glb']]);
