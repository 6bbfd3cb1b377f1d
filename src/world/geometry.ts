import type { ComponentValues } from '../ecs/registry';
import type { Bounds } from '../math/bounds';
import type { TriangleMesh } from '../math/triangle-mesh';
import type { Triple } from '../math/vector';

/** The shape of a model or of something generated, in its entity's own axes and at its entity's size. */
export interface Geometry {
  readonly bounds: Bounds;
  /** What is solid of it, if anything is. */
  readonly mesh?: TriangleMesh;
  /** Whether `mesh` is a convex hull, which alone can be a rigid body. */
  readonly convex?: boolean;
  /** As a rigid body it is its convex hull. Havok runs out of memory where two such dense meshes meet. */
  readonly hullWhenLoose?: boolean;
  /** The entity's `size`, where its placement gives none. */
  readonly size?: Triple;
  /** For a model: the nodes that it leaves out. */
  readonly hide?: readonly string[];
  /** What it was made from, which the renderer draws. */
  readonly source: object;
}

/** Shapes are big, so a world keeps and saves only the components that name them. */
export interface GeometrySource {
  /** Every model file that an entity has or may come to have, which the renderer gets ready to draw. */
  readonly models?: readonly object[];
  /** One of those, by its path as an entity gives it. */
  modelNamed?(path: string): object | undefined;
  /** Undefined for an entity that is just its box. */
  of(values: ComponentValues): Geometry | undefined;
}
