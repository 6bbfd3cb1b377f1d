import type { ComponentValues } from '../../src/ecs/registry';
import { facetsOf } from '../../src/math/facets';
import { IDENTITY } from '../../src/math/quaternion';
import { triangle, type Triangle } from '../../src/math/triangle';
import { TriangleMesh } from '../../src/math/triangle-mesh';
import { fromTriple, scale, toTriple, vector, type Triple, type Vector } from '../../src/math/vector';
import { Geometries } from '../../src/sim/geometries';
import type { Geometry } from '../../src/world/geometry';
import type { Placement } from '../../src/world/prefab';
import { STOCK_RULES } from './stock';

/** Shapes that a test makes, with no files. A block whose model names one is solid as that. */
export class Meshes extends Geometries {
  private readonly shapes = new Map<string, Geometry>();

  constructor() {
    super(STOCK_RULES);
  }

  place(triangles: readonly Triangle[], rest: Partial<Placement> = {}, convex = false): Placement {
    const mesh = TriangleMesh.of(Float32Array.from(triangles.flatMap(({ a, b, c }) => [a, b, c].flatMap(toTriple))));
    const file = `${this.shapes.size}.obj`;
    this.shapes.set(file, { bounds: mesh.bounds, mesh, convex, source: {} });
    return {
      prefab: 'block',
      name: 'mesh',
      position: [0, 0, 0],
      model: { file, collider: convex ? 'hull' : 'mesh' },
      ...rest,
    };
  }

  override of(values: ComponentValues): Geometry | undefined {
    return this.shapes.get(values.model?.file ?? '') ?? super.of(values);
  }
}

export function boxSkin(centre: Triple, size: Triple): Triangle[] {
  return facetsOf({ shape: 'box', centre: fromTriple(centre), rotation: IDENTITY, half: scale(fromTriple(size), 0.5) });
}

/** A sheet of cells, two triangles each, through the points that `at` gives for whole numbers from -reach to reach. */
export function sheet(reach: number, at: (u: number, v: number) => Vector): Triangle[] {
  const steps = Array.from({ length: 2 * reach }, (_, i) => i - reach);
  return steps.flatMap((u) =>
    steps.flatMap((v) => [
      triangle(at(u, v), at(u, v + 1), at(u + 1, v)),
      triangle(at(u + 1, v), at(u, v + 1), at(u + 1, v + 1)),
    ]),
  );
}

/** Ground of 1 m cells. */
export function terrain(reach: number, height: (x: number, z: number) => number = () => 0): Triangle[] {
  return sheet(reach, (x, z) => vector(x, height(x, z), z));
}
