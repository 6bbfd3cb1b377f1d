import { bakeAlbedo, bakeMaps, type FinishMaps } from './bake';
import { hazard, paint, rubber, turf } from './coatings';
import { brick, concrete, plaster } from './masonry';
import { magnetic, steel, tread } from './metals';
import type { TextureRecipe } from './recipe';
import { card, planks, timber } from './woods';

export type { FinishMaps };

const RECIPES = { concrete, plaster, brick, paint, steel, tread, magnetic, planks, timber, card, rubber, hazard, turf };

export type Finish = keyof typeof RECIPES;

export const FINISHES: Record<Finish, Pick<TextureRecipe, 'metres' | 'tintable' | 'slabs'>> = RECIPES;

export function isFinish(name: string): name is Finish {
  return Object.hasOwn(RECIPES, name);
}

/** Every map of a finish, `size` pixels a side: 128, 256 or 512. */
export function paintFinish(finish: Finish, size: number): FinishMaps {
  return bakeMaps(RECIPES[finish], size);
}

/** The albedo that `paintFinish` gives, without the cost of the other maps. */
export function paintAlbedo(finish: Finish, size: number): Uint8Array {
  return bakeAlbedo(RECIPES[finish], size);
}
