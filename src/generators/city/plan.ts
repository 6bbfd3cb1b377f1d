/** Metres from one street to the next. Streets run along every multiple of it. */
export const BLOCK = 100;
/** From the middle of a block to its kerb, and to the fronts of its buildings. */
export const KERB = 36;
export const FRONT = 32;
export const WATER_LEVEL = -20;
/** Whatever stands in the river reaches its bed, so that nothing gets trapped beneath. */
export const RIVER_DEPTH = 5;
export const RIVER_BED = WATER_LEVEL - RIVER_DEPTH;

const DISTRICTS = {
  w: 'works',
  o: 'oldTown',
  d: 'docks',
  g: 'downtown',
  n: 'strip',
  p: 'park',
  '.': 'square',
  '~': 'river',
} as const;
export type District = (typeof DISTRICTS)[keyof typeof DISTRICTS];

/** One letter a block, with +X to the right and +Z down the page. A larger city repeats it, and a smaller crops it. */
const MAP = [
  'wwwwwwwwdddddd',
  'ww.www.wdddddd',
  'w.wwww.wdddddd',
  'wwwwwwwwdddddd',
  '~~~~~~~~~~~~~~',
  'wwwooppggggggo',
  'wwwooppggggggo',
  'wwwoop.ggggggo',
  'o..ooppgg.gggo',
  'o..ooooggggggo',
  'oooo.oonnggnpp',
  'oo.ooonnnnnnpp',
  'ooooonnnnnn.pp',
  'oooooonnnnnnpp',
];

/** The width of the map, in metres. */
export const SPAN = MAP.length * BLOCK;
export const RIVER_Z = -250;
/** The z of the street that leaves town toward the sunrise. */
export const ROAD_OUT_Z = 100;

/** The same place on the map's first copy, which is centred on the origin. */
export function onMap(metres: number): number {
  return metres - SPAN * Math.round(metres / SPAN);
}

export function districtAt(x: number, z: number): District {
  const [column, row] = [x, z].map((metres) => Math.floor((onMap(metres) + SPAN / 2) / BLOCK));
  return DISTRICTS[MAP[row][column] as keyof typeof DISTRICTS];
}
