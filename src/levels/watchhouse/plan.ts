import type { Condition } from '../../ecs/condition';
import type { Triple } from '../../math/vector';
import { around, at, box, every, extent, made, middle, type Piece, type Span } from '../kit/boxes';
import { stand } from '../kit/frame';
import { beacon, doorFrame } from '../kit/signage';
import { onPlane, type Patch, type Plane } from '../kit/walls';
import { pendant, workshop, type BuildingStyle } from '../kit/workshop';

// Three floors of rooms in a row along Z, with the moon on their +X side and a stair tower at each end. The way leads
// along +Z, back along the first floor, and along +Z again. Every room is written with its floor at y = 0.

export const WIDTH: Span = [-7, 7];
export const HEIGHT = 5;
export const STOREY = 6;
/** A ledge height in metres. A jump clears 1.2 m, so the player needs a crate to get up. */
export const DOCK = 1.9;

/** Each floor's brickwork and paint. */
export const ACCENTS = ['#3f9a8a', '#c9805a', '#8d76c4'] as const;

export function doorway(x: number, sill = 0): Patch {
  return { along: around(x, 2.4), y: [sill, sill + 2.8] };
}

export function upstairs(floor: number, pieces: readonly Piece[]): Piece[] {
  return stand([0, floor * STOREY, 0], 0, pieces);
}

interface Room {
  z: Span;
  accent: string;
  /** The openings in the walls at its low and high z. */
  back?: readonly Patch[];
  front?: readonly Patch[];
  /** The z of each window. */
  windows?: readonly number[];
  height?: number;
  unlit?: boolean;
  finish?: Partial<BuildingStyle>;
}

export function room({ z, accent, back, front, windows = [], height = HEIGHT, unlit, finish }: Room): Piece[] {
  const shell = workshop({
    x: WIDTH,
    z,
    height,
    band: accent,
    bays: [],
    windows: windows.map((centre) => ({ along: around(centre, 3), y: [height - 3.3, height - 0.7] })),
    doorways: { back, front },
    finish: {
      floor: made('concrete', '#a9adb8', 0),
      ceiling: made('plaster', '#8b92a6', 0),
      bandHeight: 1.4,
      slab: 0.5,
      cellar: 0.5,
      ...finish,
    },
  });
  return [...shell, ...(unlit ? [] : cornice(z, height, accent))];
}

/** Beams across the ceiling, and a strip of light along each side, in the floor's colour. */
function cornice(z: Span, height: number, accent: string): Piece[] {
  const bay = extent(z) / Math.round(extent(z) / 4.5);
  return [
    ...every(bay, z[0] + 0.2, z[1] + 0.2).map((beam) =>
      box('decor', WIDTH, [height - 0.42, height], around(Math.min(beam, z[1] - 0.2), 0.4), made('paint', accent, 0)),
    ),
    ...WIDTH.map((x) => box('decor', around(x, 0.16), [height - 0.52, height - 0.44], z, made('glow', accent, 0))),
  ];
}

/** The 1 m wall between two rooms, by its middle. */
export function partition(z: number): Plane {
  return { axis: 'z', depth: around(z, 1) };
}

/** The opening that leads on through the wall at `z`, toward +Z or -Z. It is spotlit while `when` holds. */
export function wayOn(z: number, heading: 1 | -1, opening: Patch, when?: Condition): Piece[] {
  const face = z - heading * 0.5;
  const [x, sill] = [middle(opening.along), opening.y[0]];
  const above = Math.min(sill + 4.5, Math.floor(sill / STOREY) * STOREY + HEIGHT - 0.5);
  return [
    onPlane('portal', partition(z), opening),
    ...doorFrame({ axis: 'z', depth: around(face, 0.2) }, opening),
    ...(when === undefined ? [] : beacon([x, above, face - heading * 1.9], [x, sill, face - heading * 0.5], when, 44)),
    {
      prefab: 'lamp',
      position: [x, sill + 1.8, face - heading * 1.2],
      lamp: { color: '#ffc266', intensity: 1.3, range: 5.5 },
    },
  ];
}

/** A shutter in the wall at `z` that rises while `when` holds. */
export function shutter(z: number, opening: Patch, when: Condition): Piece {
  return onPlane('door', { axis: 'z', depth: around(z, 0.25) }, opening, {
    door: { travel: [0, 2.75, 0], duration: 0.7, when },
  });
}

/** A warm shaded lamp at each x and z. */
export function lamps(...spots: readonly Span[]): Piece[] {
  return spots.flatMap(([x, z]): Piece[] => [
    ...pendant(x, HEIGHT + 0.1, z, { color: '#ffd39a', intensity: 1.5, range: 8 }),
    {
      prefab: 'lamp',
      position: [x, HEIGHT - 1.2, z],
      pitch: -90,
      lamp: { color: '#ffb95e', intensity: 1.9, range: 10, angle: 76 },
    },
  ]);
}

/** A checkpoint just inside a door, where the player's feet go. It sets the flag of its own name. */
export function entryCheckpoint(
  name: string,
  [x, y, z]: Triple,
  view: number,
  title: string,
  objective: string,
): Piece {
  return at('checkpoint', [x, y + 1.5, z], [3.6, 3, 2.6], {
    name,
    checkpoint: { title, objective, view, offset: [0, -0.6, 0], flags: [name] },
  });
}

export function prompt(x: Span, z: Span, text: string, when: Condition = []): Piece {
  return box('prompt', x, [0, HEIGHT - 0.5], z, { volume: { when }, prompt: { text } });
}

// The openings that two rooms share, in the order they are met.
export const HATCH: Patch = { along: [2.6, 5.8], y: [0.3, 3] };
export const HALL_EXIT = doorway(-4);
/** Into the foot of a north tower, and out of its top. The south tower is the same, turned round. */
export const TOWER_FOOT = 5;
export const TOWER_TOP = 5.6;
export const STORES_EXIT = doorway(-4, DOCK);
export const RANGE_ENTRY = doorway(0);
export const ARCHIVE_EXIT = doorway(-4);
export const OFFICE_EXIT = doorway(5);
