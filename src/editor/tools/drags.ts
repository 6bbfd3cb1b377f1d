// Each drag works out its edits from the level as it was, shows them, and makes them as one step when it ends.
import type { Segment } from '../../camera/projection';
import type { PlacementId } from '../../document/document';
import type { Edit } from '../../document/edits';
import { round } from '../../document/numbers';
import { fromAxisAngle, rotate } from '../../math/quaternion';
import { atan2 } from '../../math/trig';
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  normalize,
  scale,
  subtract,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../../math/vector';
import { replacing, withField } from '../model/fields';
import { alongLine, onPlane, surfaceAlong } from '../model/picking';
import { extract, Stamp } from '../model/stamp';
import type { Thing } from '../model/things';
import {
  AXES,
  centreOf,
  footOf,
  moving,
  resizing,
  sizeOf,
  snap,
  tidy,
  unitAlong,
  withChildren,
  type Axis,
} from '../model/transform';
import type { Grip } from '../view/guides';
import type { Drag, Pointing, ToolContext } from './tool';

/** In degrees, with the grid on and off. */
const TURN_STEP = { on: 15, off: 1 };
/** A surface whose normal rises less than this is a wall. */
export const LEVEL_ENOUGH = 0.6;
/** In metres. A thing whose foot is this near to a surface is resting on it. */
const RESTING = 0.3;

interface Proposal {
  edits: readonly Edit[];
  hint: string;
  selection?: readonly PlacementId[];
  lines?: readonly Segment[];
}

/** `propose` gives undefined where the pointer means nothing, and the last proposal then stands. */
export function editingDrag(
  context: ToolContext,
  propose: (to: Pointing) => Proposal | undefined,
  after?: () => void,
): Drag {
  let latest: Proposal = { edits: [], hint: '' };
  return {
    get hint(): string {
      return latest.hint;
    },
    get lines(): Drag['lines'] {
      return latest.lines;
    },
    move(to): void {
      latest = propose(to) ?? latest;
      context.workspace.preview(latest.edits);
    },
    end(): void {
      if (context.commit(latest.edits, latest.selection)) after?.();
    },
  };
}

export function snapLevel({ x, y, z }: Vector, grid: number): Vector {
  return vector(snap(x, grid), y, snap(z, grid));
}

/** Gives how far the pointer has gone along a line, in steps of the grid. */
function slider(
  { grid }: ToolContext,
  from: Pointing,
  point: Vector,
  way: Vector,
): (to: Pointing) => number | undefined {
  const start = alongLine(from.ray, point, way);
  return ({ ray }) => {
    const now = alongLine(ray, point, way);
    return now === undefined || start === undefined ? undefined : snap(now - start, grid);
  };
}

/** Moves the selection, or with Alt a copy of it. */
function shifting(context: ToolContext, from: Pointing, shiftFor: (to: Pointing) => Vector | undefined): Drag {
  const { things, selection } = context.workspace;
  const copy = from.isAlt ? new Stamp(things, extract(things, selection)) : undefined;
  return editingDrag(context, (to) => {
    const shift = shiftFor(to);
    if (!shift) return undefined;
    const hint = `${copy ? 'Copying' : 'Moving'} by ${tidy(shift).join(', ')} m`;
    if (distance(shift, ZERO) < 1e-4) return { edits: [], hint };
    return { edits: copy?.adding({ shift }) ?? moving(things, selection, { shift }), selection: copy?.ids, hint };
  });
}

export function moveAlong(context: ToolContext, from: Pointing, origin: Vector, way: Vector): Drag {
  const slid = slider(context, from, origin, way);
  return shifting(context, from, (to) => {
    const metres = slid(to);
    return metres === undefined ? undefined : scale(way, metres);
  });
}

/** Moves the selection level. If it rests on something that is in view, it goes on to rest on whatever it is dragged to. */
export function moveFreely(context: ToolContext, from: Pointing, grabbed: Vector): Drag {
  const { workspace, projection, grid } = context;
  const { things, selected, selection } = workspace;
  const [foot, own] = [footOf(selected), new Set(withChildren(things, selection).map(({ id }) => id))];
  const footPixel = projection.pixelOf(foot) ?? from.pixel;
  const rayToFoot = ({ pixel: { x, y } }: Pointing): Pointing['ray'] =>
    context.projection.rayAt({ x: x + footPixel.x - from.pixel.x, y: y + footPixel.y - from.pixel.y });
  const beneath = surfaceAlong(things, rayToFoot(from), own);
  const isResting = beneath?.thing !== undefined && distance(beneath.point, foot) < RESTING;
  let rise = 0;
  return shifting(context, from, (to) => {
    const surface = isResting ? surfaceAlong(things, rayToFoot(to), own) : undefined;
    if (surface?.thing && surface.normal.y > LEVEL_ENOUGH) rise = surface.point.y - (beneath?.point.y ?? 0);
    const [held, ray] = isResting ? [foot, rayToFoot(to)] : [grabbed, to.ray];
    const point = onPlane(ray, addScaled(held, UP, rise), UP);
    return point && snapLevel(subtract(point, held), grid);
  });
}

