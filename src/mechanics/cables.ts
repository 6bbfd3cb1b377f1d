import { cable } from '../components/cables';
import { defineMechanic } from '../rules/mechanic';

const COMPONENTS = { cable };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
}

/** Cables from what sets a flag to what waits on it. They are only drawn, so there is no system. */
export const cables = defineMechanic({ components: COMPONENTS });
