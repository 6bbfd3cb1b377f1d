import type { Ground } from '../../generators/terrain';
import type { DrawingView } from '../../render/view';
import { terrainParts } from './terrain';

export const drawing: DrawingView = {
  parts: { terrain: (world, id) => terrainParts((world.geometryOf(id)?.source as Ground).land) },
};
