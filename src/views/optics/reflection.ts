import { axesOf, type Lens, type Viewpoint } from '../../camera/viewpoint';
import { pitchOf, yawOf } from '../../math/heading';
import { addScaled, AXES, dot, mix, subtract, vector, type Vector } from '../../math/vector';
import { clip } from '../../render/geometry/clip';
import { cornersOf, pointOn } from '../../render/geometry/rectangle';
import type { Aperture, Window } from '../../render/scenery/sight';
import type { MirrorFace } from './faces';

/** A camera behind a mirror, which looks out through it at what the real one sees in it. */
export interface Reflection {
  viewpoint: Viewpoint;
  aperture: Aperture;
  /** The shares of the real view's width and height that the aperture covers. */
  covers: readonly [number, number];
}

// In metres.
const NEAREST = 0.01;
/** Rooms are looked up this far in front of a mirror, since its own face may be in a wall. */
const CLEAR = 0.1;
/** Water shows this much of its banks under it, so that ripples open no gap there. */
const SUNK = 0.12;
/** The share of the view that is rendered past each edge of a mirror, for ripples to pull in. */
const MARGIN = 0.02;

function reflect(way: Vector, normal: Vector): Vector {
  return addScaled(way, normal, -2 * dot(way, normal));
}

function inAxes(way: Vector, [right, up, ahead]: readonly Vector[]): Vector {
  return vector(dot(way, right), dot(way, up), dot(way, ahead));
}

/** Ahead and up are mirrored and right is not, so it is an ordinary camera and no triangle changes its winding. */
export function mirrored(viewpoint: Viewpoint, { centre, normal }: Pick<MirrorFace, 'centre' | 'normal'>): Viewpoint {
  const [, up, ahead] = axesOf(viewpoint).map((axis) => reflect(axis, normal));
  const level = { yaw: yawOf(ahead), pitch: pitchOf(ahead) };
  const lean = inAxes(up, axesOf(level));
  const position = addScaled(centre, reflect(subtract(viewpoint.position, centre), normal), 1);
  return { position, ...level, roll: (Math.atan2(lean.x, lean.y) * 180) / Math.PI };
}

/** Undefined from behind the face, or if none of it is in view. For water, `outline` is the part that is wet. */
export function reflectionIn(
  face: MirrorFace,
  real: Viewpoint,
  lens: Lens,
  outline?: readonly Vector[],
): Reflection | undefined {
  const { centre, normal } = face;
  const height = dot(subtract(real.position, centre), normal);
  if (height < NEAREST) return undefined;
  const viewpoint = mirrored(real, face);
  const axes = axesOf(viewpoint);
  const top = Math.tan((lens.fov * Math.PI) / 360);
  const side = top * lens.aspect;
  const bounds: ((corner: Vector) => number)[] = [
    ({ z }): number => z - NEAREST,
    ({ x, z }): number => side * z - x,
    ({ x, z }): number => side * z + x,
    ({ y, z }): number => top * z - y,
    ({ y, z }): number => top * z + y,
  ];
  const seen = bounds.reduce(
    (corners, inside) => clip(corners, inside, mix),
    (outline?.map(({ x, y }) => pointOn(face, x, y)) ?? cornersOf(face)).map((corner) =>
      inAxes(subtract(corner, viewpoint.position), axes),
    ),
  );
  if (seen.length < 3) return undefined;
  const [xs, ys] = [seen.map(({ x, z }) => x / z), seen.map(({ y, z }) => y / z)];
  const margin = MARGIN * top;
  const window: Window = {
    left: Math.min(...xs) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.min(...ys) - margin,
    top: Math.max(...ys) + margin,
  };
  const depth = dot(centre, normal) - (outline ? Math.min(SUNK, height / 2) : 0);
  return {
    viewpoint,
    aperture: { window, normal, depth, within: addScaled(centre, normal, CLEAR) },
    covers: [(window.right - window.left) / (2 * side), (window.top - window.bottom) / (2 * top)],
  };
}

/** Fills the picture with the aperture. The near plane is the mirror's own, which clips with no help from a shader. */
export function projectionOf({ viewpoint, aperture }: Reflection): number[] {
  const { left, right, bottom, top } = aperture.window;
  const { x, y, z } = inAxes(aperture.normal, axesOf(viewpoint));
  const behind = aperture.depth - dot(viewpoint.position, aperture.normal);
  // The steepest ray reaches the far plane only at infinity.
  const gain = 1.99 / (Math.max(x * left, x * right) + Math.max(y * bottom, y * top) + z);
  const [width, height] = [right - left, top - bottom];
  return [
    [2 / width, 0, gain * x, 0],
    [0, 2 / height, gain * y, 0],
    [(right + left) / width, (top + bottom) / height, 1 - gain * z, -1],
    [0, 0, -gain * behind, 0],
  ].flat();
}

/** A matrix that takes a point on the mirror to its place in the picture: x and y over w, each from 0 to 1. */
export function lookupOf({ viewpoint, aperture }: Reflection): number[] {
  const { left, right, bottom, top } = aperture.window;
  const axes = axesOf(viewpoint);
  const column = (way: Vector): number[] => {
    const { x, y, z } = inAxes(way, axes);
    return [(x - left * z) / (right - left), (y - bottom * z) / (top - bottom), 0, z];
  };
  return [...AXES, subtract(vector(), viewpoint.position)].flatMap(column);
}
