import { between } from '../../math/quaternion';
import { distance, fromTriple, mix, normalize, subtract, toTriple, UP, type Triple } from '../../math/vector';
import { part, type Form, type Paint, type Part } from '../geometry/part';
import { ball, CYLINDER } from './forms';

export const BEAD = ball(4);
export const BOTH = [-1, 1] as const;

export function enamel(color: string, round = 0.03): Paint {
  return { material: 'paint', color, round };
}

export function rod(from: Triple, to: Triple, width: number, paint: Paint, form: Form = CYLINDER): Part {
  const [a, b] = [fromTriple(from), fromTriple(to)];
  const turned = between(UP, normalize(subtract(b, a)));
  return part(form, toTriple(mix(a, b, 0.5)), [width, distance(a, b), width], paint, turned);
}

export function bead(at: Triple, across: number, paint: Paint): Part {
  return part(BEAD, at, [across, across, across], paint);
}

/** Rods from each point to the next, with a bead at every bend. */
export function tube(points: readonly Triple[], width: number, paint: Paint): Part[] {
  return points
    .slice(1)
    .flatMap((to, i) => [rod(points[i], to, width, paint), ...(i > 0 ? [bead(points[i], width * 1.1, paint)] : [])]);
}

/** An upright disc or drum between two heights. */
export function disc(low: number, high: number, across: number, paint: Paint, form: Form = CYLINDER): Part {
  return part(form, [0, (low + high) / 2, 0], [across, high - low, across], paint);
}
