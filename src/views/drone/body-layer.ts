import { getVector } from '../../ecs/field';
import { fromAngles, fromAxisAngle, IDENTITY, multiply } from '../../math/quaternion';
import { alongPlane, cross, length, normalize, UP, vector } from '../../math/vector';
import { hasShape, isEmpty } from '../../render/appearances';
import type { Frame } from '../../render/frame';
import type { Layer } from '../../render/layer';
import { machineDrawer } from '../../render/machines';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Prop } from '../../render/props/props';
import type { World } from '../../world/world';
import { AIRFRAMES, BLADE, HUBS } from './model';

/** Degrees that it leans for each m/s, and the most. */
const LEAN = 2;
const MOST_LEAN = 22;
/** Degrees that a blade turns in a tick: when driven, and when it only holds an empty drone up. */
const SPIN = { driven: 47, hovering: 23 };
const BLADE_PROP: Prop = { key: 'drone blade', slight: true, parts: () => [BLADE] };

function isDrone(world: World, id: number): boolean {
  return world.has(id, 'flight') && hasShape(world, id, 'drone');
}

function drawDrone(frame: Frame, id: number, pass: RenderPass): void {
  const { world, poses } = frame;
  const { size, velocity, player, character, renderable } = world.columns;
  const [position, side] = [poses.position(id), Math.min(size.x[id], size.y[id], size.z[id])];
  const lighting = pass.lightIfSeen(position, side);
  if (!lighting) return;
  const draw = machineDrawer(frame, pass, id);
  const level = alongPlane(getVector(velocity, id), UP);
  const lean =
    length(level) > 0
      ? fromAxisAngle(normalize(cross(UP, level)), Math.min(MOST_LEAN, LEAN * length(level)))
      : IDENTITY;
  const body = matrixOf(position, multiply(lean, fromAngles(player.yaw[id])), vector(side, side, side));
  const [kind, color] = [isEmpty(world, id) ? 'empty' : 'crewed', renderable.color[id]] as const;
  const params = { size: vector(1, 1, 1), material: 'paint', color, round: 0, mass: 0 } as const;
  draw({ key: `drone ${kind} ${color ?? ''}`, parts: () => AIRFRAMES[kind](params) }, body, lighting);

  const spin = kind === 'crewed' ? SPIN.driven : character.ground[id] === 0 ? SPIN.hovering : 0;
  for (const { at, yaw, way } of HUBS)
    draw(BLADE_PROP, matrixOf(at, fromAngles(yaw + way * spin * (world.tick + poses.alpha))).multiply(body), lighting);
}

/** Drones as they are seen from outside. */
export const DRONE_BODIES: Layer = {
  claims: isDrone,
  draw(frame, pass) {
    const { world, eyesOf } = frame;
    for (const id of world.having('flight'))
      if (id !== eyesOf && isDrone(world, id) && !pass.appearances.isHidden(world, id)) drawDrone(frame, id, pass);
  },
};
