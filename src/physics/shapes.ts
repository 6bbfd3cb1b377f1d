import { rotateInto } from '../math/quaternion';
import type { Solid } from '../math/solid';
import { isSameList } from '../math/list';
import { assign, vector, type Vector } from '../math/vector';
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

/** A shape, and the numbers that tell it from any other. */
interface Entry {
  values: readonly number[];
  id: HP_ShapeId;
  /** Whether it has been asked for since `releaseUnused`. */
  isUsed: boolean;
}

const KINDS = { box: 1, cylinder: 2, sphere: 3 };
/** Reused by `get`. */
const END = vector();

/** Makes each distinct shape once. Shapes never change, so one world after another can use them. */
export class ShapeCache {
  /** By a sum of their values. A key of text would take half the time of building a world. */
  private readonly cache = new Map<number, Entry[]>();

  constructor(private readonly havok: Havok) {}

  /** The solid is in the body's own axes. Only a cylinder may be turned in them. */
  get({ shape, centre, rotation, half }: Solid, surface: Surface): HP_ShapeId {
    const end = rotateInto(END, rotation, assign(END, 0, half.y, 0));
    const values = [KINDS[shape], centre.y, half.x, end.x, end.y, end.z, half.z, surface.friction, surface.bounce];
    if (surface.filter) values.push(...surface.filter);
    let key = 0;
    for (let i = 0; i < values.length; i++) key = key * 1.37 + values[i];
    const entries = this.cache.get(key) ?? [];
    let entry = entries.find((each) => isSameList(each.values, values));
    if (!entry) {
      entry = { values, id: withSurface(this.havok, this.make(shape, centre, half, end), surface), isUsed: true };
      this.cache.set(key, [...entries, entry]);
    }
    entry.isUsed = true;
    return entry.id;
  }

  /** Call once each new world has its bodies. */
  releaseUnused(): void {
    for (const [key, entries] of this.cache) {
      const used = entries.filter(({ isUsed }) => isUsed);
      for (const entry of entries) {
        if (!entry.isUsed) this.havok.HP_Shape_Release(entry.id);
        entry.isUsed = false;
      }
      if (used.length === 0) this.cache.delete(key);
      else if (used.length < entries.length) this.cache.set(key, used);
    }
  }

  release(): void {
    for (const entries of this.cache.values()) for (const { id } of entries) this.havok.HP_Shape_Release(id);
    this.cache.clear();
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
