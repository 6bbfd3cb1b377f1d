import { getQuaternion, getVector } from '../../ecs/field';
import type { Ids } from '../../ecs/registry';
import { rotate } from '../../math/quaternion';
import { vector, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { linear, type Rgb } from '../colors';
import type { Influence } from './influence';

export interface Lamp {
  position: Vector;
  color: Rgb;
  range: number;
  /** For a cone: the way it shines, and the cosine of its rim. */
  cone?: { direction: Vector; rim: number };
}

function lampOf({ columns: { lamp, position, rotation } }: World, id: number): Lamp {
  const direction = rotate(getQuaternion(rotation, id), vector(0, 0, 1));
  return {
    position: getVector(position, id),
    color: linear(lamp.color[id], lamp.intensity[id]),
    range: lamp.range[id],
    cone: lamp.angle[id] < 360 ? { direction, rim: Math.cos((lamp.angle[id] * Math.PI) / 360) } : undefined,
  };
}

/** By their values, since a restart or a load gives the same lamps new ids. */
function byKey(lamps: readonly Lamp[]): Map<string, Lamp> {
  const keyed = new Map<string, Lamp>();
  for (const lamp of lamps) {
    let key = JSON.stringify(lamp);
    // Two lamps in one place are twice as bright.
    while (keyed.has(key)) key += '+';
    keyed.set(key, lamp);
  }
  return keyed;
}

function stillLamps({ entities }: World): Ids {
  return entities.select(['lamp'], ['velocity'])();
}

/** Follows the still lamps as they are spawned and destroyed. One that can move lights the place where it started. */
export class Lamps {
  private readonly moving: readonly Lamp[];
  private readonly first: ReadonlyMap<string, Lamp>;
  private ids: Ids;
  private still: ReadonlyMap<string, Lamp>;

  constructor(world: World) {
    this.moving = world.entities
      .select(['lamp', 'velocity'])()
      .map((id) => lampOf(world, id));
    this.ids = stillLamps(world);
    this.first = this.still = byKey(this.ids.map((id) => lampOf(world, id)));
  }

  get all(): Lamp[] {
    return [...this.still.values(), ...this.moving];
  }

  /** Those that have come or gone since the first world. */
  get changes(): Influence[] {
    const { first, still } = this;
    return [...[...first].filter(([key]) => !still.has(key)), ...[...still].filter(([key]) => !first.has(key))].map(
      ([, { position, range }]) => ({ centre: position, half: ZERO, reach: range, solid: false }),
    );
  }

  /** True if they differ from those of the last call. */
  follow(world: World): boolean {
    const [ids, before] = [stillLamps(world), this.still];
    if (ids === this.ids) return false;
    this.ids = ids;
    this.still = byKey(ids.map((id) => lampOf(world, id)));
    return before.size !== this.still.size || [...before.keys()].some((key) => !this.still.has(key));
  }
}
