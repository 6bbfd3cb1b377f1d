import { buildCity } from './city';
import type { ShapeGenerator } from './generator';
import { buildTerrain } from './terrain';

/** Generators of shapes too large to list in a level. A level or save stores only their parameters and seed. */
export const GENERATORS: readonly ShapeGenerator[] = [
  { component: 'city', build: buildCity },
  { component: 'terrain', build: buildTerrain },
];
