import { fromAngles, rotate } from '../math/quaternion';
import { lerp, wrapDegrees } from '../math/scalar';
import { UP, vector, type Vector } from '../math/vector';

/** Where a camera is and which way it looks, in degrees. */
export interface Viewpoint {
  position: Vector;
  yaw: number;
  pitch: number;
  /** About the line of sight; positive leans to the right. */
  roll?: number;
}

export type ViewAngles = Omit<Viewpoint, 'position'>;

/** The camera's own right, up and ahead. */
export function axesOf({ yaw, pitch, roll }: ViewAngles): [right: Vector, up: Vector, ahead: Vector] {
  const turned = fromAngles(yaw, pitch, roll);
  return [rotate(turned, vector(-1, 0, 0)), rotate(turned, UP), rotate(turned, vector(0, 0, 1))];
}

/** `fov` is vertical, in degrees; `aspect` is width over height. */
export interface Lens {
  fov: number;
  aspect: number;
  near: number;
  far: number;
}

export interface Shot {
  viewpoint: Viewpoint;
  lens: Lens;
}

/** The share of the way to a goal that `dt` seconds cover, at the same pace whatever the frame rate. */
export function ease(ratePerSecond: number, dt: number): number {
  return 1 - Math.exp(-ratePerSecond * dt);
}

/** Turns part of the way from one view to another, the short way round. */
export function easeView(from: ViewAngles, to: ViewAngles, ratePerSecond: number, dt: number): ViewAngles {
  const share = ease(ratePerSecond, dt);
  return { yaw: from.yaw + wrapDegrees(to.yaw - from.yaw) * share, pitch: lerp(from.pitch, to.pitch, share) };
}

/** Half the picture's height, a metre from the camera. */
export function halfHeightOf({ fov }: Pick<Lens, 'fov'>): number {
  return Math.tan((fov * Math.PI) / 360);
}

/** From the camera to a corner of its near plane. A ball this size must stay out of walls. */
export function nearRadius({ fov, aspect, near }: Lens): number {
  const halfHeight = halfHeightOf({ fov });
  return near * Math.hypot(1, halfHeight, halfHeight * aspect);
}

/** Another field of view, with the near plane moved so that it needs the same room. */
export function withFov(lens: Lens, fov: number): Lens {
  return fov === lens.fov
    ? lens
    : { ...lens, fov, near: (lens.near * nearRadius(lens)) / nearRadius({ ...lens, fov }) };
}

/** Any larger, in metres, and a wall that a small player touches would be inside the ball round its centre. */
const LARGEST_NEAR_RADIUS = 0.28;

/** Brings the near plane in where a wide view or a level's own `near` would leave no room for it beside a wall. */
export function fitLens(lens: Lens): Lens {
  return { ...lens, near: lens.near * Math.min(1, LARGEST_NEAR_RADIUS / nearRadius(lens)) };
}
