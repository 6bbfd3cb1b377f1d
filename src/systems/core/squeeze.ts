import { exits, penetrates, type Box } from '../../math/sweep';
import { addScaled, scale, type Vector } from '../../math/vector';
import { GATHER_MARGIN, SLACK } from './obstacles';
import { advance, type Obstacle } from './slide';

/** How far a rigid body may sink into a character that cannot step straight back from it, in metres. */
const MAX_PENETRATION = 0.06;
/** A downward exit costs this many times its length, so that a box placed in a floor comes out on top. */
const DOWNWARD_COST = 3;
/** Bounds the search for a box that is walled in. */
const MAX_TRIES = 64;
/**
 * A rotated box has 30 separating directions and a cylinder over 100, mostly similar. Only the shortest few are tried.
 */
const MAX_DIRECTIONS = 12;

/** The end of the shortest path out of all that the box overlaps, passing through nothing else. */
function wayOut({ centre, half }: Box, obstacles: readonly Obstacle[]): Vector | undefined {
  const open = [{ centre, cost: 0, gone: 0 }];
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const here = open.sort((a, b) => b.cost - a.cost).pop();
    if (!here) break;
    const box = { centre: here.centre, half };
    const holding = obstacles.filter(({ solid }) => penetrates(box, solid));
    if (holding.length === 0) return here.centre;
    const held = new Set(holding);
    const others = obstacles.filter((obstacle) => !held.has(obstacle));
    for (const { normal, depth } of exits(box, holding[0].solid).slice(0, MAX_DIRECTIONS)) {
      if (here.gone + depth > GATHER_MARGIN || advance(box, scale(normal, depth), others).bump) continue;
      const cost = here.cost + depth * (normal.y < -0.5 ? DOWNWARD_COST : 1);
      open.push({ centre: addScaled(here.centre, normal, depth), cost, gone: here.gone + depth });
    }
  }
  return undefined;
}

/** Gets a box out of whatever it overlaps. With no way out it stays where it is. */
export function squeezeOut(box: Box, obstacles: readonly Obstacle[]): Vector {
  const { half } = box;
  // A crate can be pushed aside, so it never keeps a box inside something fixed.
  const firm = obstacles.filter(({ loose }) => !loose);
  let centre = wayOut(box, firm) ?? box.centre;
  for (const body of obstacles.filter(({ loose }) => loose)) {
    if (!penetrates({ centre, half }, body.solid)) continue;
    const [{ normal, depth }] = exits({ centre, half }, body.solid);
    const others = obstacles.filter((other) => other !== body);
    const back = advance({ centre, half }, scale(normal, depth), others);
    // Otherwise a crate resting on a character would throw it sideways.
    centre = back.bump && depth > MAX_PENETRATION ? (wayOut({ centre, half }, obstacles) ?? centre) : back.centre;
  }
  return centre;
}

/** Like `squeezeOut`, but it asks for the obstacles within only as much `room` as it turns out to need. */
export function getClear(box: Box, within: (room: number) => Obstacle[]): { centre: Vector; obstacles: Obstacle[] } {
  const close = within(SLACK);
  if (!close.some(({ solid }) => penetrates(box, solid))) return { centre: box.centre, obstacles: close };
  const obstacles = within(GATHER_MARGIN);
  return { centre: squeezeOut(box, obstacles), obstacles };
}
