import { axesOf } from '../../../camera/viewpoint';
import { castAtMesh } from '../../../math/placed-mesh';
import { rotate } from '../../../math/quaternion';
import { rayDistance } from '../../../math/solid';
import { add, addScaled, dot, mix, normalize, subtract, vector, type Vector } from '../../../math/vector';
import type { Frame } from '../../../render/frame';
import type { World } from '../../../world/world';

type PickFrame = Pick<Frame, 'world' | 'poses' | 'viewpoint' | 'lens' | 'eyesOf'>;

const MOST_CANDIDATES = 8;

function halfSpan({ lens }: PickFrame): { across: number; up: number } {
  const up = Math.tan((lens.fov * Math.PI) / 360);
  return { across: up * lens.aspect, up };
}

function isDrawn(world: World, id: number): boolean {
  const drawn = ['renderable', 'sign', 'crowd', 'visible'] as const;
  return world.geometryOf(id) !== undefined || drawn.some((name) => world.has(id, name));
}

/**
 * The entities under a point of the picture, from (0, 0) at its top left to (1, 1). What is seen there comes first, then
 * what is in front of it but not drawn, such as a trigger, then what is behind, and last whatever the camera is inside.
 */
export function entitiesAt(frame: PickFrame, x: number, y: number): number[] {
  const { world, viewpoint, eyesOf } = frame;
  const [right, up, ahead] = axesOf(viewpoint);
  const span = halfSpan(frame);
  const direction = normalize(addScaled(addScaled(ahead, right, (2 * x - 1) * span.across), up, (1 - 2 * y) * span.up));
  const hits = world.entities.all().flatMap((id) => {
    const toBox = id === eyesOf ? Infinity : rayDistance(world.solids.outline(id), viewpoint.position, direction);
    const mesh = toBox < Infinity ? world.solids.meshOf(id) : undefined;
    const distance = mesh ? castAtMesh(mesh, viewpoint.position, direction, frame.lens.far, 0).distance : toBox;
    return distance < Infinity ? { id, distance: distance || Number.MAX_VALUE } : [];
  });
  hits.sort((a, b) => a.distance - b.distance);
  const seen = hits.find(({ id }) => isDrawn(world, id));
  return [...new Set([seen ?? [], hits].flat().map(({ id }) => id))].slice(0, MOST_CANDIDATES);
}

/** The edges of the box around an entity, as an SVG path in the units of `entitiesAt`. */
export function outlineOf(frame: PickFrame, id: number): string {
  const { world, poses, viewpoint, lens, eyesOf } = frame;
  if (id === eyesOf) return '';
  const { centre, rotation, half } = world.solids.outline(id);
  const { position } = world.columns;
  // A moving entity is drawn between two ticks.
  const lag = subtract(poses.position(id), vector(position.x[id], position.y[id], position.z[id]));
  const axes = axesOf(viewpoint);
  const corner = (bits: number): Vector => {
    const local = vector(bits & 1 ? half.x : -half.x, bits & 2 ? half.y : -half.y, bits & 4 ? half.z : -half.z);
    const offset = subtract(add(add(centre, lag), rotate(rotation, local)), viewpoint.position);
    return vector(dot(offset, axes[0]), dot(offset, axes[1]), dot(offset, axes[2]));
  };
  const span = halfSpan(frame);
  const project = (end: Vector, other: Vector): string => {
    const { x, y, z } = end.z < lens.near ? mix(end, other, (lens.near - end.z) / (other.z - end.z)) : end;
    return `${(0.5 + x / z / span.across / 2).toFixed(4)} ${(0.5 - y / z / span.up / 2).toFixed(4)}`;
  };
  const edges = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) =>
    [1, 2, 4].filter((axis) => !(bits & axis)).map((axis) => [corner(bits), corner(bits | axis)]),
  );
  return edges
    .filter(([a, b]) => Math.max(a.z, b.z) > lens.near)
    .map(([a, b]) => `M${project(a, b)}L${project(b, a)}`)
    .join('');
}
