import { STOCK_RULES } from '../mechanics/stock';
import type { ComponentNeeds, Prefab } from '../world/prefab';

interface Stock {
  prefabs: ReadonlyMap<string, Prefab>;
  components: ComponentNeeds;
}

/** All that the library's entry knows of the stock mechanics. The browser builds have it as data, without their code. */
export const STOCK: Stock = STOCK_RULES;
