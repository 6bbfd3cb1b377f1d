import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { ease } from '../../camera/viewpoint';
import { getQuaternion, getVector } from '../../ecs/field';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import { direction, yawOf } from '../../math/heading';
import {
  between,
  fromAngles,
  fromAxisAngle,
  IDENTITY,
  inverse,
  multiply,
  nearestFace,
  rotate,
  unrotate,
  type Quaternion,
} from '../../math/quaternion';
import { clamp, lerp } from '../../math/scalar';
import {
  add,
  addScaled,
  alongPlane,
  cross,
  distance,
  dot,
  fromTriple,
  length,
  mix,
  normalize,
  scale,
  subtract,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../../math/vector';
import { hasShape, isEmpty } from '../../render/appearances';
import type { Frame } from '../../render/frame';
import type { Layer } from '../../render/layer';
import { machineDrawer, type DrawMachine } from '../../render/machines';
import type { RenderPass } from '../../render/pass';
import { PerEntity } from '../../render/per-entity';
import { matrixOf, type Lighting } from '../../render/props/props';
import { steeringOf } from '../../systems/core/control';
import { clings } from '../../systems/cube/grip';
import { stockEvents, type Located } from '../../world/events';
import type { World } from '../../world/world';
import { EYE, FRAME, LIVE_FRAME, PUPIL, SHUT_EYE } from './models';
import { hasMagnet } from './status';

// A spring with this stiffness (1/s²) and damping (1/s) wobbles about twice.
const STIFFNESS = 230;
const DAMPING = 15;
const LONGEST_STEP = 0.05;
/** Degrees of lean for each m/s that the cube is short of where it is steered. */
const LEAN = 2.6;
/** After this many seconds of standing about, it turns to look at the player. */
const IDLE_SECONDS = 1.6;
const BLINK_EVERY = 3.7;
/** Degrees round the body from the middle of the face to each eye. */
const EYE_SPREAD = 20;

/** The cube's body only slides, so all the leaning, squashing and looking is done here. */
class CubeBody {
  private up: Vector = UP;
  private gaze: Vector = vector(0, 0, 1);
  private heading: Vector | undefined;
  private lean: Vector = ZERO;
  private squash = 0;
  private squashSpeed = 0;
  private idle = IDLE_SECONDS;
  private time = 0;

  tick(world: World, id: number, dt: number): void {
    const { player, magnet, footing, position, size, velocity, rotation } = world.columns;
    // Echoes have no names, so the place tells them apart.
    const isMine = ({ target, point }: Located): boolean =>
      target === world.targetOf(id) && distance(fromTriple(point), getVector(position, id)) < size.y[id];
    for (const event of stockEvents(world.events)) {
      if (event.type === 'boost' && isMine(event)) this.squashSpeed += 3.2;
      if (event.type === 'magnet-fitted' && isMine(event)) this.squashSpeed -= 5;
      if (event.type === 'impact' && isMine(event)) this.squashSpeed -= Math.min(4.5, event.speed * 0.7);
    }
    this.squashSpeed -= (STIFFNESS * this.squash + DAMPING * this.squashSpeed) * dt;
    this.squash += this.squashSpeed * dt;
    this.time += dt;
    if (!world.has(id, 'drive')) {
      // One that something else moves, as in a scene, looks the way that it is turned.
      [this.up, this.gaze] = [UP, vector(0, 0, 1)].map((way) => rotate(peekQuaternion(rotation, id), way));
      return;
    }

    const clinging = clings(id, world.columns, world);
    const level = steeringOf(player, id);
    const steering = clinging ? rotate(peekQuaternion(magnet.frame, id), level) : level;
    const body = getQuaternion(rotation, id);
    this.up = normalize(mix(this.up, nearestFace(body, clinging ? getVector(magnet.normal, id) : UP), ease(14, dt)));
    const moving = length(steering) > 0.1;
    this.idle = moving || player.parked[id] ? 0 : this.idle + dt;
    if (moving) this.heading = normalize(steering);
    else if (player.parked[id]) this.heading ??= direction(player.yaw[id]);
    else if (this.idle > IDLE_SECONDS) this.heading = direction(player.yaw[id] + 180);

    const face = nearestFace(body, alongPlane(addScaled(this.heading ?? this.gaze, this.gaze, 0.2), this.up));
    // A nudge to one side sends the eyes round the body rather than through it.
    const goal = dot(face, this.gaze) < -0.7 ? cross(this.up, this.gaze) : face;
    this.gaze = normalize(alongPlane(mix(this.gaze, goal, ease(13, dt)), this.up));
    if (length(this.gaze) === 0) this.gaze = nearestFace(body, cross(this.up, vector(0.6, 0.1, 0.8)));

    const own = alongPlane(subtract(peekVector(velocity, id), peekVector(footing.carry, id)), this.up);
    this.lean = mix(this.lean, addScaled(scale(steering, 4), own, -0.7), ease(11, dt));
  }

  draw(shown: Frame, id: number, pass: RenderPass): void {
    const { world, poses, viewpoint } = shown;
    const { size, magnet } = world.columns;
    const [position, rotation] = [poses.position(id), poses.rotation(id)];
    const side = size.y[id];
    const draw = machineDrawer(shown, pass, id);
    const hasLost = world.outcome === 'lost' && world.isLive(id);
    const lighting = pass.lightAt(position, side);
    lighting.open *= hasLost ? 0.3 : 1.35;

    // Squash and lean are about its foot, in axes where up is +Y.
    const upright = between(UP, this.up);
    const stretch = 1 + clamp(this.squash, -0.3, 0.25);
    const lean = unrotate(upright, this.lean);
    const tilt = fromAxisAngle(normalize(cross(UP, lean)), Math.min(length(lean) * LEAN, 11));
    const deformation = matrixOf(vector(0, side / 2, 0), inverse(upright))
      .multiply(Matrix.Scaling(1 / Math.sqrt(stretch), stretch, 1 / Math.sqrt(stretch)))
      .multiply(matrixOf(addScaled(position, this.up, -side / 2), multiply(upright, tilt)));

    draw(pass.appearances.propOf(world, id), matrixOf(ZERO, rotation).multiply(deformation), lighting);
    if (hasMagnet(world, id)) {
      draw(
        magnet.holding[id] ? LIVE_FRAME : FRAME,
        matrixOf(ZERO, rotation, getVector(size, id)).multiply(deformation),
        lighting,
      );
    }
    const isAsleep = isEmpty(world, id);
    const sight =
      this.idle > IDLE_SECONDS ? normalize(subtract(viewpoint.position, position)) : (this.heading ?? this.gaze);
    for (const eye of [-1, 1]) {
      const way = unrotate(rotation, rotate(fromAxisAngle(this.up, eye * EYE_SPREAD), this.gaze));
      const { point, normal } = onRoundedBox(way);
      const place = scale(addScaled(rotate(rotation, point), this.up, 0.1), side);
      if (isAsleep)
        draw(
          SHUT_EYE,
          matrixOf(place, this.facing(rotate(rotation, normal)), vector(side, side, side)).multiply(deformation),
          lighting,
        );
      else this.drawEye(draw, place, rotate(rotation, normal), sight, side, deformation, lighting, hasLost);
    }
  }

  /** The rotation of an eye that looks `out` of the body. */
  private facing(out: Vector): Quaternion {
    const upright = between(UP, this.up);
    return multiply(upright, fromAngles(yawOf(unrotate(upright, out))));
  }

  private drawEye(
    draw: DrawMachine,
    place: Vector,
    out: Vector,
    sight: Vector,
    side: number,
    deformation: Matrix,
    lighting: Lighting,
    hasLost: boolean,
  ): void {
    const facing = this.facing(out);
    const blink = Math.abs((this.time % BLINK_EVERY) - 2) / 0.08;
    const open = hasLost ? 0.25 : lerp(0.1, 1, Math.min(1, blink));
    const eye = matrixOf(place, facing, scale(vector(1, open, 1), side)).multiply(deformation);
    const glance = unrotate(facing, sight);
    draw(EYE, eye, { ...lighting, open: lighting.open * 1.3 });
    draw(
      PUPIL,
      matrixOf(add(vector(0, 0, 0.042), vector(glance.x * 0.055, glance.y * 0.07, 0)), IDENTITY).multiply(eye),
      lighting,
    );
  }
}

/** Where a direction meets |x|⁸ + |y|⁸ + |z|⁸ = 0.5⁸, which is close to the rounded cube, and the normal there. */
function onRoundedBox(way: Vector): { point: Vector; normal: Vector } {
  const norm = (way.x ** 8 + way.y ** 8 + way.z ** 8) ** (1 / 8) || 1;
  return { point: scale(way, 0.5 / norm), normal: normalize(vector(way.x ** 7, way.y ** 7, way.z ** 7)) };
}

function isCube(world: World, id: number): boolean {
  return world.has(id, 'player') && hasShape(world, id, 'cube');
}

function cubesIn(world: World): number[] {
  return world.having('player').filter((id) => isCube(world, id));
}

/** Animates each player that has the cube's shape. */
export class CubeLayer implements Layer {
  private readonly bodies = new PerEntity(() => new CubeBody());

  claims(world: World, id: number): boolean {
    return isCube(world, id);
  }

  tick(world: World, dt: number): void {
    this.bodies.update(world, cubesIn(world), (body, id) => body.tick(world, id, dt));
  }

  /** Each goes on easing toward the pose that it finds, in steps that its spring can take. */
  rewind(world: World, seconds: number): void {
    this.tick(world, Math.min(seconds, LONGEST_STEP));
  }

  forget(): void {
    this.bodies.clear();
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world } = frame;
    for (const id of cubesIn(world))
      if (!pass.appearances.isHidden(world, id)) this.bodies.of(world, id).draw(frame, id, pass);
  }
}
