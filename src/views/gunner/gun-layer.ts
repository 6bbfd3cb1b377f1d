import { ease } from '../../camera/viewpoint';
import { PALETTE } from '../../components/core/materials';
import { peekVector } from '../../ecs/peek';
import { fromAngles, multiply, rotate } from '../../math/quaternion';
import { lerp } from '../../math/scalar';
import { add, alongPlane, length, subtract, UP, vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import type { Layer } from '../../render/layer';
import { BALL, CONE, CYLINDER, FACING, IRON, toothed } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Prop } from '../../render/props/props';
import { liveEvents } from '../../world/events';
import type { World } from '../../world/world';

// It is drawn tiny and close, inside the player's own box, so that it never sinks into a wall.
const SCALE = 0.15;
const GRIP = vector(-0.1, -0.082, 0.18);
/** From the eye, in the view's axes. */
export const MUZZLE = vector(GRIP.x + 0.005, GRIP.y + 0.006, GRIP.z + 0.62 * SCALE);

const ENAMEL: Paint = { material: 'paint', color: PALETTE.machine, round: 0.05 };
const CREAM: Paint = { material: 'paint', color: PALETTE.cream, round: 0.02 };
const BRASS: Paint = { material: 'paint', color: '#d9a441' };

const GUN: Prop = {
  key: 'rivet gun',
  fine: true,
  slight: true,
  parts: () => [
    cuboid([0, 0, 0], [0.2, 0.22, 0.52], ENAMEL),
    cuboid([0, 0.115, -0.02], [0.08, 0.03, 0.36], CREAM),
    cuboid([0, -0.2, -0.14], [0.11, 0.3, 0.14], IRON, fromAngles(0, -14)),
    part(CYLINDER, [0, 0.01, 0.3], [0.17, 0.1, 0.17], CREAM, FACING),
    part(CYLINDER, [0, 0.01, 0.44], [0.095, 0.24, 0.095], IRON, FACING),
    part(CONE, [0, 0.01, 0.58], [0.14, 0.1, 0.14], BRASS, fromAngles(0, -90)),
    cuboid([0, 0.09, 0.5], [0.015, 0.06, 0.04], BRASS),
    // The drum of rivets, and a pressure gauge.
    part(CYLINDER, [0.13, -0.03, 0.08], [0.24, 0.08, 0.24], IRON, fromAngles(90, 90)),
    part(BALL, [0.17, -0.03, 0.08], [0.04, 0.1, 0.1], BRASS),
    part(CYLINDER, [0, 0.04, -0.265], [0.13, 0.03, 0.13], BRASS, FACING),
    part(CYLINDER, [0, 0.04, -0.275], [0.1, 0.02, 0.1], CREAM, FACING),
    cuboid([0.008, 0.05, -0.288], [0.008, 0.045, 0.004], IRON, fromAngles(0, 0, -35)),
  ],
};
const FLASH: Prop = {
  key: 'muzzle flash',
  slight: true,
  parts: () => [
    part(
      toothed(6, [
        [0, 0.16],
        [0.5, 0.5],
      ]),
      [0, 0.01, 0.68],
      [0.36, 0.36, 0.01],
      { material: 'glow', color: '#ffd27a' },
      fromAngles(180),
    ),
  ],
};

/** The rivet gun in first person: it kicks, and sways with the walk. */
export class GunLayer implements Layer {
  /** 1 at the moment of a shot. */
  private recoil = 0;
  private walked = 0;
  private sway = 0;

  tick(world: World, worldDt: number): void {
    const id = world.having('gun').find((each) => world.isLive(each));
    if (id === undefined) return;
    // In real time, so that the kick stays quick while the world is slowed.
    const dt = worldDt / world.pace;
    const { velocity, footing } = world.columns;
    this.recoil *= 1 - ease(11, dt);
    for (const { type } of liveEvents(world.events))
      this.recoil = type === 'shot' ? 1 : type === 'empty' ? 0.15 : this.recoil;
    const speed = footing.grounded[id]
      ? length(alongPlane(subtract(peekVector(velocity, id), peekVector(footing.carry, id)), UP))
      : 0;
    this.walked += speed * dt * world.pace;
    this.sway = lerp(this.sway, Math.min(1, speed / 4), ease(8, dt));
  }

  rewind(world: World, seconds: number): void {
    this.tick(world, seconds);
  }

  draw({ world, eyesOf, viewpoint, calm, steady }: Frame, pass: RenderPass): void {
    if (eyesOf === undefined || !world.has(eyesOf, 'gun') || world.outcome !== 'playing') return;
    const { recoil, walked } = this;
    const [sway, flash] = [calm ? 0 : this.sway, steady ? 0 : recoil];
    const view = fromAngles(viewpoint.yaw, viewpoint.pitch);
    const moved = vector(
      Math.sin(walked * 1.85) * 0.003 * sway,
      Math.cos(walked * 3.7) * 0.002 * sway + recoil * 0.004,
      -recoil * 0.016,
    );
    const pose = multiply(view, fromAngles(3, 2 + recoil * 9));
    const matrix = matrixOf(add(viewpoint.position, rotate(view, add(GRIP, moved))), pose, vector(SCALE, SCALE, SCALE));
    const lighting = pass.lightAt(viewpoint.position, 0);
    // A little light of its own keeps it readable in the dark.
    const [r, g, b] = lighting.lamps.map((channel) => channel + 0.12 + flash * 0.3);
    pass.props.draw(GUN, matrix, { ...lighting, lamps: [r, g, b] });
    if (flash > 0.55) pass.props.draw(FLASH, matrix, lighting);
  }
}
