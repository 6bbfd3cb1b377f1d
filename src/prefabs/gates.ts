import { definePrefab } from './core/define';

/** A ring to fly through along its +Z, which is a checkpoint. It is not solid. */
export const gate = definePrefab({ size: [16, 16, 1], gate: {} });
