import { PALETTE } from '../../components/core/materials';
import { AIRFRAME, AIRFRAME_SIZE, type ShipPart } from '../../components/ship-airframe';
import { between, fromAngles } from '../../math/quaternion';
import {
  distance,
  fromTriple,
  mix,
  normalize,
  scale,
  subtract,
  toTriple,
  UP,
  vector,
  type Triple,
  type Vector,
} from '../../math/vector';
import { cuboid, part, type Paint, type Part } from '../../render/geometry/part';
import { BALL, BRIGHT, CHEVRON, CYLINDER, FACING, IRON, lathe, type Model } from '../../render/models/forms';

// Laid out in the airframe's own metres. Only trim sticks out of the contact volumes, and by less than 10 cm.

const BOTH = [-1, 1];
export const ENGINE_GLOW = '#58c8ff';
const TRIM: Paint = { material: 'glow', color: '#4fd6d0' };
const GLASS: Paint = { material: 'marking', color: '#5fb4e6' };
const LAMP: Paint = { material: 'glow', color: '#ffe9c4' };
const NOZZLE = lathe([0.5, -0.5], [0.5, 0.2], [0.42, 0.5], [0.34, 0.5], [0.34, 0.3]);
const BACKWARD = fromAngles(0, 90, 0);
const LYING = fromAngles(0, -90, 180);

/** Where the exhausts are, and how wide. */
export const ENGINES: readonly { at: Triple; across: number }[] = [
  { at: [0, 0.01, -2], across: 0.54 },
  ...BOTH.map((side) => ({ at: [side * 0.66, -0.06, -1.5] as const, across: 0.32 })),
];
export const WING_TIPS: readonly Triple[] = BOTH.map((side) => [side * 0.98, 0.06, -1.5]);

function skin(volume: ShipPart, paint: Paint): Part {
  return part({ kind: 'facets', triangles: AIRFRAME[volume] }, [0, 0, 0], [1, 1, 1], paint);
}

function rod(start: Triple, end: Triple, across: number, paint: Paint): Part {
  const [from, to] = [fromTriple(start), fromTriple(end)];
  const turned = between(UP, normalize(subtract(to, from)));
  return part(CYLINDER, toTriple(mix(from, to, 0.5)), [across, distance(from, to), across], paint, turned);
}

function engine({ at: [x, y, z], across }: (typeof ENGINES)[number]): Part[] {
  return [
    part(NOZZLE, [x, y, z + 0.08], [across, 0.24, across], IRON, BACKWARD),
    part(BALL, [x, y, z], [across * 0.7, across * 0.7, 0.08], { material: 'glow', color: ENGINE_GLOW }),
  ];
}

function wing(side: number, body: Paint, livery: Paint): Part[] {
  const x = (out: number): number => side * out;
  return [
    skin(side > 0 ? 'left-wing' : 'right-wing', livery),
    part(CYLINDER, [x(0.66), -0.06, -0.85], [0.35, 1.05, 0.35], body, FACING),
    part(BALL, [x(0.66), -0.06, -0.33], [0.35, 0.35, 0.6], BRIGHT),
    part(CYLINDER, [x(0.66), -0.06, -1.1], [0.37, 0.12, 0.37], livery, FACING),
    cuboid([x(0.95), -0.05, -1.05], [0.11, 0.31, 1.02], { ...body, round: 0.05 }),
    rod([x(0.95), 0.1, -0.62], [x(0.95), 0.1, -1.45], 0.05, TRIM),
    part(BALL, [x(0.95), 0, -1.55], [0.13, 0.16, 0.1], { material: 'glow', color: '#ff9a3c' }),
    rod([x(0.41), 0.19, 0.8], [x(0.41), 0.19, -1.2], 0.09, livery),
    rod([x(0.41), 0.19, -1.2], [x(0.29), 0.29, -1.95], 0.09, livery),
    rod([x(0.41), 0.19, 0.8], [x(0.27), 0.13, 1.6], 0.09, livery),
    rod([x(0.42), -0.33, 0.75], [x(0.42), -0.4, -1.15], 0.05, TRIM),
    rod([x(0.41), -0.1, 0.8], [x(0.27), -0.06, 1.5], 0.14, livery),
    ...[-1.45, -1.62, -1.79].map((z) =>
      rod([x(0.58 + z * 0.15), -0.16, z], [x(0.58 + z * 0.15), 0.12, z - 0.05], 0.08, IRON),
    ),
    rod([x(0.3), -0.48, 0.3], [x(0.3), -0.48, -1.15], 0.09, IRON),
    part(BALL, [x(0.2), -0.06, 1.68], [0.16, 0.16, 0.16], LAMP),
  ];
}

