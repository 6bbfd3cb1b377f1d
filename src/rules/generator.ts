import type { ComponentName, ComponentValues } from '../ecs/registry';
import type { Task } from '../math/task';

/** Whatever a generator makes has triangles to collide with: nine numbers each, in the entity's own axes. */
export interface Generated {
  readonly corners: Float32Array;
}

/** Builds the shape of each entity that has `component`, from that component and the entity's `size` alone. */
export interface ShapeGenerator {
  readonly component: ComponentName;
  build(values: ComponentValues): Task<Generated>;
}
