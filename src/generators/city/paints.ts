export const PATTERNS = [
  'plain',
  'homes',
  'offices',
  'curtain',
  'mill',
  'shops',
  'road',
  'water',
  'ribs',
  'stone',
  'tiles',
  'furrows',
] as const;
export type Pattern = (typeof PATTERNS)[number];

export interface CityPaint {
  readonly color: string;
  readonly pattern: Pattern;
  /** Light given off, as a multiple of the colour. */
  readonly glow: number;
}

export function paint(color: string, pattern: Pattern = 'plain', glow = 0): CityPaint {
  return { color, pattern, glow };
}

export function neon(color: string): CityPaint {
  return paint(color, 'plain', 2.2);
}

export const ROAD = paint('#5d6285', 'road');
export const PAVING = paint('#9a94ac', 'stone');
export const GRASS = paint('#4fa66a');
export const WATER = paint('#2478b4', 'water', 0.3);
/** The only paint that is not solid. */
export const RIVER: CityPaint = { ...WATER };
export const STONE = paint('#e3cfae', 'stone');
/** Landmarks are floodlit, so that they can be steered by at night. */
export const FLOODLIT = paint('#f0d3a0', 'stone', 0.36);
export const BRICK = paint('#c4603f', 'stone');
export const CREAM = paint('#f4ead2');
export const IRON = paint('#39405c');
export const STEEL = paint('#aab6cc');
export const SLATE = paint('#56618c', 'tiles');
export const COPPER = paint('#4cc7a5', 'plain', 0.2);
export const RED = paint('#e5483c', 'plain', 0.18);
export const ORANGE = paint('#ff8a2b', 'plain', 0.25);
export const TIMBER = paint('#9a6a44');
export const LAMP = neon('#ffdc9a');
export const BEACON = neon('#ff3b30');
/** Yellow marks the main route, as in every chapter. */
export const WAY_ON = neon('#ffc53d');
/** Green marks the shortcuts, and nothing else. */
export const SHORTCUT = neon('#5dff8f');
export const PINK = neon('#ff4fa8');
export const CYAN = neon('#3fd8ff');
export const VIOLET = neon('#a678ff');
export const NEONS = [PINK, CYAN, VIOLET, neon('#ff7a45')];
