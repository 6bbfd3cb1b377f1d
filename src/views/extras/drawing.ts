import { fromAngles, rotate } from '../../math/quaternion';
import { toTriple, vector } from '../../math/vector';
import { burst } from '../../render/effects/particles';
import { FIRE, RECIPES } from '../../render/effects/recipes';
import { cuboid, part, type Paint, type Part, type Point2 } from '../../render/geometry/part';
import { lathe, type Model } from '../../render/models/forms';
import type { DrawingView } from '../../render/view';

const BRASS: Paint = { material: 'marking', color: '#e8b62c' };
const POLISHED: Paint = { material: 'glow', color: '#ffdf80' };
const SLOT: Paint = { material: 'paint', color: '#5a3410' };

const THREADS = [0, 1, 2, 3].flatMap((turn): Point2[] => [
  [0.1, turn * 0.14 - 0.33],
  [0.19, turn * 0.14 - 0.26],
]);
const SHANK = lathe([0, -0.55], ...THREADS, [0.11, 0.23]);
const HEAD = lathe([0.11, 0.23], [0.36, 0.3], [0.35, 0.4], [0.22, 0.5], [0, 0.53]);
/** It leans, so that its spin shows. */
const LEAN = fromAngles(0, 0, 24);

const screw: Model = ({ size: { x, y, z } }): Part[] => [
  part(SHANK, [0, 0, 0], [x, y, z], BRASS, LEAN),
  part(HEAD, [0, 0, 0], [x, y, z], POLISHED, LEAN),
  cuboid(toTriple(rotate(LEAN, vector(0, y * 0.47, 0))), [x * 0.09, y * 0.14, z * 0.64], SLOT, LEAN),
];

export const drawing: DrawingView = {
  shapes: { screw },
  changing: ['extra'],
  particles: { found: burst([RECIPES.starburst, 24], [{ ...RECIPES.twinkle, colors: FIRE }, 40]) },
};
