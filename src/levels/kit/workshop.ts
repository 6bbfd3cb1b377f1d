import { PALETTE } from '../../components/core/materials';
import { around, at, box, every, extent, made, middle, shaped, type Extras, type Piece, type Span } from './boxes';
import { onPlane, subtractHoles, wall, type Patch, type Plane } from './walls';

/** A factory room, by its interior dimensions. Its floor is at y = 0, and its windows are in the +X wall. */
export interface Workshop {
  x: Span;
  z: Span;
  height: number;
  /** The brickwork round the foot of the walls. */
  band: string;
  /** The z of each pair of pillars and the truss they carry. */
  bays: readonly number[];
  windows: readonly Patch[];
  doorways: { back?: readonly Patch[]; front?: readonly Patch[]; sunny?: readonly Patch[] };
  pits?: readonly { x: Span; z: Span }[];
  /** Bays with no pillar on the -X wall. */
  clear?: readonly number[];
  finish?: Partial<BuildingStyle>;
}

/** The materials and dimensions that differ between buildings. */
export interface BuildingStyle {
  floor: Extras;
  ceiling: Extras;
  plaster: Extras;
  bandHeight: number;
  /** The thickness of the floor and the ceiling, and how far the room volume extends below the floor. */
  slab: number;
  cellar: number;
  /** Overrides for the `room` entity, and for its `sound`. */
  air: Extras;
  sound: Extras;
}

/** Two rooms back to back make a 1 m wall. */
const WALL = 0.5;
const FACTORY: BuildingStyle = {
  floor: made('concrete', '#b4b0a8', 0),
  ceiling: made('plaster', '#9a9690', 0),
  plaster: made('plaster', '#ecdfc8', 0),
  bandHeight: 2.5,
  slab: 1,
  cellar: 5,
  air: {},
  sound: { sound: { loop: 'room' } },
};
const IRON = made('paint', PALETTE.charcoal, 0.03);
const TRUSS = made('paint', '#37806a', 0.03);

export function workshop(room: Workshop): Piece[] {
  const { x, z, height, doorways, windows, pits = [] } = room;
  const finish: BuildingStyle = { ...FACTORY, ...room.finish };
  const outerX: Span = [x[0] - WALL, x[1] + WALL];
  const outerZ: Span = [z[0] - WALL, z[1] + WALL];
  const floor = subtractHoles(
    { along: outerX, y: outerZ },
    pits.map((pit) => ({ along: pit.x, y: pit.z })),
  );
  return [
    box('room', outerX, [-finish.cellar, height], outerZ, finish.air),
    box('sound', x, [0, 4], z, finish.sound),
    ...floor.map((slab) => box('block', slab.along, [-finish.slab, 0], slab.y, finish.floor)),
    box('block', outerX, [height, height + finish.slab], outerZ, finish.ceiling),
    ...side(room, 'z', z[0], -1, x, doorways.back ?? []),
    ...side(room, 'z', z[1], 1, x, doorways.front ?? []),
    ...side(room, 'x', x[0], -1, outerZ, []),
    ...side(room, 'x', x[1], 1, outerZ, [...windows, ...(doorways.sunny ?? [])]),
    ...windows.flatMap((patch) => glazing(x[1], patch)),
    ...room.bays.flatMap((bay) => frame(room, bay)),
    ...[0.2, 0.5, 0.8].map((share) =>
      box('decor', around(x[0] + extent(x) * share, 0.25), [height - 0.3, height], z, IRON),
    ),
  ];
}

function side(
  room: Workshop,
  axis: 'x' | 'z',
  face: number,
  out: 1 | -1,
  along: Span,
  holes: readonly Patch[],
): Piece[] {
  const { bandHeight, plaster } = { ...FACTORY, ...room.finish };
  const layer = (depth: number): Plane => ({ axis, depth: [face, face + out * depth] });
  const band = (depth: number, y: Span, extras: Parameters<typeof wall>[4]): Piece[] =>
    wall('decor', layer(-depth), { along, y }, holes, extras);
  return [
    ...wall('block', layer(WALL), { along, y: [bandHeight, room.height] }, holes, plaster),
    ...wall('block', layer(WALL), { along, y: [0, bandHeight] }, holes, made('brick', room.band, 0)),
    ...band(0.07, around(bandHeight, 0.18), made('paint', PALETTE.cream, 0.02)),
    ...band(0.04, [0, 0.22], made('paint', PALETTE.charcoal, 0)),
  ];
}

/** Bars in a window, whose shadows stripe the floor. */
function glazing(face: number, patch: Patch): Piece[] {
  const { along, y } = patch;
  const bars: Plane = { axis: 'x', depth: [face + 0.1, face + 0.22] };
  const gap: Plane = { axis: 'x', depth: [face, face + WALL] };
  const rows = Math.round(extent(y) / 1.3);
  return [
    onPlane('barrier', gap, patch),
    onPlane('portal', gap, patch),
    onPlane('sunbeam', { axis: 'x', depth: [face, face + 0.05] }, patch, { sunbeam: { length: y[1] * 1.4 } }),
    ...every(extent(along) / 3, along[0], along[1]).map((bar) =>
      onPlane('decor', bars, { along: around(bar, 0.12), y }, IRON),
    ),
    ...every(extent(y) / rows, y[0], y[1]).map((bar) => onPlane('decor', bars, { along, y: around(bar, 0.1) }, IRON)),
    box(
      'decor',
      [face - 0.2, face + 0.1],
      [y[0] - 0.16, y[0] + 0.02],
      around(middle(along), extent(along) + 0.3),
      IRON,
    ),
  ];
}

/** Two pillars, a truss between them, and lamps that hang from it. */
function frame({ x, height, clear = [] }: Workshop, z: number): Piece[] {
  const low = height - 1.5;
  const pillars = [x[1] - 0.3, ...(clear.includes(z) ? [] : [x[0] + 0.3])];
  const panels = Math.round(extent(x) / 2.75) * 2;
  const panel = extent(x) / panels;
  return [
    ...pillars.flatMap((pillar) => [
      box('block', around(pillar, 0.6), [0, height], around(z, 0.6), TRUSS),
      box('decor', around(pillar, 0.72), [0, 1.2], around(z, 0.72), made('paint', PALETTE.charcoal, 0.05)),
    ]),
    box('decor', x, around(low, 0.3), around(z, 0.34), TRUSS),
    box('decor', x, [height - 0.25, height], around(z, 0.34), TRUSS),
    ...every(panel, x[0] + panel / 2, x[1]).map((centre, i) =>
      at('decor', [centre, low + 0.7, z], [1.95, 0.14, 0.16], {
        ...made('paint', '#37806a', 0),
        roll: i % 2 ? -45 : 45,
      }),
    ),
    ...[0.27, 0.73].flatMap((share) => pendant(x[0] + extent(x) * share, low, z, { intensity: 0.55, range: height })),
  ];
}

/** A shaded lamp that hangs from `top`. */
export function pendant(x: number, top: number, z: number, light: Piece['lamp']): Piece[] {
  return [
    at('decor', [x, top - 0.45, z], [0.05, 0.7, 0.05], made('paint', PALETTE.charcoal, 0)),
    at('decor', [x, top - 1, z], [1.2, 0.5, 1.2], shaped('cone', IRON)),
    at('decor', [x, top - 1.27, z], [0.62, 0.3, 0.62], shaped('ball', made('glow', '#ffedc9'))),
    { prefab: 'lamp', position: [x, top - 2.2, z], lamp: light },
  ];
}
