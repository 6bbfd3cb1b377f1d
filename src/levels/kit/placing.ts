import { InputError } from '../../formats/errors';
import { suggest } from '../../formats/problems';
import { Land } from '../../generators/terrain';
import { pitchOf, yawOf } from '../../math/heading';
import { fromAngles, rotate, unrotate, type Quaternion } from '../../math/quaternion';
import { halfBounds } from '../../math/solid';
import {
  add,
  addScaled,
  fromTriple,
  length,
  subtract,
  toTriple,
  UP,
  vector,
  type Triple,
  type Vector,
} from '../../math/vector';
import { componentsOf, override, type ComponentNeeds, type FlatPrefabs, type Placement } from '../../world/prefab';
import type { Side } from './room';

/** A placement that has yet to be given its position. */
export type Unplaced<Name extends string = string> = Omit<Placement<Name>, 'position'>;

/** Works out positions from the sizes of things, which may come from their prefabs. */
export class Placing {
  private readonly lands = new WeakMap<Placement, Land>();

  constructor(
    private readonly prefabs: FlatPrefabs,
    private readonly components: ComponentNeeds,
  ) {}

  /** The height of the top of a box, or of the ground of a terrain, at that x and z of the level. */
  heightAt(base: Placement, x: number, z: number): number {
    const { terrain, size } = this.resolve(base);
    const [centre, rotation] = [fromTriple(base.position), this.rotationOf(base)];
    const offset = subtract(vector(x, centre.y, z), centre);
    if (terrain) {
      const land = this.lands.get(base) ?? new Land(terrain, size ?? [1, 1, 1]);
      this.lands.set(base, land);
      const local = unrotate(rotation, offset);
      return centre.y + land.heightAt(local.x, local.z);
    }
    const normal = rotate(rotation, UP);
    // A box on its side has no top face to follow.
    if (normal.y < 0.1) return centre.y + this.halfOf(base).y;
    return centre.y + (this.sizeOf(base).y / 2 - normal.x * offset.x - normal.z * offset.z) / normal.y;
  }

  on(base: Placement, thing: Unplaced, [dx, dz]: readonly [number, number]): Triple {
    const [x, z] = [base.position[0] + dx, base.position[2] + dz];
    // A model's position is its file's origin, which authors put at its foot.
    return [x, this.heightAt(base, x, z) + (this.isModel(thing) ? 0 : this.halfOf(thing).y), z];
  }

  beside(base: Placement, side: Side, thing: Unplaced, gap: number, level: 'top' | 'bottom'): Triple {
    const [a, b] = [this.halfOf(base), this.halfOf(thing)];
    const axis = side.endsWith('x') ? 'x' : 'z';
    const offset = vector(0, level === 'top' ? a.y - b.y : b.y - a.y, 0);
    offset[axis] = (side.startsWith('+') ? 1 : -1) * (a[axis] + gap + b[axis]);
    return toTriple(add(fromTriple(base.position), offset));
  }

  ramp(
    thing: Unplaced,
    from: Triple,
    to: Triple,
    width?: number,
  ): Pick<Placement, 'position' | 'size' | 'yaw' | 'pitch'> {
    const [start, size] = [fromTriple(from), this.sizeOf(thing)];
    const way = subtract(fromTriple(to), start);
    if (way.x === 0 && way.z === 0)
      throw new InputError(
        `A ramp needs ends that differ in x or z, but has [${from.join(', ')}] and [${to.join(', ')}].`,
      );
    const [yaw, pitch] = [yawOf(way), pitchOf(way)];
    const centre = addScaled(addScaled(start, way, 0.5), rotate(fromAngles(yaw, pitch), UP), -size.y / 2);
    return { position: toTriple(centre), size: [width ?? size.x, size.y, length(way)], yaw, pitch };
  }

  /** With all that its prefab gives. */
  resolve(thing: Unplaced): Unplaced {
    const prefab = this.prefabs.get(thing.prefab);
    if (prefab) return override(prefab, thing);
    const hint = suggest(thing.prefab, this.prefabs.keys());
    throw new InputError(
      `The kit does not know the prefab "${thing.prefab}". Give your own to kit({ ... }), or ${hint}`,
    );
  }

  private isModel(thing: Unplaced): boolean {
    return Boolean(this.resolve(thing).model) && !this.isPlayer(thing);
  }

  private isPlayer(thing: Unplaced): boolean {
    return componentsOf(this.resolve(thing), this.components).has('player');
  }

  private sizeOf(thing: Unplaced): Vector {
    return fromTriple(this.resolve(thing).size ?? [1, 1, 1]);
  }

  private rotationOf(thing: Unplaced): Quaternion {
    const { yaw = 0, pitch = 0, roll = 0 } = this.resolve(thing);
    // A player's angles are its view.
    return this.isPlayer(thing) ? fromAngles(0) : fromAngles(yaw, pitch, roll);
  }

  /** Of the upright box that holds it. */
  private halfOf(thing: Unplaced): Vector {
    const { x, y, z } = this.sizeOf(thing);
    return halfBounds({
      rotation: this.rotationOf(thing),
      half: vector(x / 2, y / 2, z / 2),
    });
  }
}
