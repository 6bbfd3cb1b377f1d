import { PALETTE } from '../../components/core/materials';
import { holds } from '../../ecs/condition';
import { dim } from '../../render/colors';
import { burst } from '../../render/effects/particles';
import { RECIPES } from '../../render/effects/recipes';
import type { Frame } from '../../render/frame';
import { cuboid, part } from '../../render/geometry/part';
import { BLACK, CYLINDER, FACING, IVORY, type Model } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { aimOf, type Spot } from '../../render/spots';
import type { DrawingView } from '../../render/view';
import { bulb, drawIndicator } from '../targets/indicator';
import { camerasOn, coneColor, drawCones } from './cones';
import { Monitors } from './monitors';

const [RED, TEAL] = [bulb(PALETTE.danger), bulb('#5fe0d0')];
const STRENGTH = 2.4;
/** A soft cone looks narrower than it is, so a camera's light is this much wider than its sight. */
const SPILL = 1.45;

/** Its lens is on +Z. The lamp on it is drawn each frame. */
const camera: Model = ({ size: { x, y, z }, color }) => [
  cuboid([0, 0, -z * 0.1], [x, y, z * 0.9], { ...IVORY, color: color ?? PALETTE.cream }),
  cuboid([0, y * 0.5, z * 0.08], [x * 1.12, y * 0.14, z * 1.1], {
    material: 'paint',
    color: PALETTE.danger,
    round: 0.02,
  }),
  part(CYLINDER, [0, -y * 0.04, z * 0.4], [x * 0.74, z * 0.22, x * 0.74], BLACK, FACING),
];

function spotOf(frame: Frame, id: number): Spot | undefined {
  const { world } = frame;
  const { fov, range, when } = world.columns.watcher;
  if (!holds(when[id], world.flags)) return undefined;
  const color = dim(coneColor(world, id), STRENGTH);
  return { ...aimOf(frame, id), color, angle: Math.min(170, fov[id] * SPILL), range: range[id] * 1.2 };
}

function drawCameras(frame: Frame, pass: RenderPass): void {
  const { patience, sees } = frame.world.columns.watcher;
  for (const id of camerasOn(frame.world))
    drawIndicator(frame, pass, id, patience[id] > 0 ? RED : TEAL, sees[id] ? 0.7 : 0.5);
  drawCones(frame, pass);
}

export const drawing: DrawingView = {
  shapes: { camera },
  spots: { watcher: spotOf },
  layers: [
    { with: ['watcher'], make: () => ({ draw: drawCameras }) },
    { with: ['watcher'], make: (context) => new Monitors(context) },
  ],
  particles: { jolted: burst([RECIPES.sparks, 18], [RECIPES.starburst, 8]) },
};
