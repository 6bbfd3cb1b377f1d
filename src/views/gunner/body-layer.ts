import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { ease } from '../../camera/viewpoint';
import { getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import { fromAngles } from '../../math/quaternion';
import { lerp } from '../../math/scalar';
import { alongPlane, length, scale, subtract, UP, vector, type Vector } from '../../math/vector';
import { hasShape, isEmpty } from '../../render/appearances';
import type { Frame } from '../../render/frame';
import type { Part } from '../../render/geometry/part';
import type { Layer } from '../../render/layer';
import { machineDrawer } from '../../render/machines';
import { BOTH } from '../../render/models/rods';
import type { RenderPass } from '../../render/pass';
import { PerEntity } from '../../render/per-entity';
import { matrixOf } from '../../render/props/props';
import { materialOf } from '../../world/matter';
import type { World } from '../../world/world';
import { GUARD } from '../characters/guard-model';

/** Metres that one step with each foot covers. */
const STRIDE = 1.7;
/** The pitch of an empty gunner's arm, in degrees. */
const HANGING = -55;

interface Motion {
  /** Strides taken, and the share of a full one that its feet swing. */
  gait: number;
  swing: number;
  aim: number;
  recoil: number;
  ammo: number;
}

function isGunner(world: World, id: number): boolean {
  return world.has(id, 'gun') && world.has(id, 'character') && hasShape(world, id, 'gunner');
}

function aimOf(world: World, id: number): number {
  return isEmpty(world, id) ? HANGING : world.columns.player.pitch[id];
}

function pitchedAbout(pivot: Vector, degrees: number): Matrix {
  return matrixOf(scale(pivot, -1), fromAngles(0)).multiply(matrixOf(pivot, fromAngles(0, degrees)));
}

/** Gunners as they are seen from outside. */
export class GunnerBodies implements Layer {
  private readonly motions = new PerEntity((world, id): Motion => ({
    gait: 0,
    swing: 0,
    aim: aimOf(world, id),
    recoil: 0,
    ammo: world.columns.gun.ammo[id],
  }));

  claims(world: World, id: number): boolean {
    return isGunner(world, id);
  }

  tick(world: World, dt: number, way = 1): void {
    const { velocity, footing, gun } = world.columns;
    const gunners = world.having('gun').filter((id) => isGunner(world, id));
    this.motions.update(world, gunners, (motion, id) => {
      const own = alongPlane(subtract(peekVector(velocity, id), peekVector(footing.carry, id)), UP);
      const speed = footing.grounded[id] ? length(own) : 0;
      motion.gait += (way * speed * dt) / STRIDE;
      motion.swing = lerp(motion.swing, Math.min(1, speed / 3), ease(14, dt));
      motion.aim = lerp(motion.aim, aimOf(world, id), ease(16, dt));
      motion.recoil = gun.ammo[id] < motion.ammo ? 1 : lerp(motion.recoil, 0, ease(11, dt));
      motion.ammo = gun.ammo[id];
    });
  }

  rewind(world: World, seconds: number): void {
    this.tick(world, seconds, -1);
  }

  forget(): void {
    this.motions.clear();
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world, eyesOf } = frame;
    for (const id of world.having('gun'))
      if (id !== eyesOf && isGunner(world, id) && !pass.appearances.isHidden(world, id)) this.drawOne(frame, id, pass);
  }

  private drawOne(frame: Frame, id: number, pass: RenderPass): void {
    const { world, poses } = frame;
    const { player, renderable } = world.columns;
    const [position, size] = [poses.position(id), getVector(world.columns.size, id)];
    const lighting = pass.lightIfSeen(position, size.y / 2 + size.z);
    if (!lighting) return;
    const { gait, swing, aim, recoil } = this.motions.of(world, id);
    const [material, color] = [materialOf(id, world.columns, world), renderable.color[id]];
    const draw = machineDrawer(frame, pass, id);
    const whole = matrixOf(position, fromAngles(player.yaw[id]));
    const put = (name: string, parts: () => Part[], local: Matrix): void =>
      draw(
        { key: ['gunner', name, material, color, size.x, size.y, size.z].join(), parts },
        local.multiply(whole),
        lighting,
      );

    const [sin, cos] = [Math.sin(2 * Math.PI * gait) * swing, Math.cos(2 * Math.PI * gait) * swing];
    for (const side of BOTH) {
      const step = Matrix.Translation(0, Math.max(0, side * cos) * size.y * 0.05, side * sin * size.z * 0.4);
      put(`foot ${side}`, () => GUARD.foot(size, side), step);
    }
    const upper = matrixOf(vector(0, Math.abs(cos) * size.y * 0.015, 0), fromAngles(-4 * sin));
    put('trunk', () => GUARD.trunk({ size, material, color, round: 0, mass: 0 }), upper);
    const arm = Matrix.Translation(0, 0, -recoil * size.z * 0.3).multiply(
      pitchedAbout(vector(0, size.y * 0.08, 0), aim),
    );
    put('arm', () => GUARD.arm(size), arm.multiply(upper));
    if (!isEmpty(world, id))
      put('head', () => GUARD.head(size), pitchedAbout(vector(0, size.y * 0.3, 0), aim / 4).multiply(upper));
  }
}
