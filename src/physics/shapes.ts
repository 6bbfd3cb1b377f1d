import { rotate } from '../math/quaternion';
import type { Solid } from '../math/solid';
import { vector } from '../math/vector';
import { unwrap, type Havok, type HP_ShapeId } from './havok';

/** The smallest positive 32-bit float. Havok cannot make a cylinder whose radius rounds to 0. */
const THINNEST = 1.4e-45;

export interface Surface {
  friction: number;
  bounce: number;
}

export function withSurface(havok: Havok, shape: HP_ShapeId, { friction, bounce }: Surface): HP_ShapeId {
  const { MINIMUM, MAXIMUM } = havok.MaterialCombine;
  havok.HP_Shape_SetMaterial(shape, [friction, friction, bounce, MINIMUM, MAXIMUM]);
  return shape;
}

/** Makes each distinct shape once, and frees them all with the world. */
export class ShapeCache {
  private readonly cache = new Map<string, HP_ShapeId>();

  constructor(private readonly havok: Havok) {}

  /** The solid is in the body's own axes. Only a cylinder may be turned in them. */
  get({ shape, centre, rotation, half }: Solid, surface: Surface): HP_ShapeId {
    const end = rotate(rotation, vector(0, half.y, 0));
    const key = [shape, centre.y, half.x, end.x, end.y, end.z, half.z, surface.friction, surface.bounce].join();
    const cache = this.cache.get(key);
    if (cache) return cache;

    const { havok } = this;
    const made =
      shape === 'sphere'
        ? havok.HP_Shape_CreateSphere([0, 0, 0], Math.max(half.x, THINNEST))
        : shape === 'cylinder'
          ? havok.HP_Shape_CreateCylinder([-end.x, -end.y, -end.z], [end.x, end.y, end.z], Math.max(half.x, THINNEST))
          : havok.HP_Shape_CreateBox([0, centre.y, 0], [0, 0, 0, 1], [half.x * 2, half.y * 2, half.z * 2]);
    const id = withSurface(havok, unwrap(havok, made, `make a ${shape}`), surface);
    this.cache.set(key, id);
    return id;
  }

  release(): void {
    for (const id of this.cache.values()) this.havok.HP_Shape_Release(id);
    this.cache.clear();
  }
}
