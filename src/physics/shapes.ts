import { rotate } from '../math/quaternion';
import type { Solid } from '../math/solid';
import { vector, type Vector } from '../math/vector';
import { unwrap, type Havok, type HP_ShapeId } from './havok';

/** The smallest positive 32-bit float. Havok cannot make a cylinder whose radius rounds to 0. */
const THINNEST = 1.4e-45;

export interface Surface {
  friction: number;
  bounce: number;
  /** Two shapes collide only if each is in a group that the other meets. The default is all of both. */
  filter?: Filter;
}

/** One bit for each group. */
export type Filter = [groups: number, meets: number];

export function withSurface(havok: Havok, shape: HP_ShapeId, { friction, bounce, filter }: Surface): HP_ShapeId {
  const { MINIMUM, MAXIMUM } = havok.MaterialCombine;
  havok.HP_Shape_SetMaterial(shape, [friction, friction, bounce, MINIMUM, MAXIMUM]);
  if (filter) havok.HP_Shape_SetFilterInfo(shape, filter);
  return shape;
}

/** Makes each distinct shape once. Shapes never change, so one world after another can use them. */
export class ShapeCache {
  private cache = new Map<string, HP_ShapeId>();
  /** Those that have not been asked for since `releaseUnused`. */
  private unused = new Map<string, HP_ShapeId>();

  constructor(private readonly havok: Havok) {}

  /** The solid is in the body's own axes. Only a cylinder may be turned in them. */
  get({ shape, centre, rotation, half }: Solid, surface: Surface): HP_ShapeId {
    const end = rotate(rotation, vector(0, half.y, 0));
    const key = [
      shape,
      centre.y,
      half.x,
      end.x,
      end.y,
      end.z,
      half.z,
      surface.friction,
      surface.bounce,
      surface.filter,
    ].join();
    const cache = this.cache.get(key);
    if (cache) return cache;
    const id = this.unused.get(key) ?? withSurface(this.havok, this.make(shape, centre, half, end), surface);
    this.unused.delete(key);
    this.cache.set(key, id);
    return id;
  }

  /** Call once each new world has its bodies. */
  releaseUnused(): void {
    for (const id of this.unused.values()) this.havok.HP_Shape_Release(id);
    [this.unused, this.cache] = [this.cache, new Map<string, HP_ShapeId>()];
  }

  release(): void {
    this.releaseUnused();
    this.releaseUnused();
  }

  private make(shape: Solid['shape'], centre: Vector, half: Vector, end: Vector): HP_ShapeId {
    const { havok } = this;
    const made =
      shape === 'sphere'
        ? havok.HP_Shape_CreateSphere([0, 0, 0], Math.max(half.x, THINNEST))
        : shape === 'cylinder'
          ? havok.HP_Shape_CreateCylinder([-end.x, -end.y, -end.z], [end.x, end.y, end.z], Math.max(half.x, THINNEST))
          : havok.HP_Shape_CreateBox([0, centre.y, 0], [0, 0, 0, 1], [half.x * 2, half.y * 2, half.z * 2]);
    return unwrap(havok, made, `make a ${shape}`);
  }
}
