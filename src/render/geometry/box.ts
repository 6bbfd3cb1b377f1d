import { rotate } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { add, addScaled, AXES, cross, dot, normalize, scale, type Vector } from '../../math/vector';
import type { Part } from './part';
import { gridSheet, type Sheet, type Vertex } from './sheet';

const [X, Y, Z] = AXES;

/** Each face by the way its texture's u and v run, which leaves it upright on every wall. In the order of FACE_NAMES. */
export const FACES: readonly (readonly [Vector, Vector])[] = [
  [X, Y],
  [scale(X, -1), Y],
  [scale(Z, -1), Y],
  [Z, Y],
  [X, scale(Z, -1)],
  [X, Z],
];

const MOST_CELLS = 72;
/** A radius from this many metres up gets four facets rather than two. LevelOfDetail doubles it. */
const SMOOTH_ROUND = 0.09;

/** The cell size, in metres, for a face with this centre and normal. */
export type CellSize = (centre: Vector, normal: Vector, width: number, height: number) => number;

function cuts(half: number, round: number, cell: number, lowPoly: boolean): number[] {
  const flat = half - round;
  const cells = clamp(Math.round((2 * flat) / cell), 1, MOST_CELLS);
  const inner = Array.from({ length: cells + 1 }, (_, i) => flat * ((2 * i) / cells - 1));
  // tan 22.5° puts the extra cut halfway round the bend.
  const rim = round === 0 ? [] : round < (lowPoly ? 2 : 1) * SMOOTH_ROUND ? [half] : [flat + round * 0.414, half];
  return [...rim.map((cut) => -cut).reverse(), ...inner, ...rim];
}

/** The six faces of a box with rounded edges: a grid on each face, pulled in to a smaller box plus the radius. */
export function boxSheets(
  { form, centre, rotation, size, material }: Part,
  radius: number,
  cellSize: CellSize,
  lowPoly = false,
): Sheet[] {
  const round = Math.min(radius, size.x * 0.49, size.y * 0.49, size.z * 0.49);
  const halfAlong = (axis: Vector): number => Math.abs(dot(size, axis)) / 2;
  const { side, stretched } = form.kind === 'box' ? form : {};
  return FACES.filter((_, face) => face === (side ?? face)).map(([across, upward]) => {
    const [halfU, halfV, depth] = [across, upward, cross(across, upward)].map(halfAlong);
    const [u, v] = [rotate(rotation, across), rotate(rotation, upward)];
    const out = cross(u, v);
    const cell = cellSize(addScaled(centre, out, depth), out, 2 * halfU, 2 * halfV);
    const columns = cuts(halfU, round, cell, lowPoly);
    const core = addScaled(centre, out, depth - round);
    // Boards run along their length.
    const turned = material === 'wood' && halfV > halfU;
    const vertices = cuts(halfV, round, cell, lowPoly).flatMap((b) =>
      columns.map((a): Vertex => {
        const [flatA, flatB] = [clamp(a, round - halfU, halfU - round), clamp(b, round - halfV, halfV - round)];
        const normal =
          round === 0 ? out : normalize(addScaled(addScaled(scale(out, round), u, a - flatA), v, b - flatB));
        const position = add(addScaled(addScaled(core, u, flatA), v, flatB), scale(normal, round));
        if (stretched) return { position, normal, u: (a / halfU + 1) / 2, v: (b / halfV + 1) / 2 };
        // Measured from the origin, so that the pattern runs on from one box to the next.
        const [s, t] = [dot(centre, u) + a, dot(centre, v) + b];
        return { position, normal, u: turned ? t : s, v: turned ? -s : t };
      }),
    );
    return gridSheet(vertices, columns.length);
  });
}
