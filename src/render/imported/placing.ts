import { getVector } from '../../ecs/field';
import { rangeOf } from '../../formats/models/measure';
import type { ParsedModel } from '../../formats/models/model';
import type { Bounds } from '../../math/bounds';
import { fromAngles, multiply, rotate, type Quaternion } from '../../math/quaternion';
import { wrapDegrees } from '../../math/scalar';
import { add, distance, fromTriple, mix, scale, vector, type Vector } from '../../math/vector';
import type { ModelSource } from '../../sim/models/shape';
import type { World } from '../../world/world';
import type { Frame } from '../frame';

/** Where a file's axes are drawn in the world, and the ball round it at rest. */
export interface Placing {
  position: Vector;
  rotation: Quaternion;
  stretch: Vector;
  centre: Vector;
  radius: number;
}

function facingOf(world: World, id: number): number {
  return world.trait(id, 'turnsBody')?.facing[id] ?? (world.has(id, 'player') ? world.columns.player.yaw[id] : 0);
}

/** Finds where each entity's model is drawn. */
export class Placings {
  private readonly bounds = new Map<ParsedModel, Bounds>();
  /** By serial number: which way each upright entity faced in the last two ticks, in degrees. */
  private facings = new Map<number, readonly [before: number, now: number]>();

  tick(world: World): void {
    const old = this.facings;
    this.facings = new Map();
    for (const id of world.entities.select(['model', 'upright'])()) {
      const now = facingOf(world, id);
      this.facings.set(world.serialOf(id), [old.get(world.serialOf(id))?.[1] ?? now, now]);
    }
  }

  of(frame: Frame, id: number, model: ParsedModel): Placing {
    const { world, poses } = frame;
    const geometry = world.geometryOf(id);
    const { stretch } = (geometry?.source ?? {}) as Partial<ModelSource>;
    if (!geometry || !stretch) return this.fitted(frame, id, model);
    const [position, rotation, { low, high }] = [poses.position(id), poses.rotation(id), geometry.bounds];
    const centre = add(position, rotate(rotation, mix(low, high, 0.5)));
    return { position, rotation, stretch, centre, radius: distance(low, high) / 2 };
  }

  /** As tall as its entity and standing on its base, with the file's Y axis through the centre. */
  private fitted(frame: Frame, id: number, model: ParsedModel): Placing {
    const { size, model: fields } = frame.world.columns;
    const { low, high } = this.boundsOf(model);
    const [height, span] = [high.y - low.y, distance(low, high)];
    // A flat model has no height to go by.
    const times = fields.scale[id] * (height > span * 1e-6 ? size.y[id] / height : size.x[id] / (high.x - low.x));
    const turned = this.rotationOf(frame, id);
    const origin = add(getVector(fields.offset, id), vector(0, -size.y[id] / 2 - low.y * times, 0));
    const position = add(frame.poses.position(id), rotate(turned, origin));
    const rotation = multiply(turned, fromAngles(fields.yaw[id]));
    const centre = add(position, rotate(rotation, scale(mix(low, high, 0.5), times)));
    return { position, rotation, stretch: vector(times, times, times), centre, radius: (span * times) / 2 };
  }

  /** An upright box never turns, but its model does. */
  private rotationOf({ world, poses }: Frame, id: number): Quaternion {
    if (!world.has(id, 'upright')) return poses.rotation(id);
    const now = facingOf(world, id);
    const [before, ticked] = this.facings.get(world.serialOf(id)) ?? [now, now];
    return fromAngles(now + (poses.alpha - 1) * wrapDegrees(ticked - before));
  }

  private boundsOf(model: ParsedModel): Bounds {
    const known = this.bounds.get(model);
    if (known) return known;
    const { low, high } = rangeOf(model.objects);
    const bounds = { low: fromTriple(low), high: fromTriple(high) };
    this.bounds.set(model, bounds);
    return bounds;
  }
}
