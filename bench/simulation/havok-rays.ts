import type { TriangleMesh } from '../../src/math/triangle-mesh';
import { addScaled, toTriple } from '../../src/math/vector';
import { unwrap, type Havok } from '../../src/physics/havok';
import { MeshShapes } from '../../src/physics/mesh-shapes';
import type { Ray } from './city';

/** Bytes. A query is a start, an end, two masks, a flag and a body to ignore. A result starts with its fraction. */
const QUERY = 48;
const RESULT = 128;

/** Havok's own ray cast at a mesh, by pointer. The queries are written into its memory outside the timing. */
export class HavokRays {
  /** -1 for a miss. */
  readonly found: Float64Array;
  private readonly queries: number;
  private readonly result: number;
  private readonly world: number;
  readonly release: () => void;

  constructor(
    private readonly havok: Havok,
    mesh: TriangleMesh,
    rays: readonly Ray[],
    private readonly far: number,
  ) {
    const shapes = new MeshShapes(havok);
    const world = unwrap(havok, havok.HP_World_Create(), 'make a world');
    const body = unwrap(havok, havok.HP_Body_Create(), 'make a body');
    havok.HP_Body_SetShape(body, shapes.get(mesh, false, 0));
    havok.HP_Body_SetMotionType(body, havok.MotionType.STATIC);
    havok.HP_World_AddBody(world, body, false);
    havok.HP_World_Step(world, 1 / 60);
    this.world = Number(world[0]);

    this.found = new Float64Array(rays.length);
    [this.queries, this.result] = [havok._malloc(rays.length * QUERY), havok._malloc(RESULT)];
    for (const [i, { origin, direction }] of rays.entries()) {
      const at = (this.queries + i * QUERY) >> 2;
      havok.HEAPF32.set([origin, addScaled(origin, direction, far)].flatMap(toTriple), at);
      havok.HEAPU32.set([~0, ~0, 0, 0, 0, 0], at + 6);
    }
    this.release = (): void => {
      havok.HP_World_RemoveBody(world, body);
      havok.HP_Body_Release(body);
      havok.HP_World_Release(world);
      shapes.release();
      for (const pointer of [this.queries, this.result]) havok._free(pointer);
    };
  }

  cast(): void {
    const { havok, world, queries, result, found, far } = this;
    for (let i = 0; i < found.length; i++) {
      found[i] =
        havok.HP_World_CastRay(world, queries + i * QUERY, result, 1) > 0 ? havok.HEAPF32[result >> 2] * far : -1;
    }
  }
}
