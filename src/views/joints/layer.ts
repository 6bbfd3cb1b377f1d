import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { rotate } from '../../math/quaternion';
import { distanceTo } from '../../math/solid';
import { addScaled, distance, dot, DOWN, mix, normalize, subtract, type Vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import type { Layer } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Lighting } from '../../render/props/props';
import type { World } from '../../world/world';
import { Fittings, FREE_TRAVEL, spanning, type Features } from './fittings';
import { MODELS, ROPE_WIDTH } from './models';
import { ropePath } from './rope';
import { AXIS, framesOf, ORIGIN, Site, within, type Pose } from './site';

/** The metres of rope that are left hanging once it breaks. */
const STUB = 0.5;
const scratch = new Matrix();

function featuresOf({ columns: { joint } }: World, id: number, [held, moving]: readonly Pose[]): Features {
  const type = joint.type[id];
  const slides = type === 'slider';
  const slid =
    slides && !joint.broken[id] ? dot(subtract(moving.position, held.position), rotate(held.rotation, AXIS)) : 0;
  return {
    type,
    motor: joint.speed[id] !== 0 || joint.force[id] !== null,
    spring: joint.stiffness[id] > 0,
    breakable: joint.breaks[id] !== null,
    min: slides ? joint.min[id] : null,
    max: slides ? joint.max[id] : null,
    travel: FREE_TRAVEL * (1 + Math.floor(Math.abs(slid) / FREE_TRAVEL)),
  };
}

function isSame(a: Features, b: Features): boolean {
  for (const name in a) if (a[name as keyof Features] !== b[name as keyof Features]) return false;
  return true;
}

interface Layout {
  features: Features;
  fittings: Fittings;
}

/** Draws every joint from its fields alone, as instances of a few models. */
export class JointLayer implements Layer {
  /** By serial number. */
  private readonly layouts = new Map<number, Layout>();

  rewind(world: World): void {
    for (const serial of this.layouts.keys()) if (serial >= world.entities.nextSerial) this.layouts.delete(serial);
  }

  forget(): void {
    this.layouts.clear();
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world } = frame;
    const ids = world.having('joint');
    // Some are of joints that have been removed.
    if (this.layouts.size > 2 * ids.length) this.forget();
    for (const id of ids) if (world.columns.joint.made[id]) this.drawJoint(frame, pass, id);
  }

  private drawJoint({ world, poses }: Frame, pass: RenderPass, id: number): void {
    const { joint } = world.columns;
    const other = world.survivor(joint.other[id]);
    if (joint.to[id] !== '' && other === undefined) return;
    const poseOf = (each: number): Pose => ({ position: poses.position(each), rotation: poses.rotation(each) });
    const body = poseOf(id);
    const frames = framesOf(world, id, other === undefined ? ORIGIN : poseOf(other), body);
    const [held, moving] = frames;
    const { features, fittings } = this.layoutOf(world, id, other, featuresOf(world, id, frames));
    const rope = features.type === 'rope' ? (joint.length[id] ?? 0) : 0;
    const reach = Math.max(fittings.radius, rope) + distance(held.position, moving.position);
    // The anchor may be inside a wall, and so in no room.
    if (!pass.sees(held.position, reach) && !pass.sees(body.position, reach)) return;

    const isWhole = !joint.broken[id];
    const shown = { whole: isWhole, running: isWhole && joint.running[id] === 1 };
    const lighting = pass.lightAt(body.position, world.columns.size.y[id]);
    const matrices = {
      holder: matrixOf(held.position, held.rotation),
      body: matrixOf(moving.position, moving.rotation),
    };
    for (const { prop, matrix, on, shows } of fittings.list)
      if (!shows || shown[shows]) pass.props.draw(prop, matrix.multiplyToRef(matrices[on], scratch), lighting);
    const inWorld = (pose: Pose, position: Vector): Vector => within(pose, { ...ORIGIN, position }).position;
    for (const { from, to, width } of isWhole ? fittings.coils : [])
      pass.props.draw(MODELS.coil, spanning(inWorld(held, from), inWorld(moving, to), width), lighting);
    if (features.type === 'rope')
      drawRope(world, pass, id, [held.position, moving.position], { features, fittings }, lighting);
  }

  private layoutOf(world: World, id: number, other: number | undefined, features: Features): Layout {
    const known = this.layouts.get(world.serialOf(id));
    if (known && isSame(known.features, features)) return known;
    const layout = { features, fittings: new Fittings(new Site(world, id, other), features) };
    this.layouts.set(world.serialOf(id), layout);
    return layout;
  }
}

function drawRope(
  world: World,
  pass: RenderPass,
  id: number,
  [from, to]: readonly Vector[],
  { features, fittings: { gauge } }: Layout,
  lighting: Lighting,
): void {
  const { broken, length } = world.columns.joint;
  const [metres, width] = [length[id] ?? 0, 0.7 * gauge];
  const floor = (): number => {
    const middle = mix(from, to, 0.5);
    const hit = world.solids.cast(middle, DOWN, metres, 0, (each) => !world.has(each, 'velocity'));
    return hit ? middle.y - hit.distance + width / 2 : -Infinity;
  };
  const path = broken[id] ? [from, addScaled(from, DOWN, Math.min(STUB, metres))] : ropePath(from, to, metres, floor);
  const prop = features.spring ? MODELS.elastic : MODELS.rope;
  for (let i = 1; i < path.length; i++)
    pass.props.draw(prop, spanning(path[i - 1], path[i], width / ROPE_WIDTH), lighting);
  if (!features.breakable || broken[id]) return;

  // The sleeve is halfway along the part that is outside the body.
  const outline = world.solids.outline(id);
  const piece =
    Math.max(
      0,
      path.findLastIndex((point) => distanceTo(outline, point) > 0),
    ) >> 1;
  const [a, b] = [path[piece], path[piece + 1]];
  const [centre, way] = [mix(a, b, 0.5), normalize(subtract(b, a))];
  const ends = [-2 * gauge, 2 * gauge].map((along) => addScaled(centre, way, along));
  pass.props.draw(MODELS.sleeve, spanning(ends[0], ends[1], 1.4 * gauge), lighting);
}
