import type { ComponentName, ComponentValues } from '../ecs/registry';
import type { Task } from '../math/task';
import type { Problem, Spawnable } from './checks';

/** Whatever a generator makes has triangles to collide with: nine numbers each, in the entity's own axes. */
export interface Generated {
  readonly corners: Float32Array;
}

/** Builds the shape of each entity that has `component`, from that component and the entity's `size` alone. */
export interface ShapeGenerator {
  readonly component: ComponentName;
  /** See `Geometry`. */
  readonly hullWhenLoose?: boolean;
  /** A few lines of a file can ask for any amount of geometry, so this refuses too much before any is made. */
  checkSize(things: readonly Spawnable[]): Problem[];
  build(values: ComponentValues): Task<Generated>;
}
