import { rotate } from '../../math/quaternion';
import { addScaled, dot, subtract, type Vector } from '../../math/vector';
import type { Thing } from '../model/things';
import { AXES, centreOf, unitAlong, type Axis } from '../model/transform';
import { circle, guidesOf } from '../view/guides';
import { dragGrip, moveAlong, resizeToward, turnAbout } from './drags';
import type { Handle, ToolContext } from './tool';

/** In pixels. An arrow starts clear of the middle, which is left for dragging the thing itself. */
const ARROW = { from: 26, to: 74 };
const GRIP_ARROW = { from: 14, to: 42 };
const RING = 70;

function arrows(
  { projection }: ToolContext,
  at: Vector,
  span: typeof ARROW,
  handle: (axis: Axis, way: Vector) => Pick<Handle, 'label' | 'drag'>,
): Handle[] {
  const metres = projection.scaleAt(at);
  return AXES.map((axis) => {
    // The level ones point toward the camera, where nothing of the thing is in their way.
    const way = unitAlong(axis, axis !== 'y' && projection.eye[axis] < at[axis] ? -1 : 1);
    return {
      kind: 'arrow',
      axis,
      points: [span.from, span.to].map((pixels) => addScaled(at, way, pixels * metres)),
      ...handle(axis, way),
    };
  });
}

export function moveHandles(context: ToolContext, selected: readonly Thing[]): Handle[] {
  const centre = centreOf(selected);
  return arrows(context, centre, ARROW, (axis, way) => ({
    label: axis === 'y' ? 'Move up or down' : `Move along ${axis}`,
    drag: (from) => moveAlong(context, from, centre, way),
  }));
}

export function gripHandles(context: ToolContext, thing: Thing): Handle[] {
  return guidesOf(context.workspace.shown, thing).grips.flatMap((grip): Handle[] => [
    ...(grip.hasArrows
      ? arrows(context, grip.at, GRIP_ARROW, (axis, way) => ({
          label: `${grip.label} along ${axis}`,
          drag: (from) => dragGrip(context, from, thing, { ...grip, keeps: { along: way } }),
        }))
      : []),
    { kind: 'dot', label: grip.label, points: [grip.at], drag: (from) => dragGrip(context, from, thing, grip) },
  ]);
}

export function turnHandles(context: ToolContext, selected: readonly Thing[]): Handle[] {
  const centre = centreOf(selected);
  const radius = RING * context.projection.scaleAt(centre);
  // The ring for turning about the vertical is the largest, and lies on top.
  return (['x', 'z', 'y'] as const).map((axis) => {
    const [a, b] = AXES.filter((each) => each !== axis).map((each) => unitAlong(each));
    const points = circle(centre, a, b, axis === 'y' ? 1.3 * radius : radius);
    return {
      kind: 'ring',
      axis,
      label: axis === 'y' ? 'Turn' : `Tilt about ${axis}`,
      points,
      drag: (from) => turnAbout(context, from, axis),
    };
  });
}

/** In pixels. The handles of a small or thin thing keep this far from its middle, and so from each other. */
const FACE_CLEARANCE = 18;

/** In pixels. A handle that would lie under another moves out from its face by the first of these that clears it. */
const FACE_RETREATS = [0, 10, 20, 30, 45, 60];

export function faceHandles(context: ToolContext, { box }: Thing): Handle[] {
  const { projection } = context;
  const faces = AXES.flatMap((axis) =>
    [-1, 1].map((side) => {
      const way = rotate(box.rotation, unitAlong(axis, side));
      const at = addScaled(box.centre, way, Math.max(box.half[axis], FACE_CLEARANCE * projection.scaleAt(box.centre)));
      return { axis, side, way, at, isBehind: dot(way, subtract(at, projection.eye)) > 0 };
    }),
  );
  const taken: Vector[] = [];
  const isClear = (point: Vector): boolean =>
    taken.every((other) => {
      const [a, b] = [projection.pixelOf(point), projection.pixelOf(other)];
      return !a || !b || Math.hypot(a.x - b.x, a.y - b.y) >= FACE_CLEARANCE;
    });
  // Those in front keep their places, and are drawn last.
  return faces
    .sort((a, b) => Number(a.isBehind) - Number(b.isBehind))
    .map(({ axis, side, way, at: onFace, isBehind }): Handle => {
      const metres = projection.scaleAt(onFace);
      const at = FACE_RETREATS.map((pixels) => addScaled(onFace, way, pixels * metres)).find(isClear) ?? onFace;
      taken.push(at);
      return {
        kind: 'face',
        axis,
        label: `Resize ${side < 0 ? '-' : '+'}${axis}`,
        points: [at],
        isBehind,
        drag: (from) => resizeToward(context, from, at, way),
      };
    })
    .reverse();
}
