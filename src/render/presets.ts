import type { Quality } from '../formats/settings';

/** How finely shapes are cut into triangles. */
export interface Detail {
  /** The side of a cell on a flat face, in metres. Baked light has one sample at each corner. */
  cell: number;
  /** The same for floors, where the light shows most. */
  floorCell: number;
  /** Edges rounded less than this, in metres, are left sharp. */
  leastRound: number;
  /** Sides of a cylinder 1 m across. */
  sides: number;
  /** Where triangles are costly: small round things get fewer sides and rings still, and a rounded edge one bevel. */
  lowPoly?: boolean;
}

/** Whether there are triangles to spare for leaves and blades of grass. */
export function isFine({ cell }: Detail): boolean {
  return cell < 1;
}

export interface Preset {
  /** For a layer to look up settings of its own. */
  quality: Quality;
  shading: 'pbr' | 'phong' | 'gouraud';
  detail: Detail;
  /** For what is seen from close by. */
  closeUp: Detail;
  textureSize: number;
  /** Shadow map sizes, or 0 for none. Without one, the sun's shadows are baked into the vertices. */
  sunShadow: number;
  spotShadow: number;
  sunbeams: boolean;
  /** Scenery with less radius than this for each metre of distance is left out. */
  smallest: number;

  /** The share of an emitter's particles that is drawn. With no GPU, each instance costs as much as a draw call. */
  particles: number;

  /** Spends script time to draw less: far props are simpler, and offscreen passes smaller. */
  lowCost: boolean;

  /** Whether the scene is drawn in linear light and then tone-mapped, and what else is done to it. */
  post?: { bloom: boolean; samples: number };
}

const UNCUT = { cell: Infinity, floorCell: Infinity };
const SMOOTH: Detail = { ...UNCUT, leastRound: 0.025, sides: 34 };

export const PRESETS: Record<Quality, Preset> = {
  high: {
    quality: 'high',
    shading: 'pbr',
    detail: { cell: 0.6, floorCell: 0.4, leastRound: 0.015, sides: 20 },
    closeUp: SMOOTH,
    textureSize: 512,
    sunShadow: 4096,
    spotShadow: 1024,
    sunbeams: true,
    smallest: 0.001,
    particles: 1,
    lowCost: false,
    post: { bloom: true, samples: 4 },
  },
  medium: {
    quality: 'medium',
    shading: 'phong',
    detail: { cell: 0.9, floorCell: 0.6, leastRound: 0.04, sides: 16 },
    closeUp: SMOOTH,
    textureSize: 256,
    sunShadow: 2048,
    spotShadow: 0,
    sunbeams: true,
    smallest: 0.001,
    particles: 1,
    lowCost: false,
    post: { bloom: false, samples: 1 },
  },
  basic: {
    quality: 'basic',
    shading: 'gouraud',
    detail: { cell: 1.6, floorCell: 0.8, leastRound: 0.1, sides: 10, lowPoly: true },
    closeUp: { ...UNCUT, leastRound: 0.05, sides: 13, lowPoly: true },
    textureSize: 256,
    sunShadow: 0,
    spotShadow: 0,
    sunbeams: false,
    smallest: 0.014,
    particles: 0.4,
    lowCost: true,
  },
};

/** On every preset, the most spotlights that shine at once besides the player's own. */
export const LIVE_SPOTS = 3;
