import type { Quality } from '../formats/settings';
import type { CityDetail } from '../views/city/detail';
import type { StrayDetail } from '../views/strays/tiers';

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
  /** Where triangles are dear: small round things get fewer sides and rings still, and a rounded edge one bevel. */
  lowPoly?: boolean;
}

/** Whether there are triangles to spare for leaves and blades of grass. */
export function isFine({ cell }: Detail): boolean {
  return cell < 1;
}

export interface Preset {
  shading: 'pbr' | 'phong' | 'gouraud';
  detail: Detail;
  /** For what is seen from close by: the ship, the gun, and whoever is being talked to. */
  closeUp: Detail;
  textureSize: number;
  /** Shadow map sizes, or 0 for none. Without one, the sun's shadows are baked into the vertices. */
  sunShadow: number;
  spotShadow: number;
  sunbeams: boolean;
  /** Scenery with less radius than this for each metre of distance is left out. */
  smallest: number;
  /** Characters move within this many metres. Further off, each is one rough, still model. */
  lifelike: number;
  /** The share of an emitter's particles that is drawn. With no GPU, each instance costs as much as a draw call. */
  particles: number;
  /** For the same reason, `basic` gives few strays a mesh. The rest are dots. */
  strays: StrayDetail;
  /**
   * A reflection's most pixels, its samples for each, and its own `smallest`. Water is sounded every `cell` metres. If
   * it `rests`, a frame films one at most, a costly one only ten times a second while the view changes slowly, and a small
   * one less.
   */
  mirrors: { width: number; height: number; samples: number; smallest: number; cell: number; rests: boolean };
  /** Spends script time to draw less: far props are simplified, feeds and the portrait small, and a city is sifted. */
  lowCost: boolean;
  city: CityDetail;
  /** Whether the scene is drawn in linear light and then tone-mapped, and what else is done to it. */
  post?: { bloom: boolean; samples: number };
}

const UNCUT = { cell: Infinity, floorCell: Infinity };
const SMOOTH: Detail = { ...UNCUT, leastRound: 0.025, sides: 34 };

export const PRESETS: Record<Quality, Preset> = {
  high: {
    shading: 'pbr',
    detail: { cell: 0.6, floorCell: 0.4, leastRound: 0.015, sides: 20 },
    closeUp: SMOOTH,
    textureSize: 512,
    sunShadow: 4096,
    spotShadow: 1024,
    sunbeams: true,
    smallest: 0.001,
    lifelike: Infinity,
    particles: 1,
    strays: { full: { most: 400, reach: 45 }, simple: { most: 4000, reach: 140 }, shadowReach: 2 },
    mirrors: { width: 1024, height: 640, samples: 4, smallest: 0.002, cell: 0.3, rests: false },
    lowCost: false,
    city: { mid: 900, near: 380, glints: 1400 },
    post: { bloom: true, samples: 4 },
  },
  medium: {
    shading: 'phong',
    detail: { cell: 0.9, floorCell: 0.6, leastRound: 0.04, sides: 16 },
    closeUp: SMOOTH,
    textureSize: 256,
    sunShadow: 2048,
    spotShadow: 0,
    sunbeams: true,
    smallest: 0.001,
    lifelike: 40,
    particles: 1,
    strays: { full: { most: 150, reach: 32 }, simple: { most: 1500, reach: 100 }, shadowReach: 2 },
    mirrors: { width: 768, height: 448, samples: 1, smallest: 0.003, cell: 0.4, rests: false },
    lowCost: false,
    city: { mid: 600, near: 220, glints: 1000 },
    post: { bloom: false, samples: 1 },
  },
  basic: {
    shading: 'gouraud',
    detail: { cell: 1.6, floorCell: 0.8, leastRound: 0.1, sides: 10, lowPoly: true },
    closeUp: { ...UNCUT, leastRound: 0.05, sides: 13, lowPoly: true },
    textureSize: 256,
    sunShadow: 0,
    spotShadow: 0,
    sunbeams: false,
    smallest: 0.014,
    lifelike: 14,
    particles: 0.4,
    strays: { full: { most: 12, reach: 24 }, simple: { most: 70, reach: 60 }, shadowReach: 0 },
    mirrors: { width: 320, height: 192, samples: 1, smallest: 0.034, cell: 0.9, rests: true },
    lowCost: true,
    city: { mid: 180, near: 40, glints: 600 },
  },
};

/** On every preset, the most spotlights that shine at once besides the player's own. */
export const LIVE_SPOTS = 3;
