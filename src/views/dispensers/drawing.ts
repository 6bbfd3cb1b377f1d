import { PALETTE } from '../../components/core/materials';
import { burst } from '../../render/effects/particles';
import { RECIPES } from '../../render/effects/recipes';
import type { Frame } from '../../render/frame';
import { part } from '../../render/geometry/part';
import { weightSample } from '../../render/models/crates';
import { CYLINDER, IRON, lathe, type Model } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { warmUpParts } from '../../render/props/entity-layer';
import type { DrawingView } from '../../render/view';

/** A funnel whose mouth is at the entity's centre. */
const hopper: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(lathe([0.36, -0.5], [0.36, -0.3], [0.56, 0.15], [0.56, 0.5], [0, 0.5]), [0, y * 0.42, 0], [x, y, z], params),
    part(
      lathe([0, 0.5], [0.42, 0.4], [0.42, -0.5], [0.5, -0.5], [0.5, 0.5], [0.4, 0.5]),
      [0, -y * 0.1, 0],
      [x * 0.84, y * 0.14, z * 0.84],
      IRON,
    ),
    part(CYLINDER, [0, y * 0.74, 0], [x * 1.14, y * 0.12, z * 1.14], { material: 'paint', color: PALETTE.cream }),
  ];
};

/** So that a crate which is dropped later finds its lettering ready. */
function warmUpLabels({ world }: Frame, pass: RenderPass, isWarmUp: boolean): void {
  if (!isWarmUp) return;
  const masses = world.having('dispenser').flatMap((id) => world.columns.dispenser.masses[id]);
  warmUpParts(pass, 'dispensed', masses.map(weightSample));
}

export const drawing: DrawingView = {
  shapes: { hopper },
  changing: ['dispensed'],
  layers: [{ with: ['dispenser'], make: () => ({ draw: warmUpLabels }) }],
  particles: { dispensed: burst([RECIPES.dust, 8, 0.3]) },
};
