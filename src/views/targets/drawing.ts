import { PALETTE } from '../../components/core/materials';
import { linear } from '../../render/colors';
import { burst } from '../../render/effects/particles';
import { RECIPES, STILL, type ParticleRecipe } from '../../render/effects/recipes';
import type { Frame } from '../../render/frame';
import { cuboid, part } from '../../render/geometry/part';
import { BLACK, CYLINDER, FACING, IRON, type Model } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import type { DrawingView } from '../../render/view';
import { STEAM_LIFE } from '../../systems/targets';
import { bulb, drawIndicator } from './indicator';

const GREEN = bulb(PALETTE.live);

const STEAM: ParticleRecipe = {
  ...STILL,
  life: [1.3, 2.2],
  radius: [0.15, 0.95],
  launch: [1.3, 1.9],
  scatter: 0.25,
  drag: 0.6,
  colors: [linear('#f4f1ec')],
  strength: 0.42,
  cover: 1,
};

const JET: ParticleRecipe = {
  ...STILL,
  // Steam has to hide things.
  essential: true,
  life: [STEAM_LIFE * 0.85, STEAM_LIFE * 1.15],
  radius: [0.05, 0.85],
  launch: [5, 6],
  scatter: 1.25,
  gravity: -0.3,
  drag: 1.5,
  colors: [linear('#e4edf2', 0.75)],
  strength: 0.5,
  mottle: 0.65,
  cover: 1,
};

/** The middle lights up when it is on, which is drawn each frame. */
const target: Model = ({ size: { x, y, z } }) => [
  cuboid([0, 0, -z * 0.1], [x, y, z * 0.8], IRON),
  ...[0.9, 0.62, 0.34].map((share, ring) =>
    part(
      CYLINDER,
      [0, 0, z * 0.3],
      [x * share, z * (0.3 + ring * 0.05), y * share],
      ring === 1 ? BLACK : { material: 'marking' },
      FACING,
    ),
  ),
];

function drawLatches(frame: Frame, pass: RenderPass): void {
  const { on, seconds, left } = frame.world.columns.latch;
  for (const id of frame.world.having('latch')) {
    // A timed one shrinks as it runs out.
    if (on[id]) drawIndicator(frame, pass, id, GREEN, seconds[id] > 0 ? 0.35 + (0.6 * left[id]) / seconds[id] : 0.95);
  }
}

export const drawing: DrawingView = {
  shapes: { target },
  effects: { steam: STEAM, jet: JET },
  changing: ['breakable'],
  hides: (world, id) => world.has(id, 'breakable') && world.columns.breakable.broken[id] === 1,
  layers: [{ with: ['latch'], make: () => ({ draw: drawLatches }) }],
  particles: { latched: burst([RECIPES.charge, 24]) },
};
