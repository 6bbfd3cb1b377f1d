import { getQuaternion, getVector } from '../../ecs/field';
import { halfBounds } from '../../math/solid';
import { ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Part } from '../geometry/part';
import { influenceOf, isTouched, MOST_CHANGES, type Influence } from './influence';

/** Keeps each part's baked vertices from one stage to the next, so that an edit bakes again only what is near it. */
export class BakeCache<Baked> {
  private setting = '';
  private influences = new Map<string, Influence>();
  private kept = new Map<string, Baked>();
  private readonly numbers = new WeakMap<object, number>();
  private numbered = 0;

  /**
   * Gives the function that finds a part as it was baked, or else has `bake` make it. `setting` stands for all that
   * affects every part. `towardSun` is given if the sun's shadows are baked.
   */
  open(
    world: World,
    parts: readonly Part[],
    setting: string,
    towardSun?: Vector,
  ): (index: number, bake: () => Baked) => Baked {
    const keys = parts.map((part) => this.keyOf(part));
    const influences = new Map(this.surroundings(world));
    for (const [i, part] of parts.entries()) influences.set(keys[i], influenceOf(part));
    const changes = [
      ...[...influences].filter(([key]) => !this.influences.has(key)),
      ...[...this.influences].filter(([key]) => !influences.has(key)),
    ].map(([, each]) => each);
    const old = setting === this.setting && changes.length <= MOST_CHANGES ? this.kept : new Map<string, Baked>();
    const kept = new Map<string, Baked>();
    [this.setting, this.influences, this.kept] = [setting, influences, kept];

    return (index, bake) => {
      const [part, key] = [parts[index], keys[index]];
      // Lettering points into one stage's atlas, and ground is made by a function that cannot be compared.
      if (part.form.kind === 'label' || part.form.kind === 'ground') return bake();
      const before = old.get(key);
      const baked = before && !isTouched(part, changes, towardSun) ? before : bake();
      kept.set(key, baked);
      return baked;
    };
  }

  private keyOf({ form, centre: c, rotation: r, size: s, material, color, round, seeThrough }: Part): string {
    return [
      JSON.stringify(form),
      c.x,
      c.y,
      c.z,
      r.x,
      r.y,
      r.z,
      r.w,
      s.x,
      s.y,
      s.z,
      material,
      color,
      round,
      seeThrough,
    ].join();
  }

  /** The lamps, and the still models that shade from the sun. */
  private *surroundings(world: World): Generator<[string, Influence]> {
    const { position, rotation, lamp } = world.columns;
    const pose = (id: number): string => JSON.stringify([getVector(position, id), getQuaternion(rotation, id)]);
    const seen = new Set<string>();
    for (const id of world.having('lamp')) {
      let key = `${pose(id)} ${JSON.stringify(world.entities.read(id).lamp)}`;
      // Two lamps in one place are twice as bright.
      while (seen.has(key)) key += '+';
      seen.add(key);
      yield [key, { centre: getVector(position, id), half: ZERO, reach: lamp.range[id], solid: false }];
    }
    for (const id of world.entities.select(['model', 'collider'], ['velocity'])()) {
      const [geometry = {}, outline] = [world.geometryOf(id), world.solids.outline(id)];
      const number = this.numbers.get(geometry) ?? this.numbered++;
      this.numbers.set(geometry, number);
      const influence = { centre: outline.centre, half: halfBounds(outline), reach: 0, solid: true };
      yield [`${pose(id)} ${number}`, influence];
    }
  }
}
