import { rotate } from '../../math/quaternion';
import { add, vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { part } from '../../render/geometry/part';
import { BALL } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Prop } from '../../render/props/props';

export function bulb(color: string): Prop {
  return {
    key: `bulb ${color}`,
    slight: true,
    parts: () => [part(BALL, [0, 0, 0], [1, 1, 0.3], { material: 'glow', color })],
  };
}

/** Draws a lamp on the front of an entity, across a `share` of it. */
export function drawIndicator(
  { world, poses, eyesOf }: Frame,
  pass: RenderPass,
  id: number,
  prop: Prop,
  share: number,
): void {
  const { size } = world.columns;
  const turned = poses.rotation(id);
  const at = add(poses.position(id), rotate(turned, vector(0, 0, size.z[id] / 2)));
  const across = Math.min(size.x[id], size.y[id]) * share;
  const lighting = world.has(id, 'renderable') && id !== eyesOf ? pass.lightIfSeen(at, across) : undefined;
  if (lighting) pass.props.draw(prop, matrixOf(at, turned, vector(across, across, across)), lighting);
}
