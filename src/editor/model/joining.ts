import type { JointType } from '../../components/joints';
import type { Edit } from '../../document/edits';
import { rotate, unrotate } from '../../math/quaternion';
import { addScaled, subtract, UP, type Vector } from '../../math/vector';
import { replacing } from './fields';
import { naming } from './names';
import type { Surface } from './picking';
import type { Thing, Things } from './things';
import { AXES, snap, tidy, unitAlong, type Axis } from './transform';

/** A click within this share of a body's length from its middle or its end means that very point. */
const NEAR = 0.15;
/** In metres. */
const ROPE = 3;

/** Its own axes, the longest first. */
function axesBySize({ box: { half } }: Thing): Axis[] {
  return AXES.toSorted((a, b) => half[b] - half[a]);
}

/** A plank tips like a seesaw, and an upright panel swings like a gate. */
function axisFor(type: JointType, body: Thing): Vector {
  const [longest, middle, thinnest] = axesBySize(body);
  const isUpright = thinnest !== 'y' && body.box.half.y > body.box.half[thinnest];
  return rotate(
    body.box.rotation,
    unitAlong(type === 'slider' ? longest : isUpright ? 'y' : middle === 'y' ? thinnest : middle),
  );
}

/** The point of the body's middle line that is nearest to where it was clicked. */
function pivotIn(body: Thing, clicked: Vector, grid: number): Vector {
  const { centre, rotation, half } = body.box;
  const axis = axesBySize(body).find((each) => each !== 'y') ?? 'x';
  const along = unrotate(rotation, subtract(clicked, centre))[axis];
  const exact = [0, -half[axis], half[axis]].find((each) => Math.abs(each - along) < 2 * NEAR * half[axis]);
  return addScaled(centre, rotate(rotation, unitAlong(axis)), exact ?? snap(along, grid));
}

/** Seen from above, a click over a body lands on the floor behind it. Nobody hangs a thing from there. */
function hookFor({ box }: Thing, { thing, point, normal }: Surface): Vector {
  const isFloor = normal.y > 0.7 && point.y <= box.centre.y && !thing?.components.has('velocity');
  return isFloor ? addScaled(box.centre, UP, ROPE) : point;
}

/**
 * Joins what was clicked first to what was clicked second, or the other way round if only that one is loose. Whatever is
 * joined becomes a body. What never moves holds it as the world does.
 */
export function joining(
  things: Things,
  type: JointType,
  first: Required<Surface>,
  second: Surface,
  grid: number,
): { body: Thing; edits: Edit[] } {
  const isSwapped = !first.thing.components.has('body') && second.thing?.components.has('body');
  const [{ thing: body = first.thing, point }, holder] = isSwapped ? [second, first] : [first, second];
  const joint = {
    type,
    at: tidy(type === 'rope' ? hookFor(body, holder) : pivotIn(body, point, grid)),
    ...((type === 'hinge' || type === 'slider') && { axis: tidy(axisFor(type, body)) }),
  };
  const { name: to, edits = [] } = holder.thing?.components.has('velocity') ? naming(things, holder.thing) : {};
  return { body, edits: [...edits, ...replacing(body, { ...body.placement, joint: { ...joint, ...(to && { to }) } })] };
}
