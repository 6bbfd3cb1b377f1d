import { FACE_NAMES } from '../../components/core/faces';
import { getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { addScaled, cross, distance, dot, length, normalize, scale, subtract, type Vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { FACES } from '../../render/geometry/box';
import type { RenderPass } from '../../render/pass';

/** A face that shows a camera: its centre, and the vectors from there to its right and top edges. */
interface MonitorScreen {
  camera: string;
  centre: Vector;
  across: Vector;
  upward: Vector;
}

/** A screen with less radius than this for each metre of distance is too small to be worth a picture. */
const SMALLEST = 0.012;
/** In front of the face, in metres. */
const OFFSET = 0.006;

/** The monitors that a view can see the front of. */
export function screensInView({ world, poses, viewpoint }: Frame, pass: Pick<RenderPass, 'sees'>): MonitorScreen[] {
  const { faces, size } = world.columns;
  return world.having('faces').flatMap((id) =>
    FACE_NAMES.flatMap((name, side) => {
      const camera = faces[name][id]?.camera;
      if (camera === undefined) return [];
      const [u, v] = FACES[side];
      const [across, upward, out] = [u, v, cross(u, v)].map((axis) =>
        rotate(poses.rotation(id), scale(axis, Math.abs(dot(getVector(size, id), axis)) / 2)),
      );
      const centre = addScaled(poses.position(id), normalize(out), length(out) + OFFSET);
      const radius = Math.hypot(length(across), length(upward));
      const isSeen =
        dot(out, subtract(viewpoint.position, centre)) > 0 &&
        radius > SMALLEST * distance(centre, viewpoint.position) &&
        pass.sees(centre, radius);
      return isSeen ? { camera, centre, across, upward } : [];
    }),
  );
}

/** At most how much of the view's height a picture takes that covers this screen. */
export function heightOnView({ viewpoint, lens }: Frame, { centre, across, upward }: MonitorScreen): number {
  const slope = Math.max(length(across), length(upward)) / distance(centre, viewpoint.position);
  return slope / Math.tan((lens.fov * Math.PI) / 360);
}

/** Of the cameras that are wanted, the one whose picture is oldest. `drawn` has the frame on which each was last drawn. */
export function nextInTurn(wanted: readonly string[], drawn: ReadonlyMap<string, number>): string | undefined {
  return wanted.toSorted((a, b) => (drawn.get(a) ?? -1) - (drawn.get(b) ?? -1)).at(0);
}
