import { newPlacementId } from '../../document/document';
import type { Edit } from '../../document/edits';
import { round } from '../../document/numbers';
import { headingOf } from '../../math/heading';
import { fromAngles, rotate, unrotate } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { add, scale, subtract, vector, type Vector } from '../../math/vector';
import { withKeys } from './fields';
import type { Surface } from './picking';
import type { Thing } from './things';
import { faceToward, snap, THINNEST, tidy, type Move } from './transform';

/** In metres. Through anything thicker, a doorway would be a tunnel. */
const THICKEST_WALL = 2;

function isWall({ components, mesh, values, box }: Thing): boolean {
  const isPlainBox =
    !mesh && (values.collider?.shape ?? 'box') === 'box' && (values.renderable?.shape ?? 'box') === 'box';
  return (
    components.has('collider') &&
    !components.has('velocity') &&
    isPlainBox &&
    rotate(box.rotation, vector(0, 1, 0)).y > 0.999
  );
}

/**
 * Cuts a wall into the pieces round a door, and gives the move that stands the door between them, on the wall's base.
 * `door` faces +Z. Undefined unless the surface is the side of a wall that is wide enough.
 */
export function doorway(
  door: Thing,
  { thing: wall, point, normal }: Surface,
  grid: number,
): { edits: Edit[]; move: Move } | undefined {
  if (!door.components.has('door') || !wall || !isWall(wall)) return undefined;
  const { centre, rotation, half } = wall.box;
  const { axis: through } = faceToward(wall, normal);
  const along = through === 'x' ? 'z' : 'x';
  const { x: reach, y: rise } = door.box.half;
  if (through === 'y' || 2 * half[through] > THICKEST_WALL || half[along] < reach) return undefined;

  const middle = clamp(
    snap(unrotate(rotation, subtract(point, centre))[along], grid),
    reach - half[along],
    half[along] - reach,
  );
  const inWorld = (across: number, y: number): Vector =>
    add(centre, rotate(rotation, { ...vector(0, y, 0), [along]: across }));
  const spans = [
    [-half[along], middle - reach, -half.y],
    [middle + reach, half[along], -half.y],
    [middle - reach, middle + reach, 2 * rise - half.y],
  ];
  const pieces = spans
    .filter(([from, to, base]) => Math.min(to - from, half.y - base) >= THINNEST)
    .map(([from, to, base], i) =>
      withKeys(wall.placement, {
        name: i === 0 ? wall.placement.name : undefined,
        position: tidy(inWorld((from + to) / 2, (base + half.y) / 2)),
        size: tidy({ ...scale(half, 2), [along]: to - from, y: half.y - base }),
      }),
    );
  const yaw = round(headingOf(rotation) + (through === 'x' ? 90 : 0));
  return {
    edits: [
      ...pieces.slice(1).map((placement): Edit => ({ type: 'add', id: newPlacementId(), placement, after: wall.id })),
      pieces.length > 0 ? { type: 'set', id: wall.id, path: [], value: pieces[0] } : { type: 'remove', id: wall.id },
    ],
    move: {
      turn: fromAngles(yaw),
      pivot: door.box.centre,
      shift: subtract(inWorld(middle, rise - half.y), door.box.centre),
    },
  };
}
