import { loft } from '../math/facets';
import { mapTriangle, type Triangle } from '../math/triangle';
import { vector, type Vector } from '../math/vector';

// The ship's shape, which both its model and its contact volumes are made from. The nose is at +Z, and the left is +X.

/** The metres that the figures below fill. A ship of another `size` is stretched. */
export const AIRFRAME_SIZE: Readonly<Vector> = vector(2, 1, 4);

/** A cross-section of the body at `z`. */
function rib(z: number, halfWidth: number, bottom: number, top: number): Vector[] {
  return [
    vector(-halfWidth, bottom, z),
    vector(halfWidth, bottom, z),
    vector(halfWidth, top, z),
    vector(-halfWidth, top, z),
  ];
}

/** A cross-section of a wing at `x`. */
function chord(x: number, back: number, front: number, bottom: number, top: number): Vector[] {
  return [vector(x, bottom, back), vector(x, top, back), vector(x, top, front), vector(x, bottom, front)];
}

const wing = (side: number): Vector[][] => {
  const chords = [chord(side * 0.42, -1.2, 0.5, -0.2, 0.04), chord(side, -1.55, -0.55, -0.2, 0.08)];
  return side > 0 ? chords : chords.toReversed();
};

/** Each is a closed surface that meets its neighbours, so nothing can get between them. */
export const AIRFRAME = {
  nose: loft([rib(0.8, 0.42, -0.4, 0.2), rib(1.6, 0.28, -0.25, 0.14), rib(2, 0, 0, 0)]),
  'left-wing': loft(wing(1)),
  'right-wing': loft(wing(-1)),
  tail: loft([rib(-2, 0.3, -0.28, 0.3), rib(-1.2, 0.42, -0.5, 0.2)]),
  belly: loft([rib(-1.2, 0.42, -0.5, 0.2), rib(0.3, 0.42, -0.5, 0.2), rib(0.8, 0.42, -0.4, 0.2)]),
  cockpit: loft([rib(-0.35, 0.26, 0.2, 0.5), rib(0.35, 0.26, 0.2, 0.5), rib(0.8, 0.26, 0.2, 0.2)]),
} satisfies Record<string, Triangle[]>;

export type ShipPart = keyof typeof AIRFRAME;

export const SHIP_PARTS = Object.keys(AIRFRAME) as ShipPart[];

/** One contact volume of a ship of this size, in the ship's own axes. */
export function volumeOf(part: ShipPart, size: Vector): Triangle[] {
  const stretch = ({ x, y, z }: Vector): Vector =>
    vector((x * size.x) / AIRFRAME_SIZE.x, (y * size.y) / AIRFRAME_SIZE.y, (z * size.z) / AIRFRAME_SIZE.z);
  return AIRFRAME[part].map((each) => mapTriangle(each, stretch));
}
