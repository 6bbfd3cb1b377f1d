import type { Triple } from '../../math/vector';
import type { GroundRectangle } from '../kit/country';

// One hedged field along +Z, from the Works to the Watch House: the paddock, the farmyard, then the crops.
// A walled garden lies beyond it.

export const FIELD: GroundRectangle = { x: [-30, 30], z: [0, 78] };
export const PADDOCK: GroundRectangle = { x: [-10, 10], z: [2, 22] };
export const FARMYARD: GroundRectangle = { x: [-20, 18], z: [26, 52] };
export const MAZE: GroundRectangle = { x: [-29, -5], z: [58, 77] };

/** Past the far hedge. The glasshouse backs on to its far wall, with its door in the middle of the near side. */
export const GARDEN: GroundRectangle = { x: [-12, 12], z: [83, 105] };
export const GLASSHOUSE: GroundRectangle = { x: [-6, 6], z: [99, 105] };
/** The middle of the plate that opens that door, in a near corner of the garden. */
export const SCALES: Triple = [9.6, 0, 85.4];
/** The field and the garden together. */
export const FARM: GroundRectangle = { x: FIELD.x, z: [FIELD.z[0], 106] };

export const START: Triple = [0, 1.7, -6.8];

/** Side by side, each `along` Z. */
export const TUNNELS = { xs: [-15, -20.6, -26.2], along: [6, 19] } as const;

/** Side by side along Z, with their shutters on the plane x = `front`. */
export const STALLS = { zs: [33, 39, 45], front: 22, back: 29.6, width: 6, height: 3 } as const;

export const BARN: Triple = [0, 0, 42];
export const LOFT_FLOOR = 4.4;
export const BELL: Triple = [0, 10.5, 37];

/** The middles of the decks on the silos, and then the one under the balloon. */
export const SILO_TOPS: readonly Triple[] = [
  [-26, 13, 45],
  [-26, 10, 37.5],
  [-26, 7, 30],
];
export const BASKET: Triple = [19.5, 19, 10];

/**
 * Across the field, with its channel at height `y`. With keys in the order x, y, z, this object would share V8's hidden
 * class with vectors, and its array would deoptimise them all.
 */
export const AQUEDUCT = { y: 5.3, z: 55, x: [-30, 30] } as const;
