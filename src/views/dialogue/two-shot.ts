import { boxOf, mayReach } from '../../components/core/solid';
import { direction, yawOf } from '../../math/heading';
import { wrapDegrees } from '../../math/scalar';
import { distanceTo, rayDistance, type Solid } from '../../math/solid';
import { atan2 } from '../../math/trig';
import { addScaled, distance, dot, mix, normalize, subtract, UP, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { CameraCollider } from '../../camera/collision';
import { axesOf, halfHeightOf, type Lens } from '../../camera/viewpoint';

/** One of two who talk, and where its centre is, or is going to be. */
export interface Participant {
  id: number;
  centre: Vector;
}

/** A camera `arm` metres from a pivot, on the line that reaches it at this yaw and pitch. */
export interface TwoShot {
  pivot: Vector;
  yaw: number;
  pitch: number;
  arm: number;
}

/** Degrees round from square on, toward the listener's back, which shows more of the speaker's face. Best first. */
const ANGLES = [24, 8, 40, -12, 56, -35, 70];
const PITCHES = [-7, -26];
// In half heights of the picture, up from its middle: where the faces go, and the top of the dialogue panel.
const EYE_LINE = 0.36;
const PANEL_TOP = -0.35;
/** The share of its height that a face is above a centre. */
const FACE = 0.3;
/** Seen at an angle, a head is nearer than the pivot by about this share of its distance from it. */
const NEARER = 0.5;
/** Metres of space beside the pair. */
const SIDE_MARGIN = 0.9;
/** What each fault of a shot counts for. `hidden`, `obscured` and `unframed` are for each face. */
const COST = { hidden: 8, unframed: 5, cramped: 4, obscured: 2, turned: 0.9, high: 0.8, angle: 0.25 };

/** The degrees by which the camera looks under its pivot, to lift the pair above the panel. */
export function dipOf(lens: Lens): number {
  return atan2(EYE_LINE * halfHeightOf(lens), 1);
}

function faceOf({ columns }: World, { id, centre }: Participant): Vector {
  return addScaled(centre, UP, FACE * columns.size.y[id]);
}

/** From how far off both fit between the panel and the picture's top and sides. */
function armFor({ columns: { size } }: World, pair: readonly Participant[], pivot: Vector, lens: Lens): number {
  const needs = pair.flatMap(({ id, centre }) => [
    (centre.y + size.y[id] / 2 - pivot.y) / (0.85 - EYE_LINE) +
      (NEARER * distance(centre, pivot) + size.z[id] / 2) * halfHeightOf(lens),
    (pivot.y - centre.y + size.y[id] / 2) / (EYE_LINE - PANEL_TOP),
    (distance(centre, pivot) + Math.max(size.x[id], size.z[id]) / 2 + SIDE_MARGIN) / lens.aspect,
  ]);
  return Math.max(...needs) / halfHeightOf(lens);
}

/** What is drawn near a point but is not solid, such as leaves. */
function decorNear(world: World, point: Vector, reach: number): Solid[] {
  return world
    .having('renderable')
    .filter((id) => world.has(id, 'size') && !world.has(id, 'collider') && mayReach(world.columns, id, point, reach))
    .map((id) => boxOf(world.columns, id));
}

/** The clearest view of two from the side. Of two as clear, it takes the one nearer to `fromYaw`. */
export function chooseTwoShot(
  world: World,
  pair: readonly [listener: Participant, speaker: Participant],
  fromYaw: number,
  lens: Lens,
  collider: CameraCollider,
): TwoShot {
  const faces = pair.map((participant) => faceOf(world, participant));
  const pivot = collider.toward(pair[0].centre, mix(faces[0], faces[1], 0.5));
  const wanted = armFor(world, pair, pivot, lens);
  const decor = decorNear(world, pivot, wanted).filter((box) => faces.every((face) => distanceTo(box, face) > 0));
  const isOther = (id: number): boolean => pair.every((participant) => participant.id !== id);

  const faultsOf = ({ yaw, pitch, arm }: TwoShot, face: Vector): number => {
    const position = addScaled(pivot, direction(yaw, pitch), -arm);
    const [along, far] = [normalize(subtract(face, position)), distance(face, position)];
    const [right, up, ahead] = axesOf({ yaw, pitch: pitch - dipOf(lens) }).map((axis) => dot(along, axis));
    const half = ahead * halfHeightOf(lens);
    const isFramed = Math.abs(right) < 0.85 * half * lens.aspect && up < 0.85 * half && up > PANEL_TOP * half;
    return (
      (world.solids.cast(position, along, far, 0, isOther) ? COST.hidden : 0) +
      (decor.some((box) => rayDistance(box, position, along) < far) ? COST.obscured : 0) +
      (isFramed ? 0 : COST.unframed)
    );
  };

  const toSpeaker = yawOf(subtract(faces[1], faces[0]));
  const options = [1, -1].flatMap((side) =>
    ANGLES.flatMap((angle, rank) =>
      PITCHES.map((pitch, height) => {
        const yaw = wrapDegrees(toSpeaker + side * (90 - angle));
        const shot = { pivot, yaw, pitch, arm: collider.extend(pivot, direction(yaw + 180, -pitch), wanted) };
        const preference =
          COST.angle * rank + COST.high * height + (COST.turned * Math.abs(wrapDegrees(yaw - fromYaw))) / 180;
        const faults = COST.cramped * (1 - shot.arm / wanted) + faultsOf(shot, faces[0]) + faultsOf(shot, faces[1]);
        return { shot, cost: preference + faults };
      }),
    ),
  );
  return options.reduce((best, option) => (option.cost < best.cost ? option : best)).shot;
}
