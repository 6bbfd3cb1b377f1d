import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { at, made, shaped, type Extras, type Piece } from './boxes';
import { stand } from './frame';
import { SCREEN_GLOW } from './furniture';
import { CREAM, IRON, rod } from './props';

type Watcher = NonNullable<Extras['watcher']>;

export const COPPER = '#d98a5c';
/** The colour of the pipe behind a camera, so that it stands out from the others. */
const POLISHED = '#f5b088';

/** A camera on a bracket from whatever is 0.6 m behind it. */
export function camera(name: string, position: Triple, yaw: number, pitch: number, watcher: Watcher): Piece[] {
  return stand(position, yaw, [
    { prefab: 'camera', name, position: [0, 0, 0], pitch, watcher },
    at('decor', [0, 0.3, -0.58], [0.36, 0.5, 0.1], IRON),
    at('decor', [0, 0.38, -0.26], [0.1, 0.1, 0.62], IRON),
    at('decor', [0, 0.26, 0], [0.1, 0.24, 0.1], IRON),
  ]);
}

/** A camera on the front of an upright steam pipe, 1 m ahead of its axis. A shot between the bands blinds it. */
export function cameraOnRiser(name: string, position: Triple, yaw: number, height: number, watcher: Watcher): Piece[] {
  const y = position[1];
  return stand(position, yaw, [
    ...camera(name, [0, 0, 1], 0, -16, watcher),
    at('pipe', [0, height / 2 - y, 0], [0.9, height, 0.9], made('paint', POLISHED)),
    ...[-0.7, 0.7].map((band) =>
      rod([0, band - 0.07, 0], [0, band + 0.07, 0], 0.98, made('marking', PALETTE.wayOn, 0)),
    ),
    // A little steam from the joint shows that this is a steam pipe.
    at('emitter', [0, 0.8, 0.5], [0.5, 0.05, 0.05], { emitter: { effect: 'steam', rate: 1.2 } }),
    { prefab: 'lamp', position: [0, -0.4, 1.8], lamp: { color: '#ffcf8a', intensity: 1.3, range: 4.5 } },
  ]);
}

/** The centre and size of a bar between two points. */
function run(from: Triple, to: Triple, thickness: number): [Triple, Triple] {
  const [x, y, z] = from.map((start, axis) => (start + to[axis]) / 2);
  const [width, height, depth] = from.map((start, axis) => Math.max(thickness, Math.abs(to[axis] - start)));
  return [
    [x, y, z],
    [width, height, depth],
  ];
}

/** Pipes that leak when shot, through points that differ along one axis at a time. */
export function steamMain(points: readonly Triple[], thickness: number, color: string): Piece[] {
  const knuckle = thickness * 1.35;
  return [
    ...points.slice(1).map((point, i) => at('pipe', ...run(points[i], point, thickness), made('paint', color))),
    ...points.slice(1, -1).map((point) => at('decor', point, [knuckle, knuckle, knuckle], shaped('ball', IRON))),
  ];
}

/** A screen `width` metres across that shows a camera's picture, with its back at `position`. */
export function monitor(name: string, position: Triple, yaw: number, width: number): Piece[] {
  const height = width * 0.75;
  return stand(position, yaw, [
    at('block', [0, 0, 0.16], [width + 0.26, height + 0.26, 0.32], CREAM),
    at('block', [0, 0, 0.32], [width, height, 0.04], {
      ...made('paint', PALETTE.charcoal, 0),
      faces: { front: { camera: name } },
    }),
    { prefab: 'lamp', position: [0, -0.3, 1.3], lamp: { color: SCREEN_GLOW, intensity: 0.5, range: 5.5 } },
  ]);
}

/** A bull's-eye on a backing plate. A shot sets the flag of its own name, for `seconds` if given. */
export function target(name: string, position: Triple, yaw: number, seconds = 0): Piece[] {
  return stand(position, yaw, [
    at('decor', [0, 0, 0.04], [1.2, 1.2, 0.08], IRON),
    at('target', [0, 0, 0.16], [1, 1, 0.16], { name, latch: { sets: name, seconds } }),
    { prefab: 'lamp', position: [0, 0.2, 1], lamp: { color: '#ffd9a3', intensity: 0.9, range: 3 } },
  ]);
}

/** A lit wire along a wall, through points that differ along one axis at a time. */
export function wire(...points: readonly Triple[]): Piece[] {
  return points.slice(1).map((to, i) => at('decor', ...run(points[i], to, 0.09), made('marking', PALETTE.wayOn, 0)));
}
