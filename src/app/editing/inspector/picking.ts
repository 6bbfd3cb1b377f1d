import { edgesOf, Projection } from '../../../camera/projection';
import { getVector } from '../../../ecs/field';
import { castAtMesh } from '../../../math/placed-mesh';
import { rayDistance } from '../../../math/solid';
import { add, subtract } from '../../../math/vector';
import type { Frame } from '../../../render/frame';
import type { World } from '../../../world/world';

type PickFrame = Pick<Frame, 'world' | 'poses' | 'viewpoint' | 'lens' | 'eyesOf'>;

const MOST_CANDIDATES = 8;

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
  const { direction } = new Projection(frame).rayAt({ x, y });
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
  const { world, poses, eyesOf } = frame;
  if (id === eyesOf) return '';
  const box = world.solids.outline(id);
  // A moving entity is drawn between two ticks.
  const lag = subtract(poses.position(id), getVector(world.columns.position, id));
  return new Projection(frame).pathOf(edgesOf({ ...box, centre: add(box.centre, lag) }));
}
