/** A whole level as an author would write it: a floor, an anvil in the way, and a goal. */
export const HEAVY_GOING = {
  format: 1,
  name: 'Heavy going',
  prefabs: { anvil: { extends: 'crate', body: { mass: 100 } } },
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [20, 1, 20] },
    { prefab: 'anvil', name: 'heavy', position: [0, 0.5, 4] },
    { prefab: 'goal', position: [0, 1, 8], size: [2, 2, 2] },
    { prefab: 'cube', name: 'player', position: [0, 0.5, 0] },
  ],
};
