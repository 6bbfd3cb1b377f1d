import { definePrefab } from './core/define';

/** A volume of moving air. */
export const wind = definePrefab({ size: [3, 3, 3], wind: {}, cable: {} });
