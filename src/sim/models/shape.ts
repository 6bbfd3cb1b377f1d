import { LARGEST_NUMBER } from '../../ecs/field';
import type { MODEL_COLLIDERS } from '../../components/core/model';
import { areaAt, measure, rangeOf } from '../../formats/models/measure';
import { refuseModel, type ParsedModel } from '../../formats/models/model';
import { hiddenNodes } from '../../formats/models/nodes';
import { during, type Task } from '../../math/task';
import { TRIANGLE, TriangleMesh } from '../../math/triangle-mesh';
import { fromTriple, type Triple, type Vector } from '../../math/vector';
import type { Geometry } from '../../world/geometry';
import type { World } from '../../world/world';
import { convexHull } from './hull';

/** The size, in metres, of an axis on which a model is flat. A `size` must be more than 0. */
const FLAT_SIZE = 0.001;
/** A side under this share of the longest is only rounding. */
const FLAT_SHARE = 1e-6;
/** A box's twelve triangles. Bits 0, 1 and 2 of a corner choose its high x, y and z. */
const BOX_CORNERS = [
  0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
];

/** What the renderer draws of an entity with a model. */
export interface ModelSource {
  model: ParsedModel;
  stretch: Vector;
}

/** The file that an entity with a `model` shows. */
export function modelOf(
  world: Pick<World, 'geometryOf' | 'modelNamed' | 'columns'>,
  id: number,
): ParsedModel | undefined {
  const source = world.geometryOf(id)?.source as Partial<ModelSource> | undefined;
  return source?.model ?? (world.modelNamed(world.columns.model.file[id]) as ParsedModel | undefined);
}

export interface Extent {
  size: Triple;
  /** A flat axis cannot be stretched. */
  flat: readonly boolean[];
}

interface ModelShape {
  model: ParsedModel;
  extent: Extent;
  size: Triple;
  collider: (typeof MODEL_COLLIDERS)[number];
  /** The model itself, or the simpler one that stands in for it. */
  solid: ParsedModel;
  /** Names of nodes, in either file. */
  hide: readonly string[];
}

export function extentOf(model: ParsedModel): Extent {
  const { size } = measure(model);
  const flat = size.map((side) => side <= Math.max(...size) * FLAT_SHARE);
  const side = (axis: number): number => (flat[axis] ? FLAT_SIZE : size[axis]);
  return { size: [side(0), side(1), side(2)], flat };
}

function boxAround(object: Float64Array): Float64Array {
  const { low, high } = rangeOf([object]);
  return Float64Array.from(
    BOX_CORNERS.flatMap((corner) => low.map((value, axis) => ((corner >> axis) & 1 ? high[axis] : value))),
  );
}

/** In one list, without the triangles that have no area and so no normal. */
function joined(objects: readonly ArrayLike<number>[], stretch: readonly number[]): Float32Array {
  const corners = new Float32Array(objects.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const object of objects) {
    for (let at = 0; at < object.length; at += TRIANGLE) {
      for (let i = 0; i < TRIANGLE; i++) corners[end + i] = object[at + i] * stretch[i % 3];
      if (areaAt(corners, end) > 0) end += TRIANGLE;
    }
  }
  return corners.subarray(0, end);
}

function shownObjects({ nodes, objects, objectNodes }: ParsedModel, hide: readonly string[]): Float64Array[] {
  const hidden = hiddenNodes(nodes, hide);
  return objects.filter((_, i) => !hidden[objectNodes[i]]);
}

function* solidCorners(
  objects: readonly Float64Array[],
  collider: ModelShape['collider'],
  stretch: readonly number[],
): Task<Float32Array> {
  const corners = joined(collider === 'boxes' ? objects.map(boxAround) : objects, stretch);
  return collider === 'hull' && corners.length > 0 ? joined([yield* convexHull(corners)], [1, 1, 1]) : corners;
}

export function* shapeModel(shape: ModelShape): Task<Geometry> {
  const { model, extent, size, collider, hide } = shape;
  const [x, y, z] = size.map((side, axis) => (extent.flat[axis] ? 1 : side / extent.size[axis]));
  const stretch: Triple = [x, y, z];
  const [shown, solid] = [shownObjects(model, hide), shownObjects(shape.solid, hide)];
  if (solid.length === 0 && collider !== 'none')
    refuseModel(shape.solid.file, 'model.hide leaves nothing of it to be solid');
  const corners = collider === 'none' ? undefined : yield* during(0, 0.4, solidCorners(solid, collider, stretch));
  if (corners?.length === 0)
    refuseModel(shape.solid.file, `at a size of ${size.join(' × ')} it is too thin to be solid`);
  const drawn = rangeOf(shown.length > 0 ? shown : model.objects);
  const ends = [...drawn.low, ...drawn.high].map((value, i) => value * stretch[i % 3]);
  const { low, high } = rangeOf([ends, corners ?? []]);
  if ([...low, ...high].some((value) => Math.abs(value) > LARGEST_NUMBER))
    refuseModel(model.file, `at a size of ${size.join(' × ')} it reaches beyond the limit of ±${LARGEST_NUMBER}`);
  const mesh = corners && (yield* during(0.4, 1, TriangleMesh.building(corners)));
  const source: ModelSource = { model, stretch: fromTriple(stretch) };
  return {
    bounds: { low: fromTriple(low), high: fromTriple(high) },
    mesh,
    convex: collider === 'hull',
    size,
    hide,
    source,
  };
}