export function turnAbout(context: ToolContext, from: Pointing, axis: Axis): Drag {
  const { things, selection, selected } = context.workspace;
  const [pivot, way] = [centreOf(selected), unitAlong(axis)];
  const arm = ({ ray }: Pointing): Vector | undefined => {
    const point = onPlane(ray, pivot, way);
    return point && subtract(point, pivot);
  };
  const start = arm(from);
  return editingDrag(context, (to) => {
    const now = arm(to);
    if (!start || !now) return undefined;
    const degrees = snap(
      atan2(dot(cross(start, now), way), dot(start, now)),
      TURN_STEP[context.grid > 0 ? 'on' : 'off'],
    );
    const turn = fromAxisAngle(way, degrees);
    const lines = [start, rotate(turn, start)].map((each): Segment => [pivot, add(pivot, each)]);
    return {
      edits: degrees === 0 ? [] : moving(things, selection, { turn, pivot }),
      hint: `Turning by ${round(degrees)}°`,
      lines,
    };
  });
}

function describeSize(thing: Thing | undefined): string {
  return thing ? `${tidy(sizeOf(thing)).join(' × ')} m` : '';
}

/** Pushes out the face that looks this way, of each selected thing. */
export function resizeToward(context: ToolContext, from: Pointing, point: Vector, way: Vector): Drag {
  const { workspace } = context;
  const { selected } = workspace;
  const slid = slider(context, from, point, way);
  return editingDrag(context, (to) => {
    const metres = slid(to);
    if (metres === undefined) return undefined;
    const edits = resizing(selected, way, metres);
    workspace.preview(edits);
    return { edits, hint: describeSize(workspace.shown.get(selected[0].id)) };
  });
}

/** Gives where the pointer has taken a grip. */
function follower(
  context: ToolContext,
  from: Pointing,
  { at, keeps }: Pick<Grip, 'at' | 'keeps'>,
): (to: Pointing) => Vector | undefined {
  const { workspace, grid } = context;
  if (!keeps)
    return ({ ray }) => {
      const point = surfaceAlong(workspace.things, ray)?.point;
      return point && snapLevel(point, grid);
    };
  if ('stops' in keeps)
    return ({ ray }) => {
      const nearness = (stop: Vector): number => dot(normalize(subtract(stop, ray.origin)), ray.direction);
      return keeps.stops.reduce((a, b) => (nearness(b) > nearness(a) ? b : a));
    };
  if ('across' in keeps)
    return ({ ray }) => {
      const [start, now] = [from.ray, ray].map((each) => onPlane(each, at, keeps.across));
      if (!start || !now) return undefined;
      const shift = vector(...AXES.map((axis) => snap(now[axis] - start[axis], grid)));
      return add(at, addScaled(shift, keeps.across, -dot(shift, keeps.across)));
    };
  const slid = slider(context, from, at, keeps.along);
  return (to) => {
    const metres = slid(to);
    return metres === undefined ? undefined : addScaled(at, keeps.along, metres);
  };
}

/** Changes the field that a grip stands for. */
export function dragGrip(context: ToolContext, from: Pointing, thing: Thing, grip: Grip): Drag {
  const pointFor = follower(context, from, grip);
  const stops = grip.keeps && 'stops' in grip.keeps ? grip.keeps.stops : undefined;
  const middle = stops?.reduce((sum, stop) => addScaled(sum, stop, 1 / stops.length), ZERO) ?? ZERO;
  return editingDrag(context, (to) => {
    const point = pointFor(to);
    return (
      point && {
        edits: replacing(thing, withField(thing.placement, grip.field, grip.valueAt(point))),
        hint: stops ? grip.label : `${grip.label}: ${tidy(subtract(point, thing.box.centre)).join(', ')} m from it`,
        lines: stops?.map((stop): Segment => [middle, stop]),
      }
    );
  });
}
