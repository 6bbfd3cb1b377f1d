import { pitchOf, yawOf } from '../../math/heading';
import { fromAngles, IDENTITY } from '../../math/quaternion';
import { add, addScaled, distance, normalize, subtract, UP, vector, type Vector } from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import type { Frame } from '../../render/frame';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import { ball, CONE, FACING, lathe } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { matrixOf, UNLIT, type Prop } from '../../render/props/props';
import { speakerIn } from '../../systems/dialogue/conversation';
import { releaseOf } from '../../systems/walker/handling';
import { throwOf } from '../../systems/walker/throw';
import { useOf } from '../../systems/walker/use';
import type { World } from '../../world/world';

const PALE: Paint = { material: 'glow', color: '#b8b2a4' };
const LOCKED: Paint = { material: 'glow', color: '#e6bc10' };
const RIM: Paint = { material: 'matte', color: '#14181e' };
const RING = lathe([0.4, -0.5], [0.5, -0.5], [0.5, 0.5], [0.4, 0.5], [0.4, -0.5]);

function dot(paint: Paint): Prop {
  return { key: `dot ${String(paint.color)}`, slight: true, parts: () => [part(ball(4), [0, 0, 0], [1, 1, 1], paint)] };
}

const [DOT, LOCKED_DOT] = [dot(PALE), dot(LOCKED)];
const SIGHTS: Prop = {
  key: 'sights',
  slight: true,
  fine: true,
  parts: () => [
    part(RING, [0, 0, 0], [1, 0.02, 1], LOCKED, FACING),
    ...[0.92, 1.09].map((across) => part(RING, [0, 0, -0.02], [across, 0.01, across], RIM, FACING)),
    ...[-0.55, 0.55].flatMap((at) => [
      cuboid([at, 0, 0], [0.26, 0.07, 0.02], LOCKED),
      cuboid([0, at, 0], [0.07, 0.26, 0.02], LOCKED),
    ]),
  ],
};
const SPOT: Prop = {
  key: 'spot',
  slight: true,
  fine: true,
  parts: () => [part(RING, [0, 0.04, 0], [0.9, 0.08, 0.9], PALE)],
};
const POINTER: Prop = {
  key: 'pointer',
  slight: true,
  parts: () => [part(CONE, [0, 0, 0], [0.15, 0.15, 0.15], PALE, fromAngles(0, 180))],
};

/** Seconds of flight between two dots, and the most dots. */
const GAP = 0.07;
const MOST_DOTS = 30;

/** Where a throw will be every GAP seconds, from `offset` of one gap on. The last point is where it meets something. */
export function arcOf(world: World, from: Vector, velocity: Vector, offset = 1): Vector[] {
  const blocks = (other: number): boolean => !world.has(other, 'player') && !world.has(other, 'carried');
  const points: Vector[] = [];
  for (let last = from; points.length < MOST_DOTS; last = points[points.length - 1]) {
    const time = (points.length + offset) * GAP;
    const next = addScaled(addScaled(from, velocity, time), UP, (-GRAVITY * time * time) / 2);
    const way = normalize(subtract(next, last));
    const met = world.solids.cast(last, way, distance(last, next), 0, blocks);
    if (met) return [...points, addScaled(last, way, met.distance)];
    points.push(next);
  }
  return points;
}

function drawThrow(
  { world, poses, viewpoint }: Frame,
  id: number,
  thing: number,
  time: number,
  pass: RenderPass,
): void {
  const { player, position, size } = world.columns;
  const lag = subtract(poses.position(id), vector(position.x[id], position.y[id], position.z[id]));
  // A throw turns the walker to the view first.
  const release = releaseOf(id, thing, player.yaw[id], world.columns, world);
  if (!release) return;
  const from = add(release, lag);
  const { velocity, target } = throwOf(id, thing, from, world.columns, world);
  const points = arcOf(world, from, velocity, 0.5 + ((time * 1.5) % 1));
  for (const [i, point] of points.entries()) {
    // Far dots are larger, so that they can still be seen.
    const across = (0.04 + 0.008 * distance(point, viewpoint.position)) * (i === points.length - 1 ? 1.8 : 1);
    pass.props.draw(
      target === undefined ? DOT : LOCKED_DOT,
      matrixOf(point, IDENTITY, vector(across, across, across)),
      UNLIT,
    );
  }
  if (target === undefined) {
    if (points.length < MOST_DOTS) pass.props.draw(SPOT, matrixOf(points[points.length - 1], IDENTITY), UNLIT);
    return;
  }
  const span = Math.max(size.x[target], size.y[target], size.z[target]);
  const toward = normalize(subtract(viewpoint.position, poses.position(target)));
  const across = span * (1.35 + 0.08 * Math.sin(time * 7));
  const turned = fromAngles(yawOf(toward), pitchOf(toward), time * 40);
  const at = addScaled(poses.position(target), toward, span * 0.7);
  pass.props.draw(SIGHTS, matrixOf(at, turned, vector(across, across, across)), UNLIT);
}

/** The arc of a throw while a walker carries something, or else a pointer over what it could pick up. */
export function drawAids(frame: Frame, id: number, time: number, pass: RenderPass): void {
  const { world, poses } = frame;
  const { columns } = world;
  if (world.outcome !== 'playing' || speakerIn(world) !== undefined) return;
  const held = world.survivor(columns.hands.holding[id]);
  if (held !== undefined) {
    drawThrow(frame, id, held, time, pass);
    return;
  }
  const use = useOf(id, columns, world);
  const thing = use?.does === 'pick-up' ? use.target : undefined;
  if (thing === undefined || world.has(thing, 'thrown')) return;
  const above = columns.size.y[thing] / 2 + 0.22 + 0.04 * Math.sin(time * 5);
  pass.props.draw(POINTER, matrixOf(addScaled(poses.position(thing), UP, above), IDENTITY), UNLIT);
}
