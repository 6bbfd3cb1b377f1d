import { lerp } from '../../math/scalar';
import { dot, mix, type Vector } from '../../math/vector';
import { clip } from '../geometry/clip';

/** A corner of a polygon: where it is, how strongly it shows, and its place in the polygon's mask. */
export interface Corner extends Vector {
  strength: number;
  u: number;
  v: number;
}

/** A convex polygon. One with a `normal` is a divider, which others are in front of or behind. */
export interface Blended {
  corners: readonly Corner[];
  centre: Vector;
  normal?: Vector;
}

/** Dividers that reach no further than this through one another, in metres, only touch. */
const TOUCH = 0.01;

function between(a: Corner, b: Corner, t: number): Corner {
  return { ...mix(a, b, t), strength: lerp(a.strength, b.strength, t), u: lerp(a.u, b.u, t), v: lerp(a.v, b.v, t) };
}

/**
 * Visits from back to front. Each divider's plane splits the rest into behind and before, and cuts any divider that crosses it,
 * so the order is exact where sorting by distance is not. Things with no divider between them keep the order they came in.
 */
export function backToFront<Item extends Blended>(
  items: readonly Item[],
  eye: Vector,
  visit: (item: Item) => void,
): void {
  const dividers = items.filter(({ normal }) => normal);
  // The middle one, so that a row of them is halved each time.
  const splitter = dividers.at(dividers.length >> 1);
  if (!splitter?.normal) {
    items.forEach(visit);
    return;
  }
  const { normal, centre } = splitter;
  const depth = dot(centre, normal);
  const side = dot(eye, normal) < depth ? -1 : 1;
  const height = (point: Vector): number => side * (dot(point, normal) - depth);
  const [behind, level, before]: Item[][] = [[], [], []];
  for (const item of items) {
    if (!item.normal) {
      (height(item.centre) < 0 ? behind : before).push(item);
      continue;
    }
    let [sinks, rises] = [false, false];
    for (const corner of item === splitter ? [] : item.corners) {
      sinks ||= height(corner) < -TOUCH;
      rises ||= height(corner) > TOUCH;
    }
    if (sinks && rises) {
      behind.push({ ...item, corners: clip(item.corners, (corner) => -height(corner), between) });
      before.push({ ...item, corners: clip(item.corners, height, between) });
    } else (sinks ? behind : rises ? before : level).push(item);
  }
  backToFront(behind, eye, visit);
  level.forEach(visit);
  backToFront(before, eye, visit);
}
