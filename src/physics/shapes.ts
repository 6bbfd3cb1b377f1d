import type { HP_ShapeId } from '@babylonjs/havok';
import type { Solid } from '../math/solid';
import { unwrap, type Havok } from './havok';

/** Makes each distinct shape once, and frees them all with the world. */
export class Shapes {
  private readonly known = new Map<string, HP_ShapeId>();

  constructor(private readonly havok: Havok) {}

  get({ shape, half }: Solid, friction: number): HP_ShapeId {
    const key = [shape, half.x, half.y, half.z, friction].join();
    const known = this.known.get(key);
    if (known) return known;

    const { havok } = this;
    const made =
      shape === 'cylinder'
        ? havok.HP_Shape_CreateCylinder([0, -half.y, 0], [0, half.y, 0], half.x)
        : havok.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], [half.x * 2, half.y * 2, half.z * 2]);
    const id = unwrap(havok, made, `make a ${shape}`);
    const { MINIMUM } = havok.MaterialCombine;
    havok.HP_Shape_SetMaterial(id, [friction, friction, 0, MINIMUM, MINIMUM]);
    this.known.set(key, id);
    return id;
  }

  release(): void {
    for (const id of this.known.values()) this.havok.HP_Shape_Release(id);
    this.known.clear();
  }
}
