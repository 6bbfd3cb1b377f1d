import type { Plot } from '../kit/country';

// One hedged field along +Z, from the Works to the Watch House: the paddock, the farmyard, then the crops.

export const FIELD: Plot = { x: [-30, 30], z: [0, 78] };
export const PADDOCK: Plot = { x: [-10, 10], z: [2, 22] };
export const FARMYARD: Plot = { x: [-20, 20], z: [26, 52] };
