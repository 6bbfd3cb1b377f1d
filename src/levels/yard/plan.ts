import type { GroundPoint } from '../../components/terrain';
import type { Triple } from '../../math/vector';
import { Land, type TerrainValues } from '../../generators/terrain';
import { made } from '../kit/boxes';
import type { GroundRectangle } from '../kit/country';

// Seen from the factory door, +Z is ahead and +X is on the left.

export const YARD: GroundRectangle = { x: [-33, 33], z: [-32, 33] };
export const GROUND_SIZE: Triple = [82, 1, 82];

export const BRICK = made('brick', '#d08c66', 0);

export const TERRACE: Triple = [0, 2.6, -28];
export const LODGE: Triple = [0, 0.5, -13];
export const PAD: Triple = [-7, LODGE[1], -12.8];
export const WORKSHOP: Triple = [-21, 0.5, -2];
export const GLASSHOUSE: Triple = [22, 0.6, 1];
export const BINS: Triple = [1, 0.2, 20];
export const POND: Triple = [0, -0.3, 3];
export const LAWN: Triple = [-15, 0.6, -19];
export const PLOT: Triple = [20.5, 0.8, -9.5];
export const BLUFF: Triple = [-17, 4, 21];
export const KNOLL: Triple = [21, 4.2, 24];

function spot([x, , z]: Triple, dx = 0, dz = 0): GroundPoint {
  return [x + dx, z + dz];
}

/** Pairs up a run of x and z. */
export function spots(...numbers: number[]): GroundPoint[] {
  return numbers.flatMap((x, i): GroundPoint[] => (i % 2 ? [] : [[x, numbers[i + 1]]]));
}

export const GROUND: TerrainValues = {
  seed: 12,
  roll: 1.5,
  hills: [
    { at: [22, -21], radius: 11, height: 3 },
    { at: spot(KNOLL), radius: 15, height: KNOLL[1], flat: 2.5 },
    // The way up the bluff is from behind: its other sides are too steep.
    { at: spot(BLUFF, -9, 1), radius: 13, height: 3.8, flat: 2 },
    { at: spot(BLUFF), radius: 7.4, height: BLUFF[1], flat: 4.6 },
    { at: spot(POND), radius: 10.8, height: -0.85, flat: 6.4 },
    { at: spot(POND, 4, 2), radius: 6.5, height: -0.85, flat: 3.5 },
  ],
  pads: [
    { at: spot(TERRACE, 0, -1.5), size: [11, 8], height: TERRACE[1], verge: 9, cover: 'gravel' },
    { at: spot(LAWN), size: [8, 7], height: LAWN[1], cover: 'lawn' },
    { at: spot(PLOT), size: [6, 5], height: PLOT[1], cover: 'gravel' },
    { at: spot(LODGE), size: [14, 6], height: LODGE[1] },
    { at: spot(PAD, -7.5), size: [15, 4], height: PAD[1], cover: 'gravel' },
    { at: spot(WORKSHOP, 1), size: [9, 12], height: WORKSHOP[1], cover: 'gravel' },
    { at: spot(GLASSHOUSE), size: [13, 10.5], height: GLASSHOUSE[1], cover: 'gravel' },
    { at: spot(BINS, 0, -1.5), size: [8, 6], height: BINS[1], verge: 3, cover: 'gravel' },
  ],
  paths: [
    { width: 2.4, points: spots(0, -27, -1, -21, 0.5, -16, 0, -9.5) },
    { width: 4.4, points: spots(-7, -12.8, -6.5, -12.8) },
    { width: 4.6, points: spots(-1.5, -12.5, 2, -12.5) },
    { width: 1.9, points: spots(0, -11, -6, -8.5, -11, -4, -16, -2) },
    { width: 1.9, points: spots(0, -11, 7, -8, 11.5, -2, 16, 1) },
    { width: 1.6, points: spots(-11, -4, -12, 4, -9, 12, -2, 16) },
    { width: 1.6, points: spots(11.5, -2, 13, 6, 11, 13, 4, 16.5) },
    { width: 1.2, points: spots(-12, 5, -20, 8, -28, 11, -27, 21, -17, 21) },
    { width: 1.2, points: spots(11, 13, 16, 16, 19, 21.5) },
  ],
};

export const LAND = new Land(GROUND, GROUND_SIZE);

/** The point `above` metres over the ground. */
export function on(x: number, z: number, above = 0): Triple {
  return [x, LAND.heightAt(x, z) + above, z];
}

/** Each fuse by its name, with the flag that handing it in sets. */
export const FUSES = { roof: 'roof-in', bin: 'bin-in', glass: 'glass-in' } as const;
/** The flag that is set once the hard part of each errand is done. */
export const REACHED = { roof: 'roof-down', bin: 'bin-open', glass: 'sparred' } as const;
/** Set in turn, whichever fuses come first. */
export const COUNTS = ['one-in', 'two-in', 'all-in'] as const;
