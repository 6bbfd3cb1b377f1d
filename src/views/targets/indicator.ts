import { holds } from '../../ecs/condition';
import { PALETTE } from '../../components/core/materials';
import { rotate } from '../../math/quaternion';
import { add, vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { part } from '../../render/geometry/part';
import { BALL } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Prop } from '../../render/props/props';

function bulb(color: string): Prop {
  return {
    key: `bulb ${color}`,
    slight: true,
    parts: () => [part(BALL, [0, 0, 0], [1, 1, 0.3], { material: 'glow', color })],
  };
}

const [GREEN, RED, TEAL] = [bulb('#4dff9a'), bulb(PALETTE.danger), bulb('#5fe0d0')];

/** The lamps that show a thing's state: a target that is on, and the eye of a camera that is watching. */
export function drawIndicators({ world, poses }: Frame, pass: RenderPass, except?: number): void {
  const { latch, watcher, size } = world.columns;
  const light = (id: number, prop: Prop, share: number): void => {
    const turned = poses.rotation(id);
    const at = add(poses.position(id), rotate(turned, vector(0, 0, size.z[id] / 2)));
    const across = Math.min(size.x[id], size.y[id]) * share;
    const lighting = world.has(id, 'renderable') && id !== except ? pass.lightIfSeen(at, across) : undefined;
    if (lighting) pass.props.draw(prop, matrixOf(at, turned, vector(across, across, across)), lighting);
  };
  for (const id of world.having('latch')) {
    // A timed one shrinks as it runs out.
    if (latch.on[id])
      light(id, GREEN, latch.seconds[id] > 0 ? 0.35 + (0.6 * latch.left[id]) / latch.seconds[id] : 0.95);
  }
  for (const id of world.having('watcher')) {
    if (holds(watcher.when[id], world.flags))
      light(id, watcher.patience[id] > 0 ? RED : TEAL, watcher.sees[id] ? 0.7 : 0.5);
  }
}