function cockpit(livery: Paint): Part[] {
  return [
    cuboid([0, 0.19, 0.05], [0.66, 0.09, 0.92], { ...IRON, round: 0.04 }),
    cuboid([0, 0.23, 0.6], [0.5, 0.04, 0.42], GLASS, fromAngles(0, -32)),
    cuboid([0, 0.2, -0.62], [0.34, 0.2, 0.5], { ...livery, round: 0.09 }),
    ...[-1.02, -1.3].map((z) =>
      part(CHEVRON, [0, 0.215 + Math.max(0, -1.1 - z) / 8, z], [0.44, 0.24, 0.02], livery, fromAngles(0, 96, 180)),
    ),
    part(CHEVRON, [0, 0.18, 1.2], [0.4, 0.3, 0.02], livery, LYING),
  ];
}

/** The offcut, strapped in. Its eyes stand out like a frog's, so that they show from behind too. */
function pilot(): Part[] {
  return [
    cuboid([0, 0.26, 0], [0.52, 0.52, 0.52], { material: 'timber', round: 0.1 }),
    ...BOTH.flatMap((side) => [
      part(BALL, [side * 0.125, 0.45, 0.22], [0.21, 0.24, 0.18], { material: 'marking', color: '#ffffff' }),
      part(BALL, [side * 0.12, 0.45, 0.295], [0.1, 0.13, 0.05], { material: 'paint', color: '#1d1612' }),
    ]),
  ];
}

const OPEN_CANOPY = part(BALL, [0, 0.62, -0.18], [0.66, 0.34, 1.1], GLASS, fromAngles(0, 48));

/** What a parked ship has out: its legs. */
function parking(): Part[] {
  return [
    ...BOTH.flatMap((side) => [
      rod([side * 0.62, -0.74, -1.3], [side * 0.62, -0.74, 0.9], 0.08, IRON),
      ...[-0.9, 0.5].map((z) => rod([side * 0.3, -0.4, z], [side * 0.62, -0.74, z], 0.07, BRIGHT)),
    ]),
  ];
}

/** From the airframe's metres to those of a ship of this size. */
export function stretchOf(size: Vector): Vector {
  return vector(size.x / AIRFRAME_SIZE.x, size.y / AIRFRAME_SIZE.y, size.z / AIRFRAME_SIZE.z);
}

/** At the airframe's size, with the offcut aboard or not. */
export function shipParts(color: string | null | undefined, crewed: boolean): Part[] {
  const body: Paint = { material: 'paint', color: color ?? PALETTE.cream };
  const livery: Paint = { material: 'paint', color: '#e8642c' };
  return [
    ...(['nose', 'belly', 'tail'] as const).map((volume) => skin(volume, body)),
    part(BALL, [0, -0.02, 1.78], [0.34, 0.28, 0.46], livery),
    ...BOTH.flatMap((side) => wing(side, body, livery)),
    ...ENGINES.flatMap(engine),
    ...cockpit(livery),
    ...(crewed ? pilot() : [OPEN_CANOPY]),
  ];
}

/** Parked, with its nose on +Z. It keeps its proportions, and its airframe fits inside `size`. */
export const ship: Model = ({ size, color }) => {
  const factor = Math.min(...toTriple(stretchOf(size)));
  return [...shipParts(color, false), ...parking()].map((each) => ({
    ...each,
    centre: scale(each.centre, factor),
    size: scale(each.size, factor),
    round: (each.round ?? 0) * factor,
  }));
};
