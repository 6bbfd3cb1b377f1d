import { PALETTE } from '../../components/core/materials';
import { getVector } from '../../ecs/field';
import { yawOf } from '../../math/heading';
import { fromAngles, multiply, rotate } from '../../math/quaternion';
import { clamp, lerp, moveToward } from '../../math/scalar';
import { add, addScaled, distance, mix, length, subtract, UP, vector, type Vector } from '../../math/vector';
import { hasShape } from '../../render/appearances';
import type { Frame } from '../../render/frame';
import { cuboid } from '../../render/geometry/part';
import type { Layer } from '../../render/layer';
import { SINK } from '../../render/models/pads';
import type { RenderPass } from '../../render/pass';
import { PerEntity } from '../../render/per-entity';
import { matrixOf, type Prop } from '../../render/props/props';
import type { World } from '../../world/world';
import { gaugesOf, plateTag, plateTop, TAG_WIDTH } from './models';

/** Full strokes a second. */
const SPEED = 7;
/** Short of its weight, a plate shows at most this much of its gauge and of its stroke, so that it never looks on. */
const MOST_PARTIAL = 0.85;

/** A tag floats this many metres up, clear of a crate. */
const TAG_HEIGHT = 1.25;
/** Metres from the eye: it shrinks away within the first, and keeps its size on the screen between the other two. */
const TAG_RANGES = { near: 3, from: 9, to: 22 };

function bar(color: string): Prop {
  return {
    key: `plate gauge ${color}`,
    slight: true,
    parts: () => [cuboid([0, 0, 0], [1, 0.012, 1], { material: 'glow', color })],
  };
}

const [PARTIAL, FULL] = [bar('#b9a98a'), bar(PALETTE.live)];

function shareOf({ columns: { plate } }: World, id: number): number {
  return plate.on[id] ? 1 : MOST_PARTIAL * Math.min(1, plate.load[id] / plate.mass[id]);
}

/** 0 for a tag that would hide the player, and 1 for one that is well to the side or behind. */
function clearOf(eye: Vector, tag: Vector, player: Vector): number {
  const ahead = distance(eye, player) - distance(eye, tag);
  const aside = distance(tag, mix(eye, player, distance(eye, tag) / Math.max(1, distance(eye, player))));
  return clamp(Math.max(2 * aside - 1, 1 - 2 * ahead), 0, 1);
}

/** It faces the eye, and shows what the plate needs and how much of that it has. */
function drawTag(
  pass: RenderPass,
  { world, poses, viewpoint: { position: eye } }: Frame,
  foot: Vector,
  mass: number,
  share: number,
): void {
  const point = addScaled(foot, UP, TAG_HEIGHT);
  const toEye = subtract(eye, point);
  const { near, from, to } = TAG_RANGES;
  const shown = clamp((1 - share) / (1 - MOST_PARTIAL), 0, 1) * clamp(length(toEye) - near + 1, 0, 1);
  const player = world.localPlayer;
  const size =
    shown *
    (player === undefined ? 1 : clearOf(eye, point, poses.position(player))) *
    (clamp(length(toEye), from, to) / from);
  if (size === 0 || !pass.sees(point, size)) return;
  const [facing, lighting] = [fromAngles(yawOf(toEye)), pass.lightAt(point, 1)];
  const tag = { key: `plate tag ${mass}`, slight: true, parts: () => plateTag(mass) };
  pass.props.draw(tag, matrixOf(point, facing, vector(size, size, size)), lighting);
  if (share === 0) return;
  const width = TAG_WIDTH * Math.min(1, share / MOST_PARTIAL);
  const centre = addScaled(point, rotate(facing, vector((width - TAG_WIDTH) / 2, 0.19, 0.02)), size);
  pass.props.draw(
    PARTIAL,
    matrixOf(centre, multiply(facing, fromAngles(0, 90)), vector(width * size, 1, 0.06 * size)),
    lighting,
  );
}

/** Sinks each plate's top and fills the gauges round its rim, by the share that it has of the weight that it needs. */
export class PlateLayer implements Layer {
  /** The share shown at the last two ticks. */
  private readonly shown = new PerEntity((world, id) => ({ before: shareOf(world, id), now: shareOf(world, id) }));

  tick(world: World, dt: number): void {
    this.shown.update(world, world.having('plate'), (shown, id) => {
      shown.before = shown.now;
      shown.now = moveToward(shown.now, shareOf(world, id), SPEED * dt);
    });
  }

  rewind(world: World, seconds: number): void {
    this.tick(world, seconds);
  }

  forget(): void {
    this.shown.clear();
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world, poses } = frame;
    const { plate, renderable } = world.columns;
    for (const id of world.having('plate')) {
      if (!hasShape(world, id, 'plate')) continue;
      const [position, rotation, size] = [poses.position(id), poses.rotation(id), getVector(world.columns.size, id)];
      if (!pass.sees(position, length(size) / 2 + 2 * TAG_HEIGHT)) continue;
      const lighting = pass.lightAt(position, 1);
      const { before, now } = this.shown.of(world, id);
      const share = lerp(before, now, poses.alpha);
      const [mass, color] = [plate.mass[id], renderable.color[id]];
      const top = {
        key: ['plate', size.x, size.y, size.z, mass, color].join(),
        slight: true,
        parts: () => plateTop(size, mass, color),
      };
      const sunk = add(position, rotate(rotation, vector(0, -0.9 * SINK * share, 0)));
      pass.props.draw(top, matrixOf(sunk, rotation), lighting);
      if (!pass.offscreen) drawTag(pass, frame, position, mass, share);
      if (share === 0) continue;
      for (const gauge of gaugesOf(size)) {
        const matrix = matrixOf(
          add(position, rotate(rotation, gauge.centre)),
          multiply(rotation, fromAngles(gauge.yaw)),
          vector(gauge.length * share, 1, gauge.width),
        );
        pass.props.draw(plate.on[id] ? FULL : PARTIAL, matrix, lighting);
      }
    }
  }
}
