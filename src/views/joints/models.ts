import { PALETTE } from '../../components/core/materials';
import { triangle, type Triangle } from '../../math/triangle';
import { toTriple, vector, type Vector } from '../../math/vector';
import { cuboid, part, type Paint, type Part } from '../../render/geometry/part';
import { BALL, CYLINDER, IRON, lathe } from '../../render/models/forms';
import { disc, enamel, rod } from '../../render/models/rods';
import type { Prop } from '../../render/props/props';

// Each model lies along Y and fills a box of 1 m, unless it says otherwise, and has one surface. So any number of joints
// are instances of a few meshes.

const STEEL = enamel('#c9d0d8');
const CREAM = enamel(PALETTE.cream);
const GREEN = enamel(PALETTE.machine);
const TUBE = lathe([0.5, -0.5], [0.5, 0.5]);
const DOME = lathe([0.5, -0.5], [0.5, 0], [0.3, 0.5], [0, 0.5]);
/** Sides of a thing 1 m across, which is few because these are drawn much smaller. */
const DETAIL = { cell: Infinity, floorCell: Infinity, leastRound: Infinity, sides: 12 };

function model(name: string, parts: () => Part[], slight = true): Prop {
  return { key: `joint ${name}`, parts, slight, detail: DETAIL };
}

function helix(radius: number, turns: number, share: number): Vector {
  const angle = 2 * Math.PI * turns * share;
  return vector(radius * Math.sin(angle), share - 0.5, radius * Math.cos(angle));
}

/** A rope's model is this many metres thick. */
export const ROPE_WIDTH = 0.08;

/** A twisted six-sided bar, with its faces in two colours by turns. */
function twisted(colors: readonly string[]): Part[] {
  const [steps, sides, turns] = [12, 6, 2];
  const corner = (step: number, side: number): Vector => {
    const angle = 2 * Math.PI * ((turns * step) / steps + side / sides);
    return vector((Math.sin(angle) * ROPE_WIDTH) / 2, step / steps - 0.5, (Math.cos(angle) * ROPE_WIDTH) / 2);
  };
  return colors.map((color, strand) => {
    const triangles: Triangle[] = [];
    for (let step = 0; step < steps; step++)
      for (let side = strand; side < sides; side += colors.length)
        triangles.push(
          triangle(corner(step, side), corner(step, side + 1), corner(step + 1, side)),
          triangle(corner(step, side + 1), corner(step + 1, side + 1), corner(step + 1, side)),
        );
    return part({ kind: 'facets', triangles }, [0, 0, 0], [1, 1, 1], { material: 'matte', color });
  });
}

/** A coil's model is this many metres across. */
export const COIL_WIDTH = 0.5;

function coil(): Part[] {
  const [turns, steps] = [6, 48];
  const at = (step: number): Vector => helix(COIL_WIDTH * 0.43, turns, step / steps);
  return Array.from({ length: steps }, (_, i) =>
    rod(toTriple(at(i - 0.08)), toTriple(at(i + 1.08)), 0.07, enamel(PALETTE.springy), TUBE),
  );
}

function bolts(radius: number, y: number, paint: Paint): Part[] {
  return [-radius, radius].flatMap((x) => [-radius, radius].map((z) => part(DOME, [x, y, z], [0.2, 0.6, 0.2], paint)));
}

export const MODELS = {
  shaft: model('shaft', () => [disc(-0.5, 0.5, 1, STEEL)], false),
  strut: model('strut', () => [cuboid([0, 0, 0], [1, 1, 1], IRON)], false),
  bearing: model('bearing', () => [
    disc(-0.4, 0.4, 1, IRON),
    disc(-0.46, 0.46, 0.7, CREAM),
    disc(-0.6, 0.6, 0.36, STEEL),
  ]),
  /** Its bolts are on top, and its underside is at y = 0. */
  flange: model('flange', () => [cuboid([0, 0.25, 0], [1, 0.5, 1], IRON), ...bolts(0.32, 0.7, STEEL)]),
  ball: model('ball', () => [part(BALL, [0, 0, 0], [1, 1, 1], STEEL)]),
  /** Open toward -Y. */
  socket: model('socket', () => [
    part(lathe([0, 0], [0.5, 0], [0.5, 0.18], [0.38, 0.42], [0, 0.5]), [0, 0, 0], [1, 1, 1], IRON),
    disc(-0.04, 0.08, 1.08, CREAM),
  ]),
  motor: model('motor', () => [
    disc(-0.5, 0.36, 0.84, GREEN),
    ...[-0.38, -0.16, 0.06].map((y) => disc(y - 0.05, y + 0.05, 1, GREEN)),
    disc(0.2, 0.38, 0.9, IRON),
  ]),
  /** On the motor's outer end. */
  rotor: model('rotor', () => [
    cuboid([0, 0.44, 0], [0.74, 0.1, 0.16], CREAM),
    cuboid([0, 0.44, 0], [0.16, 0.1, 0.74], CREAM),
  ]),
  /** Round the motor's outer end. */
  lamp: model('lamp', () => [disc(0.16, 0.36, 1.02, { material: 'glow', color: PALETTE.live })]),
  /** The stripes of danger, on a joint that can break. */
  sleeve: model('sleeve', () =>
    [0, 1, 2, 3, 4].map((i) =>
      disc(i / 5 - 0.5, (i + 1) / 5 - 0.5, 1, i % 2 ? CREAM : enamel(PALETTE.danger), CYLINDER),
    ),
  ),
  coil: model('coil', coil),
  rope: model('rope', () => twisted(['#e3c48c', '#9c7444']), false),
  elastic: model('elastic', () => twisted([PALETTE.springy, PALETTE.cream]), false),
};
