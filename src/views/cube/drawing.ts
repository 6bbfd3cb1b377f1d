import { toTriple, vector } from '../../math/vector';
import { linear } from '../../render/colors';
import { burst } from '../../render/effects/particles';
import { RECIPES, STILL, type ParticleRecipe } from '../../render/effects/recipes';
import { cuboid } from '../../render/geometry/part';
import { ghostEyes, SHELL } from '../../render/ghost/body';
import type { DrawingView } from '../../render/view';
import type { World } from '../../world/world';
import { CubeLayer } from './layer';
import { restingCube } from './models';
import { hasMagnet } from './status';

const PUFF: ParticleRecipe = {
  ...STILL,
  life: [0.25, 0.5],
  radius: [0.07, 0.03],
  scatter: 2.2,
  gravity: 7,
  drag: 2,
  colors: [linear('#f6d39a')],
  cover: 1,
};

function hasFrame(world: World): boolean {
  const id = world.localPlayer;
  return id !== undefined && hasMagnet(world, id);
}

/** Overrides the magnet's own condition until the next restart, leaving the level's flags alone. */
function toggleFrame(world: World): void {
  const id = world.localPlayer;
  // No flag can be both set and not.
  if (id !== undefined && world.has(id, 'boost'))
    world.attach(id, 'magnet', { when: hasFrame(world) ? ['frame', '!frame'] : [] });
}

export const drawing: DrawingView = {
  shapes: { cube: (params) => [cuboid([0, 0, 0], toTriple(params.size), { ...params, round: params.size.y * 0.11 })] },
  restingParts: { boost: restingCube },
  layers: [{ with: ['player'], make: () => new CubeLayer() }],
  particles: {
    boost: burst([RECIPES.dust, 9, 0.45], [PUFF, 12, 0.45]),
    'magnet-on': burst([RECIPES.charge, 14]),
    'magnet-fitted': burst([RECIPES.charge, 60], [RECIPES.sparks, 30]),
  },
  ghosts: {
    cube: {
      size: vector(1, 1, 1),
      // A little small, so that it does not flicker through a player who stands just where it does.
      parts: () => [
        cuboid([0, 0, 0], [0.96, 0.96, 0.96], { ...SHELL, round: 0.16 }),
        ...ghostEyes(0.19, 0.1, 0.48, 0.29),
      ],
    },
  },
  debug: { with: 'boost', cheats: { frame: { label: 'Metal frame', isOn: hasFrame, toggle: toggleFrame } } },
};
