import { buildCity } from './city';
import type { ShapeGenerator } from './generator';
import { buildTerrain } from './terrain';

/** Everything too big to list in a level, which is placed and saved as a seed instead. */
export const GENERATORS: readonly ShapeGenerator[] = [
  { component: 'city', build: buildCity },
  { component: 'terrain', build: buildTerrain },
];
