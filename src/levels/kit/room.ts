import { around, box, middle, type Extras, type Piece, type Span } from './boxes';
import { wall, type Plane } from './walls';

export type Side = '+x' | '-x' | '+z' | '-z';

/** A door or a window. */
export interface Opening {
  side: Side;
  /** Its middle, in the x or z that the wall runs along. The default is the wall's. */
  at?: number;
  width?: number;
  height?: number;
  /** Metres from the floor up to it. */
  sill?: number;
}

/** `x`, `y` and `z` are the space inside. The floor's top is at the start of `y`. */
export interface RoomPlan {
  x: Span;
  y: Span;
  z: Span;
  openings?: readonly Opening[];
  thickness?: number;
  floor?: Extras;
  walls?: Extras;
  /** Without one, the room is open to the sky. */
  ceiling?: Extras;
}

const SIDES: readonly Side[] = ['+x', '-x', '+z', '-z'];

const rising = ([a, b]: Span): Span => [Math.min(a, b), Math.max(a, b)];

/** A floor, which comes first, and four walls round a space. */
export function room(plan: RoomPlan): Piece[] {
  const { openings = [], thickness = 0.4, floor, walls, ceiling } = plan;
  const [x, y, z] = [plan.x, plan.y, plan.z].map(rising);
  const widened = ([low, high]: Span): Span => [low - thickness, high + thickness];
  const outside = ([low, high]: Span, isHigh: boolean): Span =>
    isHigh ? [high, high + thickness] : [low - thickness, low];
  const wallOn = (side: Side): Piece[] => {
    const axis = side.endsWith('x') ? 'x' : 'z';
    const plane: Plane = { axis, depth: outside(axis === 'x' ? x : z, side.startsWith('+')) };
    const along = axis === 'x' ? z : widened(x);
    const holes = openings
      .filter((opening) => opening.side === side)
      .map(({ at = middle(along), width = 2, height = 2.5, sill = 0 }) => ({
        along: around(at, width),
        y: [y[0] + sill, y[0] + sill + height] as const,
      }));
    return wall('block', plane, { along, y }, holes, walls);
  };
  const slab = (isHigh: boolean, extras?: Extras): Piece =>
    box('block', widened(x), outside(y, isHigh), widened(z), extras);
  return [slab(false, floor), ...SIDES.flatMap(wallOn), ...(ceiling ? [slab(true, ceiling)] : [])];
}
