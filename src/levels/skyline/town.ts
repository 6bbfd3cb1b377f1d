import type { EnvironmentValues } from '../../document/environment';
import { COURSE } from '../../generators/city/airways';
import { box, type Extras, type Piece, type Span } from '../kit/boxes';

/** The sky just before dawn. */
export const NIGHT = {
  sky: { zenith: '#0d1240', horizon: '#4a3f8c', ground: '#4a3f8c', clouds: 0.55, stars: 1 },
  sun: { yaw: 215, pitch: 34, color: '#a9bcff', intensity: 0.15 },
  ambient: { above: '#8a94e0', below: '#a87f88', intensity: 0.55 },
  camera: { fov: 66, near: 0.25, far: 1500 },
} as const satisfies EnvironmentValues;

export const CITY: Piece = { prefab: 'city', name: 'city', position: [0, 0, 0] };
export const SHIP: Piece = { prefab: 'ship', name: 'player', position: COURSE[0].at, yaw: COURSE[0].yaw };

/** The distance and height at which the player is warned, and those of the boundary, in metres. */
const WARNING = { reach: 1000, height: 340 };
const LIMIT = { reach: 1200, height: 460 };
const OUTERMOST = 1300;

/** Four walls and a lid, which fill all the space from one distance to OUTERMOST. */
function shell(prefab: Piece['prefab'], { reach, height }: typeof LIMIT, extras: Extras): Piece[] {
  const [all, up]: Span[] = [
    [-OUTERMOST, OUTERMOST],
    [-40, LIMIT.height + 100],
  ];
  return [
    box(prefab, all, [height, up[1]], all, extras),
    ...[-1, 1].flatMap((side) => {
      const band: Span = [side * reach, side * OUTERMOST];
      return [box(prefab, band, up, all, extras), box(prefab, all, up, band, extras)];
    }),
  ];
}

export function warnings(text: string): Piece[] {
  return shell('prompt', WARNING, { prompt: { text }, volume: { when: '!won' } });
}

export function limits(prefab: Piece['prefab'], extras: Extras = {}): Piece[] {
  return shell(prefab, LIMIT, extras);
}
