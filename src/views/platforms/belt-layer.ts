import { getVector } from '../../ecs/field';
import { yawOf } from '../../math/heading';
import { fromAngles, multiply, rotate, unrotate } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { add, addScaled, alongPlane, length, normalize, UP, vector } from '../../math/vector';
import { hasShape } from '../../render/appearances';
import { sinceTickOf, type Frame } from '../../render/frame';
import { part } from '../../render/geometry/part';
import type { Layer } from '../../render/layer';
import { CHEVRON } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Prop } from '../../render/props/props';
import type { World } from '../../world/world';

/** Metres between chevrons. */
const SPACING = 1.1;
const MOST_CHEVRONS = 400;

const TREAD: Prop = {
  key: 'belt chevron',
  slight: true,
  parts: () => [
    part(CHEVRON, [0, 0, 0], [1, 0.42, 0.016], { material: 'rubber', color: '#8b939c' }, fromAngles(180, 90)),
  ],
};

/** Shows which way and how fast each belt runs, by chevrons that ride along it. */
export class BeltLayer implements Layer {
  /** Seconds that each has run, by serial number. */
  private readonly running = new Map<number, number>();

  tick(world: World, dt: number): void {
    for (const id of world.having('conveyor')) {
      const serial = world.serialOf(id);
      if (world.columns.conveyor.running[id]) this.running.set(serial, (this.running.get(serial) ?? 0) + dt);
    }
  }

  rewind(world: World, seconds: number): void {
    this.tick(world, -seconds);
  }

  forget(): void {
    this.running.clear();
  }

  draw({ world, poses }: Frame, pass: RenderPass): void {
    const sinceTick = sinceTickOf({ world, poses });
    const { conveyor, size } = world.columns;
    for (const id of world.having('conveyor')) {
      if (!hasShape(world, id, 'belt')) continue;
      const [centre, rotation] = [poses.position(id), poses.rotation(id)];
      const flow = alongPlane(unrotate(rotation, getVector(conveyor.velocity, id)), UP);
      const way = normalize(flow);
      const [x, z] = [Math.abs(way.x), Math.abs(way.z)];
      if (x + z === 0) continue;
      const run = Math.min(size.x[id] / x, size.z[id] / z);
      const width = Math.min(1.5, 0.7 * Math.min(size.x[id] / z, size.z[id] / x));
      const seconds = (this.running.get(world.serialOf(id)) ?? 0) + conveyor.running[id] * sinceTick;
      const spacing = Math.max(SPACING, run / MOST_CHEVRONS);
      const facing = multiply(rotation, fromAngles(yawOf(way)));
      for (let along = (((seconds * length(flow)) % spacing) + spacing) % spacing; along < run; along += spacing) {
        const position = add(centre, rotate(rotation, addScaled(vector(0, size.y[id] / 2, 0), way, along - run / 2)));
        const lighting = pass.lightIfSeen(position, 1);
        // They grow out of one end and shrink into the other.
        const depth = smoothstep(0, 0.5, Math.min(along, run - along));
        if (lighting && depth > 0)
          pass.props.draw(TREAD, matrixOf(position, facing, vector(width, 1, depth)), lighting);
      }
    }
  }
}
