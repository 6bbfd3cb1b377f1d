import { ease } from '../../camera/viewpoint';
import { getQuaternion, getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { clamp, lerp, smoothstep } from '../../math/scalar';
import { add, length, subtract, vector, ZERO, type Triple, type Vector } from '../../math/vector';
import { isEmpty } from '../../render/appearances';
import { linear, mixRgb } from '../../render/colors';
import { Glints } from '../../render/effects/glints';
import { RingBatch } from '../../render/effects/rings';
import type { TransparentBatch } from '../../render/effects/transparent-batch';
import type { Frame } from '../../render/frame';
import type { Layer, LayerContext } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import { PerEntity } from '../../render/per-entity';
import type { ShipPose } from '../../systems/ship/contacts';
import { TICK_SECONDS } from '../../sim/game';
import { stockEvents } from '../../world/events';
import type { World } from '../../world/world';
import { Marks } from './marks';
import { ENGINE_GLOW, ENGINES, stretchOf, WING_TIPS } from './model';
import { drawStreaks } from './streaks';

const [CRUISE, BURN] = [linear(ENGINE_GLOW, 1.1), linear('#ff8a1c', 2)];
const CORE = linear('#fff6e0', 1.6);
const RIBBON = linear('#4fd6d0', 1.4);
/** A flame is a row of this many spots. */
const PUFFS = 14;
/** The ticks that a wing tip's ribbon lasts, and its half width in the airframe's metres. */
const RIBBON_TICKS = 16;
const RIBBON_WIDTH = 0.035;
/** How quickly a flame answers the throttle, in 1/s. */
const SPOOL = 12;

interface Trail {
  /** Latest first. */
  path: ShipPose[];
  throttle: number;
}

/** From the airframe's metres to the world. */
function placeOn({ position, rotation }: ShipPose, stretch: Vector, [x, y, z]: Triple): Vector {
  return add(position, rotate(rotation, vector(x * stretch.x, y * stretch.y, z * stretch.z)));
}

/** All the light that a ship leaves behind it: flames, ribbons, streaks in the air and marks where it touched. */
export class WakeLayer implements Layer {
  private readonly rings: RingBatch;
  /** Scales faint light, which counts for far more on a preset that blends before tone mapping. */
  private readonly faint: number;
  private marks = new Marks();
  private readonly trails = new PerEntity((): Trail => ({ path: [], throttle: 0 }));
  private time = 0;

  constructor({ shaders, preset }: LayerContext) {
    this.faint = preset.post ? 0.35 : 1;

    this.rings = new RingBatch(shaders);
  }

  tick(world: World, dt: number): void {
    const { ship, position, rotation } = world.columns;
    this.time += dt;
    this.marks.tick(stockEvents(world.events), dt);
    this.trails.update(world, world.having('ship'), (trail, id) => {
      trail.throttle = lerp(trail.throttle, clamp(ship.throttle[id], 0, 2), ease(SPOOL, dt));
      const pose = { position: getVector(position, id), rotation: getQuaternion(rotation, id) };
      trail.path = [pose, ...trail.path.slice(0, RIBBON_TICKS)];
    });
  }

  rewind(world: World, seconds: number): void {
    this.time -= seconds;
    this.marks.rewind(seconds);
    this.trails.update(world, world.having('ship'), (trail, id) => {
      trail.throttle = lerp(trail.throttle, clamp(world.columns.ship.throttle[id], 0, 2), ease(SPOOL, seconds));
      trail.path = trail.path.slice(Math.ceil(seconds / TICK_SECONDS));
    });
  }

  forget(): void {
    this.marks = new Marks();
    this.trails.clear();
  }

  draw({ world, poses, viewpoint, calm, steady }: Frame, { transparent }: RenderPass): void {
    for (const id of world.having('ship')) {
      if (isEmpty(world, id)) continue;
      const { path, throttle } = this.trails.of(world, id);
      const pose = { position: poses.position(id), rotation: poses.rotation(id) };
      const [stretch, velocity] = [stretchOf(getVector(world.columns.size, id)), getVector(world.columns.velocity, id)];
      if (world.outcome !== 'lost' || !world.isLive(id))
        this.drawFlames(new Glints(transparent, viewpoint), pose, stretch, throttle, steady);
      // The latest tick is still ahead of the frame.
      this.drawRibbons(transparent, [pose, ...path.slice(1)], stretch, smoothstep(8, 40, length(velocity)));
      if (!calm && id === world.localPlayer) drawStreaks(transparent, viewpoint.position, velocity);
    }
    for (const ring of this.marks.rings()) this.rings.add(ring);
    this.rings.flush();
  }

  private drawFlames(glints: Glints, pose: ShipPose, stretch: Vector, throttle: number, steady = false): void {
    const color = mixRgb(CRUISE, BURN, smoothstep(1, 1.6, throttle));
    for (const [index, { at, across }] of ENGINES.entries()) {
      const flicker = steady ? 1 : 1 + 0.1 * Math.sin(this.time * 71 + index * 2) + 0.06 * Math.sin(this.time * 43);
      const reach = across * (0.3 + 1.45 * throttle) * flicker;
      const behind = (metres: number): Vector => placeOn(pose, stretch, [at[0], at[1], at[2] - 0.1 - metres]);
      const smear = subtract(behind(reach / PUFFS), behind(0));
      const width = across * stretch.x;
      glints.add(behind(0.1), width * (0.65 + 0.2 * throttle), ZERO, color, this.faint * (0.12 + 0.08 * throttle));
      for (let puff = 0; puff < PUFFS; puff++) {
        const share = puff / PUFFS;
        const tint = mixRgb(CORE, color, Math.min(1, share * 3));
        glints.add(
          behind(share * reach),
          width * 0.38 * (1 - 0.8 * share),
          smear,
          tint,
          Math.min(0.5, 0.04 + 0.3 * throttle),
          0.6,
        );
      }
    }
  }

  private drawRibbons(
    transparent: TransparentBatch,
    path: readonly ShipPose[],
    stretch: Vector,
    strength: number,
  ): void {
    if (strength === 0) return;
    const left = (age: number): number => 0.5 * this.faint * strength * (1 - age / RIBBON_TICKS) ** 2;
    for (const [x, y, z] of WING_TIPS) {
      const edges = path.map((pose) => [-1, 1].map((side) => placeOn(pose, stretch, [x + side * RIBBON_WIDTH, y, z])));
      for (let age = 1; age < edges.length; age++) {
        const [[a, b], [d, c]] = [edges[age - 1], edges[age]];
        transparent.add([a, b, c, d], [left(age - 1), left(age - 1), left(age), left(age)], RIBBON, 0);
      }
    }
  }
}
