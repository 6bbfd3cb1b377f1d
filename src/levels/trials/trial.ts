import { LEVEL_FORMAT, type Level } from '../../document/level';
import type { EnvironmentValues } from '../../document/environment';
import type { Step } from '../../document/route';
import { box, type Piece, type Span } from '../kit/boxes';

/** The space that a trial's own pieces take up. */
export interface Bounds {
  x: Span;
  y: Span;
  z: Span;
}

/** Where a set of trials takes place. */
export interface Place {
  /** Its sky, light and music. */
  scene: EnvironmentValues;
  /** Whatever goes below this height is lost, for this `cause`. */
  fall: { height: number; cause: string };
  /** The scenery round a trial. `seed` differs from one trial to the next. */
  surroundings(bounds: Bounds, seed: number): Piece[];
}

type Pieces = readonly (Piece | Pieces)[];

export interface Trial extends EnvironmentValues, Pick<Level, 'name' | 'echoes'> {
  /** A nudge, and then the idea. */
  hints: readonly [string, string];
  /** Lists may be nested. */
  pieces: Pieces;
  /** What Show me plays. */
  route: readonly Step[];
}

/** A trial's other runs, which only its tests play. */
export interface Runs {
  /** The fastest that is known, which its medal times derive from. */
  fastest: readonly Step[];
  /** Wins with the extra. */
  extra: readonly Step[];
  /** The obvious plan, which does not win. Only a puzzle has one. */
  wrong?: readonly Step[];
}

/** Metres by which the hazard under a trial reaches past it, and is deep. */
const FALL_MARGIN = 150;
const FALL_DEPTH = 10;

function flatten(pieces: Pieces): Piece[] {
  return pieces.flatMap((each) => ('prefab' in each ? each : flatten(each)));
}

function boundsOf(pieces: readonly Piece[]): Bounds {
  const along = (axis: number): Span => {
    const ends = pieces.flatMap(({ position, size }) =>
      [-1, 1].map((side) => position[axis] + (side * (size?.[axis] ?? 1)) / 2),
    );
    return [Math.min(...ends), Math.max(...ends)];
  };
  // Not in the order x, y, z: V8 would give it the layout of vectors, and then box the numbers in all of those.
  return { z: along(2), y: along(1), x: along(0) };
}

export function widened([from, to]: Span, by: number): Span {
  return [from - by, to + by];
}

/** Gives the function that makes a level of each trial in a place. */
export function trialsIn(place: Place): (trial: Trial) => Level {
  return ({ pieces, route, ...rest }) => {
    const own = flatten(pieces);
    const bounds = boundsOf(own);
    const seed = Array.from(rest.name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
    const { height, cause } = place.fall;
    const [x, z] = [widened(bounds.x, FALL_MARGIN), widened(bounds.z, FALL_MARGIN)];
    const fall = box('barrier', x, [height - FALL_DEPTH, height], z, { collider: null, hazard: { cause } });
    const entities = [...own, fall, ...place.surroundings(bounds, seed)];
    return { format: LEVEL_FORMAT, ...place.scene, ...rest, entities, route: [{ steps: route }] };
  };
}
